from collections.abc import Iterable
from typing import Any

from traitlets import Bool, observe, validate

from ..engine import Card, Cards
from .base import ManyCards, OneCard, Widget, bundle


class Hand(Widget):
    """Cards to look at and choose from. `value` is the chosen card, or None."""

    _esm = bundle("hand.js")
    _sections = ("hand",)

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

    def _describe(self) -> dict[str, Any]:
        if not self.face_up:
            return {"size": len(self.cards), "cards": None}
        return {"cards": Cards(self.cards), "value": self.value, "disabled": self.disabled}

    def _receive(self, intent: object) -> None:
        if isinstance(intent, dict) and self.face_up and not self.disabled:
            card = intent.get("card")
            if card is None or card in self.cards:
                self.value = card

    def __repr__(self) -> str:
        return f"Hand({Cards(self.cards)})" if self.face_up else f"Hand({len(self.cards)} cards, face down)"
