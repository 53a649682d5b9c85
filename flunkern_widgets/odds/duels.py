"""The duel: a game of one card, small enough to solve exactly."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from ..common.checks import one_of, whole_number
from ..common.numbers import exact
from ..engine.cards import VEGETABLES, Card
from .convergence import Convergence
from .counting import Deck, unseen


class Draw(NamedTuple):
    """What the first player may draw: how often, and their payoff for each way it can go."""

    weight: Fraction
    kept: Fraction
    believed: Fraction
    accused: Fraction

    def edge(self, accuse_rate: Fraction) -> Fraction:
        """What laying gains over keeping."""
        return self.believed + accuse_rate * (self.accused - self.believed) - self.kept


class Strategies(NamedTuple):
    accuse_rate: float
    lay: dict[Hashable, float]


class Duel:
    """A zero-sum game: one player draws, and keeps or lays; the other believes or accuses.

    `draws` maps a name to (weight, payoff if kept, if believed, if accused). The equilibrium is in `value`,
    `accuse_rate` and `lay`, the chance of laying each draw.
    """

    def __init__(self, draws: Mapping[Hashable, Iterable[Fraction | int]]) -> None:
        given = {name: Draw(*map(exact, numbers)) for name, numbers in draws.items()}
        if not given or min(draw.weight for draw in given.values()) <= 0:
            raise ValueError("draws: there must be at least one, each with a weight above 0")
        total = sum(draw.weight for draw in given.values())
        self._draws = {name: draw._replace(weight=draw.weight / total) for name, draw in given.items()}
        # The best reply's payoff is convex and piecewise linear, so its minimum is at a corner.
        sloped = [draw for draw in given.values() if draw.accused != draw.believed]
        corners = {(draw.kept - draw.believed) / (draw.accused - draw.believed) for draw in sloped}
        rates = sorted(rate for rate in {Fraction(0), Fraction(1), *corners} if 0 <= rate <= 1)
        self.accuse_rate = min(rates, key=self._best_reply)
        self.value = self._best_reply(self.accuse_rate)
        self.lay = self._balance()

    def _best_reply(self, rate: Fraction) -> Fraction:
        return sum(
            (d.weight * (d.kept + max(d.edge(rate), Fraction(0))) for d in self._draws.values()), Fraction(0)
        )

    def _balance(self) -> dict[Hashable, Fraction]:
        """Lays what gains, and enough of what breaks even to leave the accuser indifferent."""
        edges = {name: draw.edge(self.accuse_rate) for name, draw in self._draws.items()}
        pulls = {name: draw.weight * (draw.accused - draw.believed) for name, draw in self._draws.items()}
        surplus = sum(pulls[name] for name in edges if edges[name] > 0)
        level = [name for name in edges if edges[name] == 0 and pulls[name] * surplus < 0]
        share = min(Fraction(1), -surplus / sum(pulls[name] for name in level)) if level else Fraction(0)
        return {name: Fraction(share if name in level else edge > 0) for name, edge in edges.items()}

    def learners(self) -> Iterator[Strategies]:
        """Two regret-matching players. Yields, round after round, their average strategies so far."""
        draws = {name: tuple(map(float, draw)) for name, draw in self._draws.items()}
        regrets = {name: [0.0, 0.0] for name in draws}
        doubt, laid, accused, rounds = [0.0, 0.0], dict.fromkeys(draws, 0.0), 0.0, 0
        while True:
            rate, gain, rounds = _match(doubt), 0.0, rounds + 1
            for name, (weight, kept, believed, caught) in draws.items():
                _regret(regrets[name], believed + rate * (caught - believed) - kept)
                lay = _match(regrets[name])
                gain += weight * lay * (believed - caught)
                laid[name] += (lay - laid[name]) * 2 / (rounds + 1)
            _regret(doubt, gain)
            accused += (rate - accused) * 2 / (rounds + 1)
            yield Strategies(accused, dict(laid))

    def watch(self, rounds: int = 2000) -> Convergence:
        """The learners' way to the equilibrium, as a picture that draws itself in a notebook."""
        course = list(islice(self.learners(), whole_number("rounds", rounds, 2, 100_000)))
        # Draws with the same payoffs are learnt alike, so one stands for all.
        mixed = {self._draws[name][1:]: name for name, lay in self.lay.items() if 0 < lay < 1}.values()
        curves = {f"lay {name}": [now.lay[name] for now in course] for name in mixed}
        targets = {f"lay {name}": float(self.lay[name]) for name in mixed}
        accusing = [now.accuse_rate for now in course]
        return Convergence({"accuse": accusing, **curves}, {"accuse": float(self.accuse_rate), **targets})

    def __repr__(self) -> str:
        return f"<Duel worth {self.value}, accused {self.accuse_rate} of the time>"


def _match(regret: list[float]) -> float:
    return regret[0] / sum(regret) if sum(regret) else 0.5


def _regret(regret: list[float], gain: float) -> None:
    """`gain` is what the first choice earns over the second. Regrets never go below 0, which is faster."""
    first = _match(regret)
    regret[:] = max(regret[0] + (1 - first) * gain, 0), max(regret[1] - first * gain, 0)


def payoffs(card: Card, claim: str) -> tuple[int, int, int]:
    """If kept, if believed, and if accused."""
    return 0, 1, 1 + card.value if card.kind == claim else 1 - card.value


def duel(claim: str, *, deck: Deck = None) -> Duel:
    """The bluffing game for one card of the deck, laid as `claim` or kept.

    Keeping pays 0 and being believed 1. Accused, a true card pays 1 + value and a lie 1 - value.
    """
    claim = one_of("claim", claim, VEGETABLES)
    copies: Counter[Card] = Counter(card for card in unseen(deck) if card.vegetable)
    if not copies:
        raise ValueError("deck: it has no vegetable")
    return Duel({card: (n, *payoffs(card, claim)) for card, n in copies.items()})
