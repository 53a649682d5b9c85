"""A question, and what it says to an answer."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, Self, cast

from ..common.checks import flag, one_of, refuse, whole_number
from ..common.texts import Words
from ..protocol.screens.drawings import ScenePanel
from ..protocol.screens.step import Asked, SharedQuestion
from .answers import MAX_TYPED, Typed, accepted, read_number
from .notation import both_ways, number, percent, rounded
from .words import own, phrase

KINDS = ("chance", "number", "count", "choice")
_LARGEST = 10**12
_CLOSE = Fraction(3, 100)


class Verdict(NamedTuple):
    status: str
    """`right`, `wrong`, or `unread` for what does not count as a try."""
    says: Words | None = None


@dataclass(frozen=True)
class Question:
    ask: Words
    answer: Fraction
    """For a choice, the place of the right option."""
    kind: str = "chance"
    why: Words | None = None
    hint: Words | None = None
    mistakes: tuple[tuple[Fraction, Words], ...] = ()
    options: tuple[Words, ...] = ()
    guess: bool = False
    """A prediction: any answer is taken, and the truth comes later."""
    most: int = 1
    """The end of a guess's scale."""
    scene: ScenePanel | None = None
    note: Words | None = None
    """Stands below the scene."""
    setting: Mapping[str, object] | None = None
    """How the picture beside it is set to fit. A presenter's clicker sees to that."""

    def asked(self) -> Asked:
        return {
            "ask": self.ask,
            "kind": self.kind,
            "options": self.options,
            "guess": self.guess,
            "most": self.most,
        }

    def to_dict(self) -> SharedQuestion:
        """What a class needs of it. Its hints and its picture stay with the lesson."""
        return {
            **self.asked(),
            "answer": str(self.answer),
            "why": self.why,
            "scene": self.scene,
            "note": self.note,
        }

    @classmethod
    def from_dict(cls, data: object) -> Self:
        if not isinstance(data, Mapping) or not isinstance(options := data.get("options", ()), list | tuple):
            raise refuse("question", "a question", data)
        answer, scene = str(data.get("answer")), data.get("scene")
        if not re.fullmatch(r"-?\d{1,999}(/[1-9]\d{0,999})?", answer) or not isinstance(scene, dict | None):
            raise refuse("question", "an answer such as 1/4", answer)
        if not (Fraction(answer) == 0 or 1 / _LARGEST < abs(Fraction(answer)) < _LARGEST):
            raise refuse("answer", "a number of up to 12 digits", answer)
        kind = one_of("kind", data.get("kind"), KINDS)
        if kind == "choice" and Fraction(answer) not in range(len(options)):
            raise refuse("answer", "the place of an option", answer)
        why, note = (own(name, data[name]) if data.get(name) else None for name in ("why", "note"))
        return cls(
            ask=own("ask", data.get("ask")),
            answer=Fraction(answer),
            kind=kind,
            why=why,
            options=tuple(own("options", option) for option in options) if kind == "choice" else (),
            guess=flag("guess", data.get("guess", False)),
            most=whole_number("most", data.get("most", 1), 1, _LARGEST),
            # It comes from a teacher's browser, and only browsers look inside it.
            scene=cast(ScenePanel | None, scene),
            note=note,
        )

    def write(self, value: Fraction, places: int = 1) -> Words:
        if self.kind == "choice":
            return self.options[int(value)]
        return percent(value) if self.kind == "chance" else number(value, places)

    @property
    def solution(self) -> Words:
        if self.kind == "choice":
            return self.write(self.answer)
        return both_ways(self.answer, chance=self.kind == "chance")

    def means(self, value: Fraction, target: Fraction) -> bool:
        return value == target if self.kind in ("count", "choice") else value in accepted(target)

    def _readings(self, typed: Typed) -> list[Fraction]:
        """A chance of "25" can only be meant in percent."""
        forgotten = [value / 100 for value in typed.values if value > 1]
        return [*typed.values, *(forgotten if typed.bare and self.kind == "chance" else [])]

    def guessed(self, text: str) -> Fraction | None:
        typed = read_number(text)
        return next((v for v in self._readings(typed) if 0 <= v <= self.most), None) if typed else None

    def meant(self, text: str) -> Fraction | None:
        """One number for what was typed: of several readings, the one that fits the question best."""
        if self.guess or not (typed := read_number(text)):
            return self.guessed(text)
        chance = self.kind == "chance"
        return min(
            self._readings(typed),
            key=lambda value: (not self.means(value, self.answer), chance and not 0 <= value <= 1),
        )

    def judge(self, text: str) -> Verdict:
        if len(text) > MAX_TYPED:
            return Verdict("unread", phrase("ask.too_long", n=MAX_TYPED))
        if self.kind == "choice" and text not in map(str, range(len(self.options))):
            return Verdict("unread", phrase("ask.choose"))
        if not (typed := read_number(text)):
            return Verdict("unread", phrase("ask.unread_chance" if self.kind == "chance" else "ask.unread"))
        if not self.guess:
            return self._mark(typed)
        if self.guessed(text) is None:
            ends = {"low": self.write(Fraction(0)), "high": self.write(Fraction(self.most))}
            return Verdict("unread", phrase("ask.range", **ends))
        return Verdict("right")

    def _mark(self, typed: Typed) -> Verdict:
        values, chance = self._readings(typed), self.kind == "chance"
        if any(self.means(value, self.answer) for value in values):
            return Verdict("right")
        opposite = [(1 - self.answer, phrase("ask.opposite"))] if chance else []
        for mistake, hint in (*self.mistakes, *opposite):
            if any(self.means(value, mistake) for value in values):
                return Verdict("wrong", hint)
        if self.kind in ("chance", "number"):
            coarse = {rounded(self.answer, places) for places in (0, 1, 2)} - {0, 1}
            if any(v in coarse or abs(v - self.answer) <= _CLOSE * abs(self.answer) for v in values):
                return Verdict("wrong", phrase("ask.close"))
        if self.kind == "number" and any(self.means(-value, self.answer) for value in values):
            return Verdict("wrong", phrase("ask.sign"))
        if chance and not any(0 <= value <= 1 for value in values):
            return Verdict("wrong", phrase("ask.beyond"))
        if self.kind == "count" and all(value.denominator > 1 for value in values):
            return Verdict("wrong", phrase("ask.whole"))
        return Verdict("wrong", self.hint or phrase("ask.again"))
