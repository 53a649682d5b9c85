"""The duel, in pairs. The two take turns at drawing the card."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import cache
from random import Random
from typing import Any, NamedTuple

from ...analysis.results import rate
from ...course.notation import number, out_of, percent
from ...course.pictures.base import table
from ...course.pictures.charts import Column, bars, shares
from ...course.words import Words, phrase, vegetable
from ...engine import VEGETABLES, Card
from ...engine.cards import DECK
from ...engine.checks import one_of, whole_number
from ...odds import duel
from ...odds.duels import payoffs
from ..roster import Student
from .base import CHANCE, Deed, Intent, Row, figure
from .seated import PACES, Group, Seated

OUTCOMES = ("keep", "believe", "accuse")
_solved = cache(duel)


class Round(NamedTuple):
    card: Card
    outcome: str
    gain: int
    """For whoever drew."""
    drawn_by: int | None
    answered_by: int | None


class Pair(Group):
    def __init__(self, seats: list[int | None], claim: str, cards: Iterable[str]) -> None:
        super().__init__(seats)
        self.claim, self.cards = claim, [Card(card) for card in cards]
        self.rounds: list[Round] = []
        self.laid = False
        self.laid_by: int | None = None

    @property
    def drawer(self) -> int:
        return len(self.rounds) % 2

    @property
    def turn(self) -> int | None:
        return None if len(self.rounds) == len(self.cards) else self.drawer ^ self.laid

    @property
    def revealing(self) -> bool:
        return False

    def character(self, seat: int) -> str:
        return "sceptic"

    def check(self, move: object) -> str:
        return one_of("move", move, OUTCOMES[1:] if self.laid else ("keep", "lay"))

    def play(self, move: str, by: int | None) -> None:
        if move == "lay":
            self.laid, self.laid_by = True, by
            return
        card = self.cards[len(self.rounds)]
        gain = payoffs(card, self.claim)[OUTCOMES.index(move)]
        self.rounds.append(Round(card, move, gain, *((self.laid_by, by) if self.laid else (by, None))))
        self.laid = False

    def chooser(self, simulated: int | None) -> Callable[[], str]:
        """A bot plays the equilibrium. A simulated student has made-up habits."""
        solved, habits = _solved(self.claim), Random(simulated)
        if self.laid:
            chance = habits.uniform(0.2, 0.6) if simulated else float(solved.accuse_rate)
            return lambda: "accuse" if CHANCE.random() < chance else "believe"
        card = self.cards[len(self.rounds)]
        daring = simulated and card.kind != self.claim
        chance = habits.uniform(0.7, 1.1) - 0.09 * card.value if daring else float(solved.lay[card])
        return lambda: "lay" if CHANCE.random() < chance else "keep"

    def score(self, seat: int) -> int:
        return sum(done.gain if place % 2 == seat else -done.gain for place, done in enumerate(self.rounds))


class Duels(Seated[Pair]):
    size = 2
    _told = False
    columns = ("pair", "round", "role", "claim", "card", "value", "true", "choice", "points")

    @classmethod
    def settle(cls, asked: Intent) -> dict[str, Any]:
        return {
            "vegetable": one_of("vegetable", asked.get("vegetable", "tomato"), VEGETABLES),
            "rounds": whole_number("rounds", asked.get("rounds", 20), 2, 100),
            "speed": one_of("speed", asked.get("speed", "normal"), PACES),
        }

    def apply(self, deed: Deed) -> Iterable[int]:
        if "told" not in deed:
            return super().apply(deed)
        self._told = True
        return ()

    def steer(self, intent: Intent) -> Deed | None:
        return {"told": True} if "told" in intent else super().steer(intent)

    @property
    def told(self) -> bool:
        """The equilibrium waits until the pairs have played, or they would copy it from the wall."""
        finished = bool(self.groups) and all(pair.turn is None for pair in self.groups)
        return self._told or finished or self.status == "ended"

    def _deal(self) -> dict[str, Any]:
        return {"cards": CHANCE.choices(DECK, k=self.settings["rounds"])}

    def _group(self, seats: list[int | None], dealt: Mapping[str, Any]) -> Pair:
        return Pair(seats, self.settings["vegetable"], dealt["cards"])

    def _rounds(self, pair: Pair) -> list[Round]:
        """A card that was still waiting for its answer counts in the end, or keeping would be overcounted."""
        if not pair.laid or self.status != "ended":
            return pair.rounds
        return [*pair.rounds, Round(pair.cards[len(pair.rounds)], "unanswered", 0, pair.laid_by, None)]

    def phone(self, student: Student) -> dict[str, Any]:
        if student.number not in self.places:
            return {}
        place, seat = self.places[student.number]
        pair = self.groups[place]
        drawing = pair.drawer == seat
        card = pair.cards[len(pair.rounds)] if drawing and pair.turn is not None else None
        # Two, as the other's next round may be over in a second.
        recent = [(count % 2 == seat, done) for count, done in enumerate(pair.rounds)][:-3:-1]
        # A latecomer first sees the rules, and not the rounds of the bot that had the seat.
        involved = any(student.number in (done.drawn_by, done.answered_by) for done in pair.rounds)
        last = [
            {
                "outcome": done.outcome,
                "own": own,
                # A card that was kept or believed stays a secret of whoever drew it.
                "card": done.card if own or done.outcome == "accuse" else None,
                "gain": done.gain if own else -done.gain,
            }
            for own, done in recent
            if involved
        ]
        return {
            "state": pair.state,
            "claim": pair.claim,
            "other": self.people(pair, projected=False)[1 - seat],
            "round": len(pair.rounds),
            "rounds": len(pair.cards),
            "score": pair.score(seat),
            "over": pair.turn is None,
            "drawing": drawing,
            "laid": pair.laid,
            "card": card,
            "payoffs": card and payoffs(card, pair.claim),
            "last": last,
        }

    def projector(self) -> dict[str, Any]:
        claim, rounds = (
            self.settings["vegetable"],
            [done for pair in self.groups for done in self._rounds(pair)],
        )
        solved = _solved(claim)
        # A false card is known by its value, and every true one by 0.
        drawn = [
            (d.card.value * (d.card.kind != claim), d.outcome) for d in rounds if self.counted(d.drawn_by)
        ]
        had, laid = Counter(v for v, _ in drawn), Counter(v for v, outcome in drawn if outcome != "keep")
        best = {card.value * (card.kind != claim): solved.lay[card] for card in DECK}
        answers = [d.outcome == "accuse" for d in rounds if self.counted(d.answered_by)]
        values = [*sorted(filter(None, best)), 0]
        names = {value: number(value) if value else phrase("live.duel.true") for value in values}
        told = self.told
        columns = [
            Column(
                names[v],
                Fraction(laid[v], had[v] or 1),
                best[v] if told else None,
                f"{laid[v]}/{had[v]}",
                "second" if v else "plain",
            )
            for v in values
        ]
        key = {
            "second": phrase("live.duel.lied"),
            "outlined": phrase("live.duel.equilibrium") if told else None,
        }
        share = percent(Fraction(sum(answers), len(answers))) if answers else "–"
        accused = figure("accused", phrase("live.duel.accused"), share) | {
            "rate": rate(sum(answers), len(answers))
        }
        if told:
            accused["rate"]["mark"] = float(solved.accuse_rate)
            accused["exact"] = phrase("live.duel.best", value=percent(solved.accuse_rate))
        head = [phrase("live.duel.axis"), phrase("live.duel.laid"), phrase("live.duel.equilibrium")]
        numbers = [(names[v], out_of(laid[v], had[v]), percent(best[v]) if told else "?") for v in values]
        return {
            "ask": self.title(),
            "told": told,
            "played": len(rounds),
            "planned": sum(len(pair.cards) for pair in self.groups),
            "waiting": [
                {
                    "group": place,
                    "state": pair.state,
                    "who": self.people(pair, projected=True)[pair.turn],
                    "round": len(pair.rounds),
                }
                for place, pair in enumerate(self.groups)
                if pair.turn is not None
            ],
            "result": {
                "chart": bars(columns, shares(), head[0], key=key),
                "figures": [accused],
                "table": table(head, numbers),
                "assumes": phrase("live.duel.assumes"),
            },
        }

    def rows(self) -> Iterable[Row]:
        for place, pair in enumerate(self.groups, 1):
            for count, (card, outcome, gain, drawn_by, answered_by) in enumerate(self._rounds(pair), 1):
                dealt: Row = {
                    "pair": place,
                    "round": count,
                    "claim": pair.claim,
                    "card": card,
                    "value": card.value,
                }
                dealt["true"] = int(card.kind == pair.claim)
                choice = "keep" if outcome == "keep" else "lay"
                yield dealt | {"student": drawn_by, "role": "draws", "choice": choice, "points": gain}
                if outcome in ("believe", "accuse"):
                    yield dealt | {
                        "student": answered_by,
                        "role": "answers",
                        "choice": outcome,
                        "points": -gain,
                    }

    def title(self) -> Words:
        return phrase("live.duel.ask", veg=vegetable(self.settings["vegetable"]))
