"""What all our widgets share: their bundle, their texts and their language."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, ClassVar

from anywidget import AnyWidget
from traitlets import TraitType, Unicode

from ..common.checks import one_of
from ..common.files import BUILT
from ..common.texts import catalogue, languages
from ..engine import VEGETABLES, Card
from ..engine.cards import read_card, read_cards

COMMON_TEXTS = ("card", "short", "a", "count")


def bundle(name: str) -> str:
    return (BUILT / name).read_text(encoding="utf-8")


@cache
def _texts(sections: tuple[str, ...]) -> str:
    return json.dumps(catalogue(*COMMON_TEXTS, *sections), ensure_ascii=False)


class OneCard(TraitType[Card | None, str | None]):
    default_value = None

    def validate(self, obj: object, value: object) -> Card:
        return read_card(str(self.name), value)


class ManyCards(TraitType[tuple[Card, ...], Any]):
    default_value = ()

    def validate(self, obj: object, value: object) -> tuple[Card, ...]:
        return tuple(read_cards(str(self.name), value))


class Vegetable(TraitType[str | None, str | None]):
    default_value = None

    def validate(self, obj: object, value: object) -> str:
        return one_of(str(self.name), value, VEGETABLES)


class Language(TraitType[str | None, str | None]):
    default_value = None

    def validate(self, obj: object, value: object) -> str:
        return one_of(str(self.name), value, languages())


class Widget(AnyWidget):
    """Python sends one JSON screen, and the browser answers with intents.

    Nothing else about the cards is synced, because a visitor can read and write every synced trait.
    """

    _css = bundle("widgets.css")
    _sections: ClassVar[tuple[str, ...]] = ()
    _texts = Unicode().tag(sync=True)
    _screen = Unicode().tag(sync=True)

    lang = Language(allow_none=True, help="`en`, `it` or `de`; None follows the browser.").tag(sync=True)

    def __init__(self, **traits: Any) -> None:
        unknown = set(traits) - set(self.trait_names())
        if unknown:
            raise TypeError(f"{type(self).__name__} has no argument {min(unknown)!r}")
        super().__init__(_texts=_texts(self._sections), **traits)
        self.on_msg(self._on_message)

    def _on_message(self, _widget: object, intent: object, buffers: Sequence[bytes]) -> None:
        self._receive(
            {**intent, "file": bytes(buffers[0])} if buffers and isinstance(intent, dict) else intent
        )

    def open(self) -> None:
        # Drawn before the comm opens, so that the first message is complete.
        self._draw()
        super().open()

    def set_state(self, sync_data: Mapping[str, Any]) -> None:
        if sync_data.get("lang", "") in (None, *languages()):
            super().set_state({"lang": sync_data["lang"]})

    def _draw(self, _change: object = None) -> None:
        self._screen = json.dumps(self._describe(), ensure_ascii=False, separators=(",", ":"))

    def _describe(self) -> dict[str, Any]:
        raise NotImplementedError

    def _receive(self, intent: object) -> None:
        """Widgets that only show something have no intents."""
