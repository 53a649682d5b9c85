"""Chance for the lessons."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


class Dice:
    """Uses only `Random.random`, whose sequence Python keeps: stored answers depend on a seed's numbers."""

    def __init__(self, *seed: object) -> None:
        self.roll = Random("/".join(map(str, seed))).random

    def happens(self, chance: Fraction | float) -> bool:
        return self.roll() < float(chance)

    def pick(self, items: Sequence[Item]) -> Item:
        return items[int(self.roll() * len(items))]

    def between(self, low: int, high: int, step: int = 1) -> int:
        return self.pick(range(low, high + 1, step))

    def percent(self, low: int, high: int, step: int = 5) -> Fraction:
        return Fraction(self.between(low, high, step), 100)

    def deal(self, items: Sequence[Item], count: int) -> list[Item]:
        """Without replacement."""
        pile, roll = list(items), self.roll
        return [pile.pop(int(roll() * len(pile))) for _ in range(count)]
