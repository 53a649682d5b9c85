"""Axes, lines and bars. Everything is scaled here to run from 0 to 1; the browser only draws."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import ceil, floor, log10
from typing import Any, NamedTuple

from ...common.texts import Words
from ...protocol.screens.drawings import Bar, BarsPanel, Cell, LinesPanel, Rule, Scale
from ..notation import Number, number, percent
from .base import MAX_TRIALS

Point = tuple[Number, Number]
_SPACED = sorted({round(float(f"{10 ** (step / 20):.2g}")) for step in range(81)} | set(range(1, 21)))


class Axis(NamedTuple):
    low: Number
    high: Number
    ticks: Sequence[Number]
    write: Callable[[Any], Words]
    title: Words | None = None
    logarithmic: bool = False

    def at(self, value: Number) -> float:
        return round(self.places([value])[0], 4)

    def places(self, values: Iterable[Number]) -> list[float]:
        scaled: Callable[[Number], float] = log10 if self.logarithmic else float
        low, high = scaled(self.low), scaled(self.high)
        shares = ((here - low) / (high - low) for here in map(scaled, values))
        return [0 if share < 0 else 1 if share > 1 else share for share in shares]

    def describe(self) -> Scale:
        return {"title": self.title, "ticks": [(self.at(tick), self.write(tick)) for tick in self.ticks]}


def nice(*values: Number, title: Words | None = None, write: Callable[[Any], Words] = number) -> Axis:
    """An axis that covers the values with about five round steps."""
    low, high = min(map(float, values)), max(map(float, values))
    span = high - low or 1.0
    unit = 10.0 ** floor(log10(span / 5))
    step = next(unit * times for times in (1, 2, 5, 10) if span / (unit * times) <= 5 + 1e-9)
    first, last = floor(low / step + 1e-9), ceil(high / step - 1e-9)
    ticks = [round(place * step, 9) for place in range(first, max(last, first + 1) + 1)]
    return Axis(ticks[0], ticks[-1], ticks, write, title)


def shares(title: Words | None = None) -> Axis:
    return Axis(0, 1, (0, 0.25, 0.5, 0.75, 1), percent, title)


def counted(title: Words, most: int = MAX_TRIALS) -> Axis:
    return Axis(1, most, [10**power for power in range(len(str(most)))], number, title, logarithmic=True)


def stops(until: int) -> list[int]:
    """Trial numbers that are evenly spaced on a logarithmic axis."""
    return [*(n for n in _SPACED if n < until), until] if until else []


class Lines:
    def __init__(self, x: Axis, y: Axis, drag: str | None = None) -> None:
        """Dragging across it moves the slider named `drag`."""
        self.x, self.y = x, y
        self.panel: LinesPanel = {
            "type": "lines",
            "x": x.describe(),
            "y": y.describe(),
            "drag": drag,
            "reach": 1,
            "paths": [],
            "rules": [],
            "dots": [],
        }

    def line(self, points: Iterable[Point], look: str, label: Words | None = None) -> None:
        """The look `band` fills the points as a polygon."""
        listed = list(points)
        xs, ys = self.x.places(x for x, _ in listed), self.y.places(y for _, y in listed)
        path = " ".join(f"{round(1000 * x)},{round(1000 - 1000 * y)}" for x, y in zip(xs, ys, strict=True))
        self.panel["paths"].append({"points": path, "look": look, "label": label})

    def level(self, y: Number, look: str, label: Words | None = None) -> None:
        self.panel["rules"].append({"way": "level", "at": self.y.at(y), "look": look, "label": label})

    def upright(self, x: Number, look: str, label: Words | None = None) -> None:
        self.panel["rules"].append({"way": "upright", "at": self.x.at(x), "look": look, "label": label})

    def dot(self, x: Number, y: Number, look: str) -> None:
        self.panel["dots"].append({"x": self.x.at(x), "y": self.y.at(y), "look": look})


class Column(NamedTuple):
    name: Cell
    filled: Number = 0
    outlined: Number | None = None
    top: Cell | None = None
    look: str = "plain"
    art: str | None = None


def bars(
    columns: Sequence[Column],
    y: Axis,
    title: Words | None,
    *,
    key: Mapping[str, Words | None],
    levels: list[Rule] | None = None,
    brick: float | None = None,
) -> BarsPanel:
    drawn: list[Bar] = [
        {
            "name": column.name,
            "filled": y.at(column.filled),
            "outlined": None if column.outlined is None else y.at(column.outlined),
            "top": column.top,
            "look": column.look,
            "art": column.art,
        }
        for column in columns
    ]
    panel: BarsPanel = {
        "type": "bars",
        "columns": drawn,
        "y": y.describe(),
        "zero": y.at(0),
        "title": title,
        "key": key,
    }
    if levels is not None:
        panel["levels"] = levels
    if brick is not None:
        panel["brick"] = brick
    return panel
