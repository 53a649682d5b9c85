"""The mathematics of Flunkern. docs/models.md states what each number assumes."""

from .basics import bayes, binomial, one_card
from .beliefs import belief
from .counting import in_hand, penalty
from .distribution import Distribution
from .duels import Duel, duel
from .learning import learn

__all__ = [
    "Distribution",
    "Duel",
    "bayes",
    "belief",
    "binomial",
    "duel",
    "in_hand",
    "learn",
    "one_card",
    "penalty",
]
