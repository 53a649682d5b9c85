"""Three tools of school probability, exact."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import TypeVar

from ..common.checks import refuse, whole_number
from ..common.numbers import chance
from ..engine.cards import Card
from .counting import Deck, unseen
from .distribution import Distribution

MAX_TRIALS = 1000
Name = TypeVar("Name")


def one_card(event: Callable[[Card], object], *, deck: Deck = None) -> Fraction:
    """The chance that one card from the shuffled deck makes `event` true."""
    if not callable(event):
        raise refuse("event", "a function of a card, such as lambda card: card.value > 5", event)
    if not (cards := unseen(deck)):
        raise ValueError("deck: it has no card")
    return Fraction(sum(bool(event(card)) for card in cards), len(cards))


def binomial(trials: int, success: float | Fraction) -> Distribution:
    """How many of some independent trials succeed."""
    n = whole_number("trials", trials, 0, MAX_TRIALS)
    hits, whole = chance("success", success).as_integer_ratio()
    if hits == whole:
        return Distribution({n: 1})
    weights = [(whole - hits) ** n]
    for k in range(n):
        weights.append(weights[k] * ((n - k) * hits) // ((k + 1) * (whole - hits)))
    return Distribution(enumerate(weights))


def bayes(
    prior: Mapping[Name, float | Fraction], likelihood: Mapping[Name, float | Fraction]
) -> dict[Name, Fraction]:
    """The posterior: prior times likelihood, scaled to a sum of 1."""
    if not isinstance(prior, Mapping) or not isinstance(likelihood, Mapping) or set(prior) != set(likelihood):
        raise ValueError("likelihood: expected a dict with the same keys as the prior")
    products = {name: chance("prior", prior[name]) * chance("likelihood", likelihood[name]) for name in prior}
    if not (total := sum(products.values())):
        raise ValueError("likelihood: what was seen is impossible under every hypothesis")
    return {name: product / total for name, product in products.items()}
