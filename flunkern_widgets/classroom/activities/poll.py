"""A class's answers to one question, as a picture against the exact value."""

import zlib
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import count
from math import ceil, floor
from statistics import median
from typing import Any

from ...course.notation import number, out_of, rounded
from ...course.pictures.base import table
from ...course.pictures.charts import Column, bars, nice
from ...course.questions import Question
from ...course.words import Words, joined, phrase
from .base import figure

_RANGES, _HAND_RANGES = 10, 5


class Poll:
    def __init__(self, question: Question) -> None:
        self._question = question
        reach = Fraction(question.most)
        if not question.guess and question.kind != "chance":
            # A class sees the ranges before it votes, so the answer must not always lie in the same one.
            reach = abs(question.answer) * Fraction(105 + zlib.crc32(question.ask["en"].encode()) % 200, 100)
        least = 1 if question.kind == "count" else -3 if reach else 0
        tops = (times * Fraction(10) ** power for power in count(least) for times in (1, 2, 5))
        self._high = next(top for top in tops if top >= reach)
        self._low = -self._high if question.answer < 0 else Fraction(0)
        self._whole = question.kind == "count"

    def _edge(self, place: int, ranges: int) -> Fraction:
        return self._low + (self._high - self._low) * Fraction(place, ranges)

    def hand_range(self, place: int) -> tuple[Fraction, Fraction]:
        return self._edge(place, _HAND_RANGES), self._edge(place + 1, _HAND_RANGES)

    def _label(self, place: int, ranges: int) -> Words:
        question = self._question
        low, high = self._edge(place, ranges), self._edge(place + 1, ranges)
        if question.kind == "chance":
            # Ten percent signs would not fit under the columns, so there the axis has the one.
            return joined(
                "–", [number(100 * low), number(100 * high) if ranges == _RANGES else question.write(high)]
            )
        if place == ranges - 1:
            return joined("\u00a0", ["≥", number(low, 4)])
        if self._whole and high - low == 1 and place:
            return number(low)
        if not place:
            return joined("\u00a0", ["<", number(high, 4)])
        return joined(" … " if low < 0 else "–", [number(low, 4), number(high - self._whole, 4)])

    def hand_labels(self) -> Sequence[Words]:
        return self._question.options or [self._label(place, _HAND_RANGES) for place in range(_HAND_RANGES)]

    def _share(self, value: Fraction) -> Fraction:
        return (value + Fraction(self._whole, 2) - self._low) / (self._high - self._low)

    def result(
        self, answers: Sequence[tuple[Fraction, bool]], hands: Sequence[int], told: bool
    ) -> dict[str, Any]:
        """With a show of hands, the phones' answers go into its coarser ranges."""
        question, values = self._question, [value for value, _ in answers]
        choice, ranges = question.kind == "choice", _HAND_RANGES if any(hands) else _RANGES
        labels = question.options if choice else [self._label(place, ranges) for place in range(ranges)]

        def place_of(value: Fraction) -> int:
            return int(value) if choice else min(max(floor(self._share(value) * ranges), 0), ranges - 1)

        counts = Counter(map(place_of, values)) + Counter(dict(enumerate(hands)))
        right = place_of(question.answer) if told else None
        columns = [
            Column(label, counts[place], None, number(counts[place]), "good" if place == right else "plain")
            for place, label in enumerate(labels)
        ]
        exact = {"way": "upright", "look": "exact", "at": float(self._share(question.answer))}
        levels = [exact | {"label": phrase("live.exact", value=question.write(question.answer, 2))}]
        in_percent = question.kind == "chance" and ranges == _RANGES
        unit = joined(" ", [phrase("live.answer"), "(%)"]) if in_percent else None
        # The exact value's label needs room above the columns.
        tallest = nice(0, max(5, ceil(1.3 * max(counts.values(), default=0))))
        middles = [
            sum(self.hand_range(place)) / Fraction(2) for place, n in enumerate(hands) for _ in range(n)
        ]
        middle = median([*values, *middles]) if (values or middles) and not choice else None
        return {
            "chart": bars(columns, tallest, unit, key={}, levels=levels if told and not choice else []),
            "figures": self._figures(answers, hands, middle, told),
            "table": table(
                [unit or phrase("live.answer"), phrase("live.students")],
                [(c.name, c.top or "") for c in columns],
            ),
            "median": None if middle is None else str(rounded(middle, 4)),
        }

    def _figures(
        self,
        answers: Sequence[tuple[Fraction, bool]],
        hands: Sequence[int],
        middle: Fraction | None,
        told: bool,
    ) -> list[dict[str, Any]]:
        question, figures = self._question, []
        if middle is not None:
            written = joined("\u00a0", [*["≈"] * any(hands), question.write(middle, 2)])
            figures.append(figure("median", phrase("live.median"), written))
        if not told or question.guess:
            return figures
        right, asked = sum(right for _, right in answers), len(answers)
        if question.kind == "choice" and hands:
            right, asked = right + hands[int(question.answer)], asked + sum(hands)
        figures += [figure("right", phrase("live.right"), out_of(right, asked))] if asked else []
        for value, n in Counter(value for value, right in answers if not right).most_common(1):
            if n > 1 and question.kind != "choice":
                figures.append(figure("wrong", phrase("live.wrong", n=n), question.write(value, 2)))
        return figures
