"""Real games at small tables, each hand on its own phone."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from ...common.checks import one_of, whole_number
from ...common.errors import Refusal
from ...engine import Accusation, Record
from ...engine.deal import HAND_SIZE
from ...engine.events import plain
from ...play.scene import scene_of
from ...protocol.session import Intent
from ..roster import Roster, Student
from .base import CHANCE, Deed, Row
from .debrief import debrief
from .games import Played, Table
from .seated import PACES, Seated

SIZES = range(3, 7)
# More than once round the table. The log is most of what a move costs to send.
_LOG_LENGTH = 8


class Tables(Seated[Table]):
    columns = (
        "table", "game", "move_number", "seat", "move", "claim", "card", "lie", "held_true_card",
        "could_accuse", "top_was_lie", "verdict", "penalty",
    )  # fmt: skip

    def __init__(self, settings: Mapping[str, Any], roster: Roster) -> None:
        super().__init__(settings, roster)
        self.size = settings["size"]
        self.spotlight: int | None = None
        self._debrief: tuple[object, dict[str, Any] | None] = None, None

    @classmethod
    def read_settings(cls, asked: Intent) -> dict[str, Any]:
        return {
            "size": whole_number("size", asked.get("size", 4), SIZES[0], SIZES[-1]),
            "hand_size": whole_number("hand_size", asked.get("hand_size", HAND_SIZE), 1, HAND_SIZE),
            "speed": one_of("speed", asked.get("speed", "normal"), PACES),
        }

    def _deal(self) -> dict[str, Any]:
        return {"seed": CHANCE.getrandbits(53)}

    def _group(self, seats: list[int | None], dealt: Mapping[str, Any]) -> Table:
        return Table(seats, self.settings["hand_size"], dealt["seed"])

    def apply(self, deed: Deed) -> Iterable[int]:
        if "spotlight" in deed:
            self.spotlight = deed["spotlight"]
            return ()
        if "again" not in deed and "seed" not in deed:
            return super().apply(deed)
        table = self.groups[deed["group"]]
        if "again" in deed:
            table.again.add(deed["again"])
        else:
            table.deal(deed["seed"])
            table.state += 1
        return self._members(table)

    def _undecided(self, table: Table) -> list[Student]:
        """Who has not asked for another game."""
        members = (self.roster[n] for n in self._members(table) if n in self.roster and n not in table.again)
        return [student for student in members if not student.simulated]

    def due(self) -> dict[Hashable, float]:
        due = super().due()
        for place, table in enumerate(self.groups):
            undecided = self._undecided(table) if table.again and self._present(table) else []
            if undecided and not any(student.present for student in undecided):
                due[place, table.state, "deal"] = max(map(self._grace_left, undecided))
        return due

    def think(self, key: Any) -> Callable[[], Deed]:
        return (lambda: {"group": key[0], **self._deal()}) if key[2] == "deal" else super().think(key)

    def arrange(self) -> Deed | None:
        for place, table in enumerate(self.groups):
            if table.again and not self._undecided(table):
                return {"group": place, **self._deal()}
        return super().arrange()

    def act(self, student: Student, intent: Intent) -> Deed | None:
        if intent.get("move") != "again" or not self.done(student):
            return super().act(student, intent)
        place = self.places[student.number][0]
        table = self.groups[place]
        fresh = intent.get("state") == table.state and student.number not in table.again
        return {"group": place, "again": student.number} if fresh else None

    def steer(self, intent: Intent) -> Deed | None:
        if "spotlight" in intent:
            shown = intent["spotlight"]
            return {
                "spotlight": None if shown is None else self.groups.index(self._chosen(intent, "spotlight"))
            }
        if "deal" in intent:
            table = self._chosen(intent, "deal")
            fresh = table.turn is None and self.status != "ended"
            return {"group": self.groups.index(table), **self._deal()} if fresh else None
        return super().steer(intent)

    def _scene(self, place: int, seat: int | None) -> dict[str, Any]:
        table = self.groups[place]
        view = table.game.view(seat)
        return {
            "table": place,
            "state": table.state,
            "game": len(table.games),
            "over": table.turn is None,
            "people": self.people(table, projected=seat is None),
            "scene": scene_of(
                view if table.turn is not None else view._replace(legal_moves=()), (), _LOG_LENGTH
            ),
        }

    def phone(self, student: Student) -> dict[str, Any]:
        if student.number not in self.places:
            return {}
        place, seat = self.places[student.number]
        return self._scene(place, seat) | {
            "again": student.number in self.groups[place].again,
            "stood_in": self.stood_in[student.number],
        }

    def _glance(self, table: Table) -> dict[str, Any]:
        view = table.game.view(None)
        return {
            "state": table.state,
            "people": self.people(table, projected=True),
            "turn": table.turn,
            "moves": len(view.history),
            "finished": [place for place, played in enumerate(table.games) if self._told(played)],
            **{name: plain(getattr(view, name)) for name in ("hand_sizes", "claim", "result")},
        }

    def _told(self, played: Played) -> bool:
        """What was really laid comes out only when nobody can play on."""
        return played.over or self.status == "ended"

    def _finished(self) -> Iterator[tuple[int, int, Played]]:
        for place, table in enumerate(self.groups):
            yield from (
                (place, count, played) for count, played in enumerate(table.games) if self._told(played)
            )

    def projector(self) -> dict[str, Any]:
        games = [played for *_, played in self._finished()]
        if self._debrief[0] != (basis := (len(games), tuple(self.roster))):
            moments = [moment for played in games for moment in played.moments if self.counted(moment.by)]
            self._debrief = basis, debrief(moments, len(games)) if moments else None
        return {
            "tables": [self._glance(table) for table in self.groups],
            "spotlight": None if self.spotlight is None else self._scene(self.spotlight, None),
            "debrief": self._debrief[1],
        }

    def record(self, place: object, count: object, unnamed: Callable[[int], str]) -> Record:
        table = self._chosen({"table": place}, "table")
        played = table.games[whole_number("game", count, 0, len(table.games) - 1)]
        if not self._told(played):
            raise Refusal("class.still_playing")
        people = self.people(table, projected=True, seats=played.seats)
        names = ["" if "bot" in person else person["name"] or unnamed(person["number"]) for person in people]
        return replace(played.game.record(names), bots=tuple(person.get("bot", "") for person in people))

    def records(self, unnamed: Callable[[int], str]) -> Iterator[tuple[int, int, Record]]:
        return ((place + 1, n + 1, self.record(place, n, unnamed)) for place, n, _ in self._finished())

    def rows(self) -> Iterable[Row]:
        for place, count, played in self._finished():
            events = played.game.view(None).history
            for number, (moment, event) in enumerate(zip(played.moments, events, strict=True), 1):
                judged = (
                    {"verdict": event.verdict, "penalty": event.count}
                    if isinstance(event, Accusation)
                    else {}
                )
                where = {"table": place + 1, "game": count + 1, "move_number": number, "seat": event.seat}
                yield {**where, **moment.row(), **judged}
