"""The words of an export. The English ones are the code's own, and programs rely on them."""

from collections.abc import Mapping
from typing import NamedTuple

from ..common.texts import text

_CARDS = ("claim", "vegetable", "card", "cards")
_TERMS = ("role", "choice", "move", "verdict", "mark")


class Wording(NamedTuple):
    lang: str = "en"

    @property
    def translated(self) -> bool:
        return self.lang != "en"

    def file(self, name: str) -> str:
        return f"{self.stem(name)}.csv"

    def stem(self, name: str) -> str:
        return text(f"export.file.{name}", self.lang) if self.translated else name

    def column(self, name: str) -> str:
        return text(f"export.column.{name}", self.lang) if self.translated else name

    def _card(self, card: str) -> str:
        kind, _, value = card.partition("-")
        return f"{text(f'card.{kind}', self.lang)} {value}".strip()

    def cell(self, column: str, value: object) -> object:
        if isinstance(value, Mapping):
            return " ".join(value[self.lang].split())
        if not self.translated or not isinstance(value, str):
            return value
        if column in _CARDS:
            return ", ".join(map(self._card, value.split()))
        return text(f"export.term.{value.replace(' ', '_')}", self.lang) if column in _TERMS else value
