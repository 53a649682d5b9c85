from collections.abc import Iterable
from typing import Any

from traitlets import Bool, observe

from ..pages import bundles
from ..protocol.screens.parts import PileScreen
from .part import Part
from .traits import ManyCards, Vegetable


class Pile(Part):
    """A discard pile, top card last, with the claim. Only a `face_up` top card reaches the browser."""

    _bundle = bundles.PILE

    cards = ManyCards()
    claim = Vegetable(allow_none=True)
    face_up = Bool(False)

    def __init__(self, cards: Iterable[str] = (), claim: str | None = None, **traits: Any) -> None:
        super().__init__(cards=cards, claim=claim, **traits)

    def lay(self, card: str) -> None:
        """Put a card on top."""
        self.cards = (*self.cards, card)

    @observe("cards", "claim", "face_up")
    def _changed(self, _change: object) -> None:
        self._draw()

    def _screen(self) -> PileScreen:
        top = self.cards[-1] if self.cards and self.face_up else None
        return {"size": len(self.cards), "top": top, "claim": self.claim}

    def __repr__(self) -> str:
        return f"Pile({len(self.cards)} card{'' if len(self.cards) == 1 else 's'}, claim={self.claim!r})"
