"""Chance for the lessons."""

import sys
from collections.abc import Sequence
from fractions import Fraction
from itertools import compress, repeat
from operator import length_hint
from random import Random
from typing import TypeVar

Item = TypeVar("Item")
_SKIPPED_AT_ONCE = 2**14


class Dice:
    """Rolls only `Random.random`, whose sequence Python keeps: stored answers depend on a seed's numbers."""

    def __init__(self, *seed: object) -> None:
        self._random, self._skipped = Random("/".join(map(str, seed))), 0
        # Counts the rolls without a call into Python, as a picture makes millions.
        self._left = repeat(True, sys.maxsize)
        self.roll = compress(iter(self._random.random, -1.0), self._left).__next__

    @property
    def rolls(self) -> int:
        """How many were made or skipped."""
        return self._skipped + sys.maxsize - length_hint(self._left)

    def skip_to(self, rolls: int) -> None:
        while (missing := rolls - self.rolls) > 0:
            count = min(missing, _SKIPPED_AT_ONCE)
            # A roll uses up 64 bits of the generator, and this is many times faster than making it.
            self._random.getrandbits(64 * count)
            self._skipped += count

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
