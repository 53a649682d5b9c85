"""Who sits where in each game of a match.

A bot's fortune depends on its neighbours more than on its seat, so moving everyone on is not enough.
"""

from collections import Counter
from functools import lru_cache
from itertools import pairwise, permutations
from random import Random

Circle = tuple[int, ...]


def _neighbours(circle: Circle) -> list[tuple[int, int]]:
    return list(pairwise((*circle, circle[0])))


@lru_cache(maxsize=16)
def _circles(players: int, seed: int) -> list[Circle]:
    """Every order round the table. Next comes the one whose neighbours have met least, in case we stop."""
    circles = [(0, *others) for others in permutations(range(1, players))]
    # The seed breaks ties, so that a short match favours no place in the list.
    Random(f"{seed}/seating").shuffle(circles)
    left = {circle: _neighbours(circle) for circle in circles}
    met: Counter[tuple[int, int]] = Counter()
    ordered = []
    while left:
        ordered.append(min(left, key=lambda circle: sum(met[pair] ** 2 for pair in left[circle])))
        met.update(left.pop(ordered[-1]))
    return ordered


def seating(players: int, seed: int, game: int) -> Circle:
    """The bot in each seat. A circle stays until everyone has opened; `players`! games have every order."""
    circles = _circles(players, seed)
    lap, shift = divmod(game, players)
    circle = circles[lap % len(circles)]
    return circle[shift:] + circle[:shift]
