"""Judges a player's decisions on what they could know, by playing each choice out in many possible worlds."""

import time
from collections import deque
from collections.abc import Iterator
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from ..bots import closer
from ..bots.situation import candidates
from ..bots.tactics import last_card_waits
from ..engine import Game, Move, Record, View
from ..engine.position import Position
from ..odds import belief
from ..odds.style import Style
from .worlds import Worlds

WORLDS, SCREENING, MAX_DECISIONS = 120, 24, 60
_ROLLOUT_MOVES, _LOOK_BACK = 300, 1000


class Decision(NamedTuple):
    number: int
    move: Move
    other: Move
    """The most promising alternative."""
    chance: float
    """Of winning after `move`."""
    other_chance: float
    noise: float
    """Two standard errors of the difference."""
    lie: float | None
    """The chance that the top card was a lie, if the player could accuse."""

    @property
    def verdict(self) -> str:
        gap = self.chance - self.other_chance
        return "equal" if abs(gap) <= self.noise else "better" if gap > 0 else "worse"


def _won(world: Position, seed: int, move: Move) -> float:
    game, rng, seat = Game.from_deal(world, seed), Random(seed), world.turn
    game.play(move)
    for _ in range(_ROLLOUT_MOVES):
        view = game.view(game.turn)
        if view.result:
            return (seat in view.result.winners) / len(view.result.winners)
        game.play(closer(view, rng))
    return 0


def _alternatives(view: View, move: Move) -> list[Move]:
    options = view.legal_moves if last_card_waits(view) else candidates(view, Random(0))
    return [other for other in dict.fromkeys(options) if other and other not in (move, "concede")]


def judge(view: View, move: Move, assuming: Style) -> Iterator[Decision | None]:
    """Yields None while it works, then the decision. With only the view, it cannot see a hidden card."""
    rng, worlds = Random(len(view.history)), Worlds(view, assuming)
    others = _alternatives(view, move)
    scores = dict.fromkeys(others, 0.0)
    for seed in range(SCREENING if len(others) > 1 else 0):
        world = worlds.sample(rng)
        for other in others:
            scores[other] += _won(world, seed, other)
        yield None
    # Fresh worlds for the comparison, so that a lucky alternative does not keep its luck.
    other, pairs = max(others, key=lambda other: scores[other]), []
    for seed in range(WORLDS):
        world = worlds.sample(rng)
        pairs.append((_won(world, seed, move), _won(world, seed, other)))
        yield None
    # The floor keeps one or two odd worlds from counting as certainty.
    noise = max(2 * stdev(mine - theirs for mine, theirs in pairs) / WORLDS**0.5, 3 / WORLDS)
    lie = float(belief(view, assuming).lie) if view.accusable else None
    chance, other_chance = map(fmean, zip(*pairs, strict=True))
    yield Decision(len(view.history) + 1, move, other, chance, other_chance, noise, lie)


class Review:
    """Works in slices, so that a page stays alive meanwhile."""

    def __init__(self, record: Record, seat: int, assuming: Style) -> None:
        game, choices = record.replay(0), deque[tuple[View, Move]](maxlen=MAX_DECISIONS)
        self.skipped = 0
        for number, move in enumerate(record.moves):
            if game.turn == seat and number < len(record.moves) - _LOOK_BACK:
                self.skipped += 1
            elif game.turn == seat and _alternatives(view := game.view(seat), move):
                self.skipped += len(choices) == MAX_DECISIONS
                choices.append((view, move))
            game.play(move)
        self.seat, self.assuming, self.total = seat, assuming, len(choices)
        self.decisions: list[Decision] = []
        self._work = (step for view, move in choices for step in judge(view, move, assuming))

    def advance(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        for step in self._work:
            if step:
                self.decisions.append(step)
            if time.monotonic() > deadline:
                return

    def mattered_most(self, count: int = 3) -> list[Decision]:
        """Clear differences first, the largest at the top."""
        ranked = sorted(self.decisions, key=lambda d: (d.verdict == "equal", -abs(d.chance - d.other_chance)))
        return ranked[:count]
