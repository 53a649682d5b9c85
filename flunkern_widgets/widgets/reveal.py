from typing import Any

from traitlets import Bool, Int, Unicode, observe, validate

from ..common.checks import whole_number
from ..engine import Card
from ..engine.cards import MAX_CARDS
from ..engine.flow import judge
from .base import OneCard, Vegetable, Widget, bundle


class Reveal(Widget):
    """An accusation: the card turns over, and one sentence says who takes how many cards and why."""

    _esm = bundle("reveal.js")
    _sections = ("pile", "reveal", "penalty", "verdict")

    card = OneCard()
    claim = Vegetable()
    double = Bool(False)
    pile_size = Int(1, help="Cards on the discard pile, this one included. It matters for a bomb.")
    accused = Unicode()
    accuser = Unicode()
    revealed = Bool(True, help="While False, the card stays in Python and the viewer can call the bluff.")
    verdict = Unicode(read_only=True, help="`lie`, `truth` or `bomb`.")
    count = Int(read_only=True, help="How many cards the loser takes.")

    def __init__(self, card: str, claim: str, **traits: Any) -> None:
        super().__init__(card=card, claim=claim, **traits)

    @validate("card")
    def _face_down(self, proposal: dict[str, Card]) -> Card:
        if proposal["value"].face_up:
            raise ValueError(f"card: {proposal['value']} is laid face up, so it is never revealed")
        return proposal["value"]

    @validate("pile_size")
    def _holds_the_card(self, proposal: dict[str, int]) -> int:
        return whole_number("pile_size", proposal["value"], 1, MAX_CARDS)

    @observe("card", "claim", "double", "pile_size", "accused", "accuser", "revealed")
    def _changed(self, _change: object) -> None:
        assert self.card and self.claim
        verdict, count = judge(self.card, self.claim, self.double, self.pile_size)
        with self.hold_trait_notifications():
            self.set_trait("verdict", verdict)
            self.set_trait("count", count)
        self._draw()

    def _describe(self) -> dict[str, Any]:
        said = {"claim": self.claim, "accused": self.accused, "accuser": self.accuser}
        outcome = {
            "card": self.card,
            "claim": self.claim,
            "double": self.double,
            "verdict": self.verdict,
            "count": self.count,
            "owed": self.count,
        }
        return {**said, "outcome": outcome if self.revealed else None}

    def _receive(self, intent: object) -> None:
        if intent == {"type": "accuse"}:
            self.revealed = True

    def __repr__(self) -> str:
        if not self.revealed:
            return f"Reveal(a card claimed as {self.claim})"
        return f"Reveal({self.card} claimed as {self.claim}: {self.verdict}, {self.count} to take)"
