from random import Random

from ..engine import Move, View
from .tactics import (
    accusation,
    action,
    dearest_truth,
    had_to_follow,
    on_turn,
    whatever_is_left,
)


@on_turn
def honest(view: View, rng: Random) -> Move:
    """Basil lies only when nothing else is left to lay, and seldom suspects anyone."""
    if truth := dearest_truth(view, rng):
        return truth
    if had_to_follow(view) and rng.random() < 0.15:
        return accusation(view, double=True)
    return action(view, rng, "choice", "reverse", "bomb") or whatever_is_left(view, rng)
