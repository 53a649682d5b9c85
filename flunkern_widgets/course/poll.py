"""A class's answers to one question, as a picture against the exact value."""

import zlib
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import count
from math import ceil, floor
from statistics import median
from typing import NamedTuple

from ..common.texts import Words
from ..protocol.screens.drawings import Cell, Rule
from ..protocol.screens.results import Figure, PollResult
from .notation import number, out_of, percent, rounded
from .pictures.base import table
from .pictures.charts import Column, bars, nice
from .questions import Question
from .words import joined, phrase

_RANGES, _HAND_RANGES = 10, 5
_CLOSE_UPS = (Fraction(1, 5), Fraction(1, 2))


def figure(name: str, label: Words, shown: Cell) -> Figure:
    return {"name": name, "label": label, "shown": shown}


class Scale(NamedTuple):
    """Equal ranges, each with its lower end. What lies outside counts for the first or the last."""

    low: Fraction
    high: Fraction
    ranges: int
    kind: str

    def ends(self, place: int) -> tuple[Fraction, Fraction]:
        width = (self.high - self.low) / self.ranges
        return self.low + place * width, self.low + (place + 1) * width

    def share(self, value: Fraction) -> Fraction:
        """A whole number stands in the middle of its unit."""
        return (value + Fraction(self.kind == "count", 2) - self.low) / (self.high - self.low)

    def place(self, value: Fraction) -> int:
        return min(max(floor(self.share(value) * self.ranges), 0), self.ranges - 1)

    def label(self, place: int) -> Words:
        (low, high), last = self.ends(place), place == self.ranges - 1
        if self.kind == "chance":
            # Ten percent signs would not fit under the columns, so there the axis has the one.
            upper = number(100 * high) if self.ranges == _RANGES else percent(high)
            open_ended = last and high < 1
            return (
                joined("\u00a0", ["≥", number(100 * low)])
                if open_ended
                else joined("–", [number(100 * low), upper])
            )
        if last or not place:
            return joined("\u00a0", ["≥", number(low, 4)] if last else ["<", number(high, 4)])
        if self.kind == "count" and high - low == 1:
            return number(low)
        between = "–" if self.low >= 0 else "\n… " if self.ranges == _RANGES else " … "
        return joined(between, [number(low, 4), number(high - (self.kind == "count"), 4)])

    def labels(self) -> list[Words]:
        return [self.label(place) for place in range(self.ranges)]


class Poll:
    def __init__(self, question: Question) -> None:
        self._question = question
        reach = Fraction(question.most)
        if not question.guess and question.kind != "chance":
            # A class sees the ranges before it votes, so the answer must not always lie in the same one.
            reach = abs(question.answer) * Fraction(105 + zlib.crc32(question.ask["en"].encode()) % 200, 100)
        least = 1 if question.kind == "count" else -3 if reach else 0
        tops = (times * Fraction(10) ** power for power in count(least) for times in (1, 2, 5))
        high = next(top for top in tops if top >= reach)
        self.for_hands = Scale(
            -high if question.answer < 0 else Fraction(0), high, _HAND_RANGES, question.kind
        )

    def hand_labels(self) -> Sequence[Words]:
        return self._question.options or self.for_hands.labels()

    def _for_phones(self, values: Sequence[Fraction], told: bool) -> Scale:
        """Small chances get a closer look, or 1 in 6 and 1 in 10 would share a column."""
        scale = self.for_hands._replace(ranges=_RANGES)
        for high in _CLOSE_UPS if scale.kind == "chance" and values else ():
            if sum(value >= high for value in values) <= len(values) / 10 and not (
                told and self._question.answer >= high
            ):
                return scale._replace(high=high)
        return scale

    def result(
        self, answers: Sequence[tuple[Fraction, bool]], hands: Sequence[int], told: bool
    ) -> PollResult:
        """With a show of hands, the phones' answers go into its coarser ranges."""
        question, values = self._question, [value for value, _ in answers]
        choice, scale = (
            question.kind == "choice",
            self.for_hands if any(hands) else self._for_phones(values, told),
        )
        counts = Counter(map(int if choice else scale.place, values)) + Counter(dict(enumerate(hands)))
        right = question.answer if told and choice else None
        columns = [
            Column(label, counts[place], None, number(counts[place]), "good" if place == right else "plain")
            for place, label in enumerate(question.options or scale.labels())
        ]
        exact = phrase("live.exact", value=question.write(question.answer, 2))
        at = min(float(scale.share(question.answer)), 1)
        levels: list[Rule] = [{"way": "upright", "look": "exact", "at": at, "label": exact}]
        in_percent = question.kind == "chance" and scale.ranges == _RANGES
        unit = joined(" ", [phrase("live.answer"), "(%)"]) if in_percent else None
        # The exact value's label needs room above the columns.
        tallest = nice(0, max(5, ceil(1.3 * max(counts.values(), default=0))))
        middles = [sum(scale.ends(place)) / Fraction(2) for place, n in enumerate(hands) for _ in range(n)]
        middle = median([*values, *middles]) if (values or middles) and not choice else None
        figures = self._marks(answers, hands) if told and not question.guess else []
        if middle is not None:
            # Raised hands give only a range.
            written = scale.label(scale.place(middle)) if any(hands) else question.write(middle, 2)
            figures.insert(0, figure("median", phrase("live.median"), written))
        return {
            "chart": bars(columns, tallest, unit, key={}, levels=levels if told and not choice else []),
            "figures": figures,
            "table": table(
                [unit or phrase("live.answer"), phrase("live.students")],
                [(c.name, c.top or "") for c in columns],
            ),
            "median": None if middle is None else str(rounded(middle, 4)),
        }

    def _marks(self, answers: Sequence[tuple[Fraction, bool]], hands: Sequence[int]) -> list[Figure]:
        question, choice = self._question, self._question.kind == "choice"
        right, asked = sum(right for _, right in answers), len(answers)
        if choice and hands:
            right, asked = right + hands[int(question.answer)], asked + sum(hands)
        label = phrase("live.right_phones" if any(hands) and not choice else "live.right")
        figures = [figure("right", label, out_of(right, asked))] if asked else []
        for value, n in Counter(value for value, right in answers if not right).most_common(1):
            if n > 1 and not choice:
                figures.append(figure("wrong", phrase("live.wrong", n=n), question.write(value, 2)))
        return figures
