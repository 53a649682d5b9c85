"""Two small models of an opponent, which several pictures share."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from ...common.checks import one_of, whole_number
from ...common.numbers import chance
from ...common.texts import Words
from ...engine.cards import BOMB, DECK, REVERSE, VEGETABLES, Card
from ...odds import Distribution, penalty
from ..dice import Dice
from ..notation import percent
from ..words import phrase, vegetable

MAX_PILE = 40
LIE_VALUES = range(2, 9)
"""More than one vegetable has each of these values, so a lie of that worth exists under every claim."""


@cache
def true_cards(claim: str) -> tuple[Card, ...]:
    return tuple(card for card in DECK if card.kind == claim)


@cache
def false_cards(claim: str, worth: int | None = None) -> tuple[Card, ...]:
    return tuple(card for card in DECK if card.kind != claim and worth in (None, card.value))


def mean_value(claim: str) -> Fraction:
    return penalty(claim, lie=0).mean()


@dataclass(frozen=True)
class Habits:
    """A player who lays the claim if they hold it, and otherwise bluffs or gets out with an action card."""

    claim: str
    lacking: Fraction
    bluff: Fraction

    @classmethod
    def read(cls, claim: str, lacking: object, bluff: object) -> "Habits":
        habits = cls(one_of("claim", claim, VEGETABLES), chance("lacking", lacking), chance("bluff", bluff))
        if habits.lacking * (1 - habits.bluff) > Fraction(9, 10):
            raise ValueError("lacking, bluff: a card must be laid face down at least one time in ten")
        return habits

    @property
    def lie(self) -> Fraction:
        """Given that a card was laid face down."""
        return self.lacking * self.bluff / (1 - self.lacking + self.lacking * self.bluff)

    @property
    def assumes(self) -> Words:
        shares = {"lacking": percent(self.lacking), "bluff": percent(self.bluff)}
        return phrase("picture.habits", veg=vegetable(self.claim), **shares)

    def turn(self, dice: Dice) -> Card:
        if not dice.happens(self.lacking):
            return dice.pick(true_cards(self.claim))
        return dice.pick(false_cards(self.claim)) if dice.happens(self.bluff) else REVERSE


@dataclass(frozen=True)
class Wager:
    """An accusation with known chances."""

    claim: str
    lie: Fraction
    worth: int
    """The value of the card, if it is a lie."""
    bomb: Fraction = Fraction(0)
    pile: int = 1

    def __post_init__(self) -> None:
        whole_number("worth", self.worth, LIE_VALUES[0], LIE_VALUES[-1])
        if self.lie + self.bomb > 1:
            raise ValueError("lie: together with bomb it is more than 1")

    def cost(self, double: bool = False) -> Distribution:
        """The cards that the accuser takes; the liar's count as negative."""
        return penalty(
            self.claim,
            lie=self.lie,
            bomb=self.bomb,
            double=double,
            discard_size=self.pile,
            lies_with=self._lies,
        )

    @property
    def _lies(self) -> tuple[Card, ...]:
        return false_cards(self.claim, self.worth)

    def card(self, dice: Dice) -> Card:
        roll = dice.roll()
        if roll < float(self.lie):
            return dice.pick(self._lies)
        return BOMB if roll < float(self.lie + self.bomb) else dice.pick(true_cards(self.claim))

    @property
    def assumes(self) -> Words:
        return phrase("picture.wager", veg=vegetable(self.claim), worth=self.worth)
