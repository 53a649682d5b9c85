"""Advice for a first game. It sees only the learner's view."""

from random import Random

from ..bots import closer
from ..bots.tactics import last_card_waits
from ..engine import View
from ..protocol.screens.play import Hint


def hint(view: View) -> Hint:
    """The closer's move, and the key of a text that says why."""
    move = closer(view, Random(0))
    if last_card_waits(view):
        key = "hint.last_card"
    elif move.action == "accuse":
        key = "hint.double" if move.card else "hint.stop"
    elif move.card and move.card.vegetable:
        key = "hint.open" if move.claim else "hint.truth" if move.card.kind == view.claim else "hint.lie"
    else:
        key = "hint.finish"
    return {"move": str(move), "key": key}
