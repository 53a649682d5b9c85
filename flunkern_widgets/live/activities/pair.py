"""Two players of the duel, who take turns at drawing the card."""

from collections.abc import Callable, Iterable
from functools import cache
from random import Random
from typing import NamedTuple

from ...common.checks import one_of
from ...engine import Card
from ...odds import duel
from ...odds.duels import payoffs
from .base import CHANCE
from .seated import Group

OUTCOMES = ("keep", "believe", "accuse")
equilibrium = cache(duel)


class Round(NamedTuple):
    card: Card
    outcome: str
    gain: int
    """The points of the player who drew the card."""
    drawn_by: int | None
    answered_by: int | None


class Pair(Group):
    def __init__(self, seats: list[int | None], claim: str, cards: Iterable[str]) -> None:
        super().__init__(seats)
        self.claim, self.cards = claim, [Card(card) for card in cards]
        self.rounds: list[Round] = []
        self.laid = False
        self.laid_by: int | None = None

    @property
    def drawer(self) -> int:
        return len(self.rounds) % 2

    @property
    def turn(self) -> int | None:
        return None if len(self.rounds) == len(self.cards) else self.drawer ^ self.laid

    @property
    def revealing(self) -> bool:
        return False

    def takes_latecomer(self) -> bool:
        """Only before its bot has moved, as the points would be the latecomer's."""
        return None in self.seats and not self.rounds and not (self.laid and self.seats[0] is None)

    def character(self, seat: int) -> str:
        return "sceptic"

    def check(self, move: object) -> str:
        return one_of("move", move, OUTCOMES[1:] if self.laid else ("keep", "lay"))

    def play(self, move: str, by: int | None) -> None:
        if move == "lay":
            self.laid, self.laid_by = True, by
            return
        card = self.cards[len(self.rounds)]
        gain = payoffs(card, self.claim)[OUTCOMES.index(move)]
        self.rounds.append(Round(card, move, gain, *((self.laid_by, by) if self.laid else (by, None))))
        self.laid = False

    def chooser(self, simulated: int | None) -> Callable[[], str]:
        """A bot plays the equilibrium. A simulated student has made-up habits."""
        solved, habits = equilibrium(self.claim), Random(simulated)
        if self.laid:
            chance = habits.uniform(0.2, 0.6) if simulated else float(solved.accuse_rate)
            return lambda: "accuse" if CHANCE.random() < chance else "believe"
        card = self.cards[len(self.rounds)]
        daring = simulated and card.kind != self.claim
        chance = habits.uniform(0.7, 1.1) - 0.09 * card.value if daring else float(solved.lay[card])
        return lambda: "lay" if CHANCE.random() < chance else "keep"

    def score(self, seat: int) -> int:
        return sum(done.gain if place % 2 == seat else -done.gain for place, done in enumerate(self.rounds))
