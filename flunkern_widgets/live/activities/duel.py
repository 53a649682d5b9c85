"""The duel in a class: pairs, their phones, and their decisions pooled."""

from collections.abc import Iterable

from ...common.checks import flag, one_of, whole_number
from ...common.texts import Words
from ...course.words import phrase, vegetable
from ...engine import VEGETABLES
from ...engine.cards import DECK
from ...odds.duels import payoffs
from ...protocol.screens.live_student import DuelOnPhone, PastRound, Unseated
from ...protocol.screens.live_teacher import DuelOnProjector
from ...protocol.session import Intent
from ..roster import Student
from .base import CHANCE, CsvRow, Deed
from .habits import habits
from .pair import Pair, Round
from .seated import PACES, Paced, Seated


class DuelSettings(Paced):
    vegetable: str
    rounds: int


class Duels(Seated[Pair]):
    kind = "duel"
    settings: DuelSettings
    size = 2
    _told = False
    columns = ("pair", "round", "role", "claim", "card", "value", "true", "choice", "points", "finished")

    @classmethod
    def read_settings(cls, asked: Intent) -> DuelSettings:
        return {
            "vegetable": one_of("vegetable", asked.get("vegetable", "tomato"), VEGETABLES),
            "rounds": whole_number("rounds", asked.get("rounds", 20), 2, 100),
            "speed": one_of("speed", asked.get("speed", "normal"), PACES),
        }

    def apply(self, deed: Deed) -> Iterable[int]:
        # What the class has seen stays, also when a latecomer starts a new pair.
        self._told = self._told or "told" in deed or ("open" in deed and self._all_finished)
        return () if "told" in deed else super().apply(deed)

    def steer(self, intent: Intent) -> Deed | None:
        if "told" not in intent:
            return super().steer(intent)
        return {"told": True} if flag("told", intent["told"]) else None

    @property
    def _all_finished(self) -> bool:
        return bool(self.groups) and all(pair.turn is None for pair in self.groups)

    @property
    def told(self) -> bool:
        """Whether the equilibrium is shown. By default not while pairs play, or they would copy it."""
        return self._told or self._all_finished or self.status == "ended"

    def _deal(self) -> Deed:
        return {"cards": CHANCE.choices(DECK, k=self.settings["rounds"])}

    def _group(self, seats: list[int | None], dealt: Deed) -> Pair:
        return Pair(seats, self.settings["vegetable"], dealt["cards"])

    def _rounds(self, pair: Pair) -> list[Round]:
        """Once the duel has ended, a laid but unanswered card counts too, or keeping would be overcounted."""
        if not pair.laid or self.status != "ended":
            return pair.rounds
        return [*pair.rounds, Round(pair.cards[len(pair.rounds)], "unanswered", 0, pair.laid_by, None)]

    def phone(self, student: Student) -> DuelOnPhone | Unseated:
        if student.number not in self.places:
            return {**self.heading(), "kind": "duel"}
        place, seat = self.places[student.number]
        pair = self.groups[place]
        drawing = pair.drawer == seat
        card = pair.cards[len(pair.rounds)] if drawing and pair.turn is not None else None
        # Two, as the other's next round may be over in a second.
        recent = [(count % 2 == seat, done) for count, done in enumerate(pair.rounds)][:-3:-1]
        last: list[PastRound] = [
            {
                "outcome": done.outcome,
                "own": own,
                # A card that was kept or believed stays a secret of whoever drew it.
                "card": done.card if own or done.outcome == "accuse" else None,
                "gain": done.gain if own else -done.gain,
                "stood_in": (own or done.outcome != "keep")
                and (done.drawn_by if own else done.answered_by) != student.number,
            }
            for own, done in recent
        ]
        return {
            **self.heading(),
            "kind": "duel",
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
            "payoffs": payoffs(card, pair.claim) if card else None,
            "last": last,
        }

    def projector(self) -> DuelOnProjector:
        rounds = [done for pair in self.groups for done in self._rounds(pair)]
        drawn = [(done.card, done.outcome != "keep") for done in rounds if self.counted(done.drawn_by)]
        accused = [done.outcome == "accuse" for done in rounds if self.counted(done.answered_by)]
        return {
            **self.titled(),
            "kind": "duel",
            "ask": self.title(),
            "told": self.told,
            "played": len(rounds),
            "planned": sum(len(pair.cards) for pair in self.groups),
            "waiting": [
                {
                    "group": place,
                    "state": pair.state,
                    "round": len(pair.rounds),
                    "who": self.people(pair, projected=True)[pair.turn],
                }
                for place, pair in enumerate(self.groups)
                if pair.turn is not None
            ],
            "result": habits(self.settings["vegetable"], drawn, accused, self.told),
        }

    def rows(self) -> Iterable[CsvRow]:
        for place, pair in enumerate(self.groups, 1):
            for count, (card, outcome, gain, drawn_by, answered_by) in enumerate(self._rounds(pair), 1):
                dealt: CsvRow = {
                    "pair": place,
                    "round": count,
                    "claim": pair.claim,
                    "card": card,
                    "value": card.value,
                    "finished": int(pair.turn is None),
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
            if pair.laid and self.status != "ended":
                # The card is still face down.
                where = {"pair": place, "round": len(pair.rounds) + 1, "claim": pair.claim, "finished": 0}
                yield {**where, "student": pair.laid_by, "role": "draws", "choice": "lay"}

    def title(self) -> Words:
        return phrase("live.duel.ask", veg=vegetable(self.settings["vegetable"]))
