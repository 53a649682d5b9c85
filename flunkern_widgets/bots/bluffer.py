from random import Random

from ..engine import VEGETABLES, Move, View
from .tactics import (
    accusation,
    action,
    cheapest_lie,
    dearest_truth,
    had_to_follow,
    on_turn,
    whatever_is_left,
)


@on_turn
def bluffer(view: View, rng: Random) -> Move:
    """Chili often lies with a true card in hand, and sets the bomb once the pile is worth it."""
    if had_to_follow(view) and rng.random() < 0.15:
        return accusation(view, double=True)
    if view.discard_size >= 8 and rng.random() < 0.4 and (bomb := action(view, rng, "bomb")):
        return bomb
    if rng.random() < 0.6 and (lie := cheapest_lie(view, view.claim or rng.choice(VEGETABLES))):
        return lie
    return dearest_truth(view, rng) or whatever_is_left(view, rng)
