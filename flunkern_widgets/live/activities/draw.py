"""Everyone draws: a hand on each phone, and the class's counts against the exact distribution."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from typing import Any, TypedDict

from ...common.checks import one_of, whole_number
from ...common.texts import Words
from ...course.notation import number, out_of, percent
from ...course.pictures.base import table
from ...course.pictures.charts import Column, bars, nice
from ...course.poll import figure
from ...course.words import capital, phrase, vegetable
from ...engine import VEGETABLES, Card, Cards
from ...engine.cards import DECK
from ...engine.deal import HAND_SIZE
from ...odds import in_hand
from ...protocol.screens.live_student import DrawOnPhone
from ...protocol.screens.live_teacher import DrawOnProjector
from ...protocol.screens.results import Pooled
from ...protocol.session import Intent
from ..roster import Roster, Student
from .base import CHANCE, Activity, CsvRow, Deed

MOST_HANDS = 50


class DrawSettings(TypedDict):
    vegetable: str


class Draw(Activity):
    kind = "draw"
    columns = ("hand", "vegetable", "count", "cards")

    def __init__(self, number: int, settings: DrawSettings, roster: Roster) -> None:
        super().__init__(number, settings, roster)
        self.vegetable = settings["vegetable"]
        self.allowed = 1
        self.hands: dict[int, list[Cards]] = {}
        self.counts: dict[int, list[int]] = {}

    @classmethod
    def read_settings(cls, asked: Intent) -> DrawSettings:
        return {"vegetable": one_of("vegetable", asked.get("vegetable", VEGETABLES[0]), VEGETABLES)}

    def apply(self, deed: Deed) -> Iterable[int]:
        if "allowed" in deed:
            self.allowed = deed["allowed"]
            return self.roster
        hand = Cards(map(Card, deed["cards"]))
        self.hands.setdefault(deed["by"], []).append(hand)
        self.counts.setdefault(deed["by"], []).append(sum(card.kind == self.vegetable for card in hand))
        return (deed["by"],)

    def _drawn(self, number: int) -> int:
        return len(self.hands.get(number, ()))

    def state_for(self, student: Student) -> int:
        return self._drawn(student.number)

    def act(self, student: Student, intent: Intent) -> Deed | None:
        return None if self.done(student) else self.think((student.number, 0))()

    def steer(self, intent: Intent) -> Deed | None:
        allowed = whole_number("allowed", intent.get("allowed"), 1, MOST_HANDS)
        return {"allowed": allowed} if allowed > self.allowed else None

    def due(self) -> dict[Hashable, float]:
        waiting = (n for n, student in self.roster.items() if student.simulated and not self.done(student))
        return {(n, self._drawn(n)): CHANCE.uniform(0.3, 1.5 if self._drawn(n) else 4) for n in waiting}

    def think(self, key: Any) -> Callable[[], Deed]:
        return lambda: {"by": key[0], "cards": CHANCE.sample(DECK, HAND_SIZE)}

    def done(self, student: Student) -> bool:
        return self._drawn(student.number) >= self.allowed

    def phone(self, student: Student) -> DrawOnPhone:
        hands = self.hands.get(student.number, ())
        return {
            **self.heading(),
            "kind": "draw",
            "state": len(hands),
            "vegetable": self.vegetable,
            "ask": self.title(),
            "allowed": self.allowed,
            "size": HAND_SIZE,
            "hand": hands[-1] if hands else None,
            "counts": self.counts.get(student.number, []),
        }

    def projector(self) -> DrawOnProjector:
        return {
            **self.titled(),
            "kind": "draw",
            "ask": self.title(),
            "allowed": self.allowed,
            "most": MOST_HANDS,
            "result": self._pooled(),
        }

    def _pooled(self) -> Pooled:
        exact, veg = in_hand(self.vegetable, HAND_SIZE), vegetable(self.vegetable)
        found = Counter(n for by, counts in self.counts.items() if by in self.roster for n in counts)
        total = found.total()
        # Before the hands are in, the outline stands for those that are expected.
        scale = max(total, len(self.roster) * self.allowed if self.status != "ended" else 0, 1)
        shown = range(max([*found, *(n for n in range(HAND_SIZE + 1) if exact[n] > Fraction(1, 500))]) + 1)
        columns = [Column(number(n), found[n], exact[n] * scale, number(found[n])) for n in shown]
        axis = nice(0, 5, *(1.1 * max(c.filled, c.outlined or 0) for c in columns))
        key = {"filled": phrase("live.draw.class"), "outlined": phrase("live.draw.expected", n=scale)}
        brick = 1 / float(axis.high) if axis.high <= 60 else None
        none, mean = (
            phrase("live.draw.none", veg=veg),
            sum(n * k for n, k in found.items()) / Fraction(total or 1),
        )
        head = [
            capital(phrase("live.draw.axis", veg=veg)),
            *map(phrase, ("live.draw.class", "live.draw.chance")),
        ]
        return {
            "chart": bars(columns, axis, head[0], key=key, brick=brick),
            "figures": [
                {
                    **figure("none", none, out_of(found[0], total)),
                    "exact": phrase("live.exact", value=percent(exact[0])),
                    "share": percent(Fraction(found[0], total)) if total else None,
                },
                {
                    **figure("mean", phrase("live.draw.mean", veg=veg), number(mean) if total else "–"),
                    "exact": phrase("live.exact", value=number(exact.mean())),
                },
            ],
            "table": table(head, [(number(n), number(found[n]), percent(exact[n])) for n in shown]),
            "assumes": phrase(
                "live.draw.assumes", size=HAND_SIZE, deck=len(DECK), copies=self._copies(), veg=veg
            ),
        }

    def _copies(self) -> int:
        return sum(card.kind == self.vegetable for card in DECK)

    def rows(self) -> Iterable[CsvRow]:
        for by in filter(self.roster.__contains__, self.hands):
            for place, (hand, count) in enumerate(zip(self.hands[by], self.counts[by], strict=True), 1):
                yield {
                    "student": by,
                    "hand": place,
                    "vegetable": self.vegetable,
                    "count": count,
                    "cards": " ".join(hand),
                }

    def title(self) -> Words:
        return phrase("live.draw.ask", veg=vegetable(self.vegetable), size=HAND_SIZE)
