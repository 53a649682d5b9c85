from typing import Any

from traitlets import Bool, Int, Unicode, observe, validate

from ..common.checks import whole_number
from ..engine import Card
from ..engine.cards import MAX_CARDS
from ..engine.flow import judge
from ..pages import bundles
from ..protocol.screens.game import Outcome
from ..protocol.screens.parts import RevealScreen
from ..protocol.session import Intent
from .part import Part
from .traits import OneCard, Vegetable


class Reveal(Part):
    """An accusation: the card turns over, and one sentence says who takes how many cards and why."""

    _bundle = bundles.REVEAL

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

    def _screen(self) -> RevealScreen:
        assert self.card and self.claim
        outcome: Outcome = {
            "card": self.card,
            "claim": self.claim,
            "double": self.double,
            "verdict": self.verdict,
            "count": self.count,
            "owed": self.count,
        }
        shown = outcome if self.revealed else None
        return {"claim": self.claim, "accused": self.accused, "accuser": self.accuser, "outcome": shown}

    def _act(self, intent: Intent) -> None:
        self.revealed |= intent["type"] == "accuse"

    def __repr__(self) -> str:
        if not self.revealed:
            return f"Reveal(a card claimed as {self.claim})"
        return f"Reveal({self.card} claimed as {self.claim}: {self.verdict}, {self.count} to take)"
