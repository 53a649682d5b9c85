"""What all pictures share: settings, buttons, figures, a table, and a place for the learner's guess."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple

from ...common.checks import whole_number
from ...common.texts import Words
from ...protocol.screens.drawings import Cell, GaugePanel, Panel, TablePanel
from ...protocol.screens.step import Button, FigureScreen
from ..dice import Dice
from ..notation import fraction, natural, number, out_of, percent, rounded
from ..questions import Question
from ..words import capital, phrase
from .controls import Control

HAND = 8
Intent = Mapping[str, Any]


class Figure(NamedTuple):
    """A number beside the picture."""

    name: str
    value: Fraction | None
    label: Words
    shown: Cell
    ways: Sequence[Cell] = ()
    """The same number, written otherwise."""

    def screen(self) -> FigureScreen:
        return {"name": self.name, "label": self.label, "shown": self.shown, "ways": self.ways}


def share(name: str, label: Words, part: int, whole: int) -> Figure:
    if not whole:
        return Figure(name, None, capital(label), "–")
    value = Fraction(part, whole)
    simple = [fraction(value, longest=250)] if 0 < value < 1 else []
    return Figure(name, value, capital(label), percent(value), (out_of(part, whole), *simple))


def likely(name: str, label: Words, chance: Fraction) -> Figure:
    return Figure(name, chance, capital(label), percent(chance), (natural(chance), fraction(chance)))


def amount(name: str, label: Words, value: Fraction | int | None, *, signed: bool = False) -> Figure:
    if value is None:
        return Figure(name, None, capital(label), "–")
    exact = Fraction(value)
    ways = () if rounded(exact, 2) == exact or exact.denominator > 99 else (fraction(exact),)
    return Figure(name, exact, capital(label), number(exact, signed=signed), ways)


def table(head: Iterable[Cell], rows: Iterable[Iterable[Cell]]) -> TablePanel:
    return {"type": "table", "head": list(head), "rows": [list(row) for row in rows]}


def button(
    action: str, label: Words, value: str | int | None = None, *, main: bool = False, off: bool = False
) -> Button:
    return {"action": action, "value": value, "label": label, "main": main, "off": off}


def do(action: str, value: object = None) -> Intent:
    return {"type": "do", "name": action, "value": value}


def put(name: str, value: object) -> Intent:
    """A setting, as a stop on a presenter's tour."""
    return {"type": "put", "name": name, "value": value}


class Guess(NamedTuple):
    value: Fraction
    question: Question

    @property
    def label(self) -> Words:
        return phrase("picture.your_guess", value=self.question.write(self.value))

    def verdict(self, truth: Fraction) -> str:
        off = (self.value - truth) / self.question.most
        return "close" if abs(off) <= Fraction(3, 100) else "too_low" if off < 0 else "too_high"

    def gauge(self, truth: Fraction | None) -> GaugePanel:
        most, write = self.question.most, self.question.write
        exact = None if truth is None else phrase("picture.exact", value=write(truth))
        return {
            "type": "gauge",
            "guess": {"at": float(self.value / most), "label": self.label},
            "exact": {"at": float((truth or 0) / most), "label": exact} if exact else None,
            "ends": [write(Fraction(0)), write(Fraction(most))],
        }


@dataclass
class Display:
    """All that a picture shows at one moment."""

    panels: list[Panel]
    figures: list[Figure] = field(default_factory=list)
    table: TablePanel | None = None
    """The drawing's text alternative."""
    buttons: list[Button] = field(default_factory=list)
    remark: Words | None = None
    """What just happened, or what to notice."""
    caption: Words | None = None
    """In a game: what to do, or what came of it. It stands between the cards and the buttons."""
    assumes: Words | None = None
    beside: bool = False
    """The panels share a row where there is room."""
    busy: bool = False
    """There is work left, which the browser is to ask for."""


class Picture:
    tour: Sequence[Intent] = ()
    """What a presenter's clicker does, press by press."""

    def __init__(self, seed: object = 1, /, **settings: tuple[Control, Any]) -> None:
        self.controls = {name: control for name, (control, _) in settings.items()}
        self.values = {name: control.read(name, value) for name, (control, value) in settings.items()}
        self.solved: set[str] = set()
        """The names of the questions beside it that are over."""
        self.asking: str | None = None
        self.reseed(whole_number("seed", seed))

    def __getitem__(self, name: str) -> Any:
        return self.values[name]

    def reseed(self, *seed: object) -> None:
        self.dice = Dice(*seed)
        self.start()

    def start(self) -> None:
        """Forgets what was played."""

    def set(self, name: str, value: object) -> None:
        checked = self.controls[name].read(name, value)
        if checked != self.values[name]:
            self.values[name] = checked
            self.changed(name)

    def changed(self, name: str) -> None:
        self.start()

    def do(self, action: str, value: object) -> None:
        """A button or a tap on the drawing. It may be stale or malformed, and then nothing happens."""

    def questions(self) -> dict[str, Question]:
        """Those that are part of the picture."""
        return {}

    @property
    def truth(self) -> Fraction | None:
        """The exact value that a guess is compared with."""
        return None

    def display(self, guess: Guess | None) -> Display:
        raise NotImplementedError

    def gauge(self, guess: Guess | None) -> list[Panel]:
        return [guess.gauge(self.truth)] if guess and self.truth is not None else []


MAX_TRIALS = 10_000
BATCHES = (1, 10, 100, MAX_TRIALS)
EXACT_AFTER = 100
"""Trials before a simulation shows the exact value that it is heading for."""


class Experiment(Picture):
    """A picture that fills up with trials."""

    tour: Sequence[Intent] = tuple(do("run", count) for count in BATCHES)
    trials: int

    def run(self, count: int) -> None:
        raise NotImplementedError

    def do(self, action: str, value: object) -> None:
        if action == "run" and type(value) is int and value > 0:
            self.run(min(value, MAX_TRIALS - self.trials))
        elif action == "reset":
            self.start()

    def buttons(self) -> list[Button]:
        full = self.trials >= MAX_TRIALS
        ahead = next((count for count in BATCHES if count > self.trials), None)
        runs = [
            button("run", number(n, signed=n < MAX_TRIALS), n, main=n == ahead, off=full) for n in BATCHES
        ]
        return [*runs, button("reset", phrase("picture.reset"), off=not self.trials)]
