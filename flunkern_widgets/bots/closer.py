from random import Random

from ..engine import Move, View
from .tactics import (
    accusation,
    dearest_truth,
    had_to_follow,
    on_turn,
    vegetables,
    whatever_is_left,
)


@on_turn
def closer(view: View, rng: Random) -> Move:
    """Miso keeps bomb, choice and reverse for the end, where nobody can stop them."""
    if view.accusable:
        # The double can only leave with an accusation, best aimed at someone who did not choose the claim.
        if "double" in view.hand and (had_to_follow(view) or not vegetables(view)):
            return accusation(view, double=True)
        if view.hand_sizes[view.previous] <= min(2, len(view.hand) - 1) and vegetables(view):
            return accusation(view, double=False)
    return dearest_truth(view, rng) or whatever_is_left(view, rng)
