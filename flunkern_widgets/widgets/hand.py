from collections.abc import Iterable
from typing import Any

from traitlets import Bool, observe, validate

from ..common.checks import refuse
from ..engine import Card, Cards
from ..pages import bundles
from ..protocol.screens.parts import HandScreen
from ..protocol.session import Intent
from .part import Part
from .traits import ManyCards, OneCard


class Hand(Part):
    """Cards to look at and choose from. `value` is the chosen card, or None."""

    _bundle = bundles.HAND

    cards = ManyCards()
    value = OneCard(allow_none=True)
    face_up = Bool(True, help="Face down, only the number of cards reaches the browser.")
    disabled = Bool(False)

    def __init__(self, cards: Iterable[str] = (), **traits: Any) -> None:
        super().__init__(cards=cards, **traits)

    @validate("value")
    def _held(self, proposal: dict[str, Card | None]) -> Card | None:
        card = proposal["value"]
        if card is not None and card not in self.cards:
            raise ValueError(f"value: {card} is not in this hand")
        return card

    @observe("cards", "value", "face_up", "disabled")
    def _changed(self, _change: object) -> None:
        if self.value not in self.cards:
            self.value = None
        self._draw()

    def _screen(self) -> HandScreen:
        return {
            "size": len(self.cards),
            "cards": list(Cards(self.cards)) if self.face_up else None,
            "value": self.value if self.face_up else None,
            "disabled": self.disabled,
        }

    def _act(self, intent: Intent) -> None:
        if not isinstance(card := intent.get("card"), str | None):
            raise refuse("card", "a card or none", card)
        if self.face_up and not self.disabled and (card is None or card in self.cards):
            self.value = card

    def __repr__(self) -> str:
        return f"Hand({Cards(self.cards)})" if self.face_up else f"Hand({len(self.cards)} cards, face down)"
