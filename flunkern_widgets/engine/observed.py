"""What onlookers see of a move, and its notation."""

import re
import reprlib
import unicodedata
from typing import NamedTuple

from .cards import BOMB, CARDS, VEGETABLES, Card
from .moves import MOVES, IllegalMove, Move

_NOTATION = re.compile(
    r"(?:concede|play (?P<laid>\S+)|(?P<accuse>accuse(?: double)?) shows (?P<shown>\S+))"
    r"(?: as (?P<claim>\w+))?"
)


class Doubt(IllegalMove):
    """What cannot have happened, if all before it was noted rightly. `overrule=True` may let it stand."""

    def __init__(self, reason: str, move: str, overrulable: bool = True) -> None:
        super().__init__(reason, move)
        self.overrulable = overrulable

    @property
    def key(self) -> str:
        return f"doubt.{self.reason}" if self.reason in OWN_REASONS else super().key


OWN_REASONS = (
    "unreadable",
    "hidden",
    "never_hidden",
    "no_such_card",
    "copies",
    "spent",
    "other_cards",
    "nothing_on_top",
    "first_run_out",
    "hand_too_large",
)


class ObservedMove(NamedTuple):
    notation: str
    move: Move
    """For the rules to judge. A bomb stands in for a face-down card, as it may go wherever one can."""
    shown: Card | None
    """The card that an accusation turns over."""
    claim: str | None

    @property
    def face_up(self) -> Card | None:
        """The card that its player lays openly, a double with an accusation too."""
        return None if self.move.card is BOMB else self.move.card


def read_observed(notation: object) -> ObservedMove:
    typed = unicodedata.normalize("NFKC", notation[:200]) if isinstance(notation, str) else ""
    words = " ".join(typed.lower().split())
    found = _NOTATION.fullmatch(words)
    if found and (claim := found["claim"]) in (None, *VEGETABLES):
        if words == "concede":
            return ObservedMove(words, MOVES[words], None, None)
        if found["shown"] in CARDS:
            return ObservedMove(words, MOVES[found["accuse"]], CARDS[found["shown"]], claim)
        if found["laid"] in CARDS and not CARDS[found["laid"]].face_up:
            raise Doubt("hidden", words, overrulable=False)
        if move := MOVES.get(words.replace("?", BOMB) if found["laid"] == "?" else words):
            return ObservedMove(words, move, None, claim)
    raise Doubt("unreadable", reprlib.repr(notation), overrulable=False)
