import json
from functools import cache
from operator import mul
from pathlib import Path
from random import Random

from ..engine import Move, View
from .situation import candidates, features
from .tactics import on_turn

Layer = list[list[float]]
"""For each unit its bias, then its weights."""


@cache
def _network() -> list[Layer]:
    layers: list[Layer] = json.loads(Path(__file__).with_suffix(".json").read_text(encoding="utf-8"))
    return layers


def _through(layer: Layer, values: list[float]) -> list[float]:
    inputs = [1.0, *values]
    return [sum(map(mul, unit, inputs)) for unit in layer]


@on_turn
def expert(view: View, rng: Random) -> Move:
    """Saffron has learnt from many games which kind of move wins in which situation. See training/."""
    hidden, output = _network()
    scores = _through(output, [max(value, 0) for value in _through(hidden, features(view))])
    scored = [(score, move) for score, move in zip(scores, candidates(view, rng), strict=True) if move]
    return max(scored)[1] if scored else view.legal_moves[0]
