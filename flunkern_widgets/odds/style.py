"""A way of playing, in three numbers. It can sit at the table, and it can be assumed of an opponent."""

from dataclasses import dataclass, fields
from fractions import Fraction
from random import Random

from ..common.numbers import chance
from ..engine import VEGETABLES, Move, View
from ..engine.moves import ACCUSE, ACCUSE_DOUBLE, CONCEDE

CHEAPEST_FIRST = VEGETABLES[::-1]


@dataclass(frozen=True)
class Style:
    """A simple bot with three habits, and what `odds.belief` assumes about a player.

    It opens with the vegetable of a card picked at random, and lies with its cheapest kind of vegetable.
    It always doubts a last card, accuses with its double while it has one, and keeps the other action cards
    until its vegetables are gone.
    """

    bluff: float = 0.3
    """How often it lies although it holds a true card."""
    accuse: float = 0.1
    """How often it accuses when it may."""
    bomb: float = 0.1
    """How often it uses its bomb for a lie."""

    def __post_init__(self) -> None:
        for field in fields(self):
            rate = chance(field.name, given := getattr(self, field.name))
            if type(given) not in (int, float):
                object.__setattr__(self, field.name, rate if isinstance(given, Fraction) else float(rate))

    def __call__(self, view: View, rng: Random) -> Move:
        legal, hand = view.legal_moves, view.hand
        if not legal:
            raise ValueError(f"view: seat {view.seat} has no move; give the bot game.view(game.turn)")
        if view.accusable and (legal[-1] is CONCEDE or legal[0] is ACCUSE or rng.random() < self.accuse):
            return ACCUSE_DOUBLE if "double" in hand else ACCUSE
        held = [card for card in hand if card.vegetable]
        claim = view.claim or (rng.choice(held).kind if held else rng.choice(VEGETABLES))
        true = [card for card in held if card.kind == claim]
        if not held:
            card = hand[0]
        elif true and (len(true) == len(held) or rng.random() >= self.bluff):
            card = rng.choice(true)
        elif "bomb" in hand and rng.random() < self.bomb:
            card = hand[len(held)]
        else:
            cheapest = next(card.kind for card in reversed(held) if card.kind != claim)
            card = rng.choice([card for card in held if card.kind == cheapest])
        return Move(f"play {card}" if view.claim and card != "choice" else f"play {card} as {claim}")
