"""The tutorial on every phone, with a column for each chapter."""

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from ...common.checks import one_of
from ...common.errors import Refusal
from ...common.texts import Words
from ...course.words import phrase
from ...play.chapters import our_chapters
from ...play.tutorial import TutorialSession
from ...protocol.screens.live_student import TutorialOnPhone
from ...protocol.screens.paced import OpenCell
from ...protocol.screens.results import Mark
from ...protocol.session import Intent
from ..roster import Roster, Student
from .base import CHANCE, CsvRow, Deed
from .paced import Desk, Paced
from .rehearsal import skill

_STUCK_AFTER = 2


@dataclass(eq=False)
class TutorialDesk(Desk[TutorialSession]):
    kept: object = None
    """The session's snapshot."""
    done: dict[int, Mark] = field(default_factory=dict)
    misses: Counter[int] = field(default_factory=Counter)
    """By chapter."""
    in_a_row: tuple[int, int] = (0, 0)
    """A chapter, and the misses there since the last step forward."""
    shown: set[int] = field(default_factory=set)


class Tutorial(Paced[TutorialDesk]):
    kind = "tutorial"
    columns = ("chapter", "mark", "misses")

    def __init__(self, number: int, settings: Mapping[str, object], roster: Roster) -> None:
        super().__init__(number, settings, roster)
        # The last chapter is a game against bots, and a class has the tables for that.
        self._chapters = our_chapters()[:-1]
        self.begin([{"name": chapter.id, "title": chapter.title} for chapter in self._chapters])

    @classmethod
    def read_settings(cls, asked: Intent) -> Mapping[str, object]:
        return {}

    def new_desk(self, number: int, place: int) -> TutorialDesk:
        return TutorialDesk(number, place)

    def _session(self, desk: TutorialDesk) -> TutorialSession:
        if not desk.session:
            desk.session, desk.ahead = TutorialSession(self._chapters), None
            # A step that the tutorial no longer has costs only the place within its chapter.
            with suppress(ValueError):
                desk.session.restore(desk.kept)
        if desk.session.chapter is not self._chapters[desk.place]:
            desk.session.go(self._chapters[desk.place].id)
        return desk.session

    def use(self, desk: TutorialDesk, intent: Intent) -> Deed | None:
        kind, session = one_of("type", intent.get("type"), TutorialSession.intents), self._session(desk)
        before, asked = (session.chapter.id, session.index), session.waits_for in ("move", "answer")
        desk.session = None
        session.act({**intent, "type": kind})
        place = [chapter.id for chapter in self._chapters].index(session.chapter.id)
        if place != self.within(place):
            raise Refusal("join.not_open")
        stayed = before == (session.chapter.id, session.index)
        deed: Deed = {"by": desk.number, "place": place, "kept": session.snapshot(), "stayed": stayed}
        desk.ahead = session
        return deed | {
            "missed": asked and stayed and kind in ("move", "answer"),
            "shown": asked and not stayed and session.show_me and kind in ("move", "answer", "next"),
            "done": session.step is session.chapter.steps[-1],
        }

    def keep(self, desk: TutorialDesk, deed: Deed) -> None:
        place, desk.kept = desk.place, deed["kept"]
        desk.misses[place] += deed["missed"]
        earlier = desk.in_a_row[1] if deed["stayed"] and desk.in_a_row[0] == place else 0
        desk.in_a_row = place, earlier + deed["missed"]
        desk.shown |= {place} if deed["shown"] else set()
        if deed["done"]:
            desk.done.setdefault(place, "shown" if place in desk.shown else "right")

    def simulate(self, desk: TutorialDesk) -> Intent | None:
        session, sure = self._session(desk), CHANCE.random() < 0.4 + skill(desk.number)
        step = session.step
        match session.waits_for:
            case "answer":
                right = [option.wrong for option in step.options].index(None)
                return {
                    "do": {"type": "answer", "option": right if sure else CHANCE.randrange(len(step.options))}
                }
            case "move":
                move = step.move if sure else CHANCE.choice(session.screen()["scene"]["legal_moves"])
                return {"do": {"type": "move", "move": str(move)}}
            case "next" if desk.place == self.high and step is session.chapter.steps[-1]:
                return None
        return {"do": {"type": "next"}}

    def phone(self, student: Student) -> TutorialOnPhone:
        desk = self.desk(student.number)
        done = [self._chapters[place].id for place in desk.done]
        return {
            **self.on_phone(desk),
            "kind": "tutorial",
            "tutorial": self._session(desk).screen(),
            "done": done,
        }

    def cells(self, desk: TutorialDesk) -> list[list[Mark]]:
        return [
            [desk.done.get(p, "wrong" if desk.misses[p] else "untouched")] for p in range(len(self.steps))
        ]

    def waits(self, desk: TutorialDesk) -> bool:
        return desk.place == self.high and desk.place in desk.done

    def trouble(self, desk: TutorialDesk) -> Words | None:
        place, misses = desk.in_a_row
        return (
            phrase("live.need.misses", n=misses, chapter=place + 1)
            if place == desk.place and misses >= _STUCK_AFTER
            else None
        )

    def open_cell(self, desk: TutorialDesk, cell: OpenCell) -> OpenCell:
        says = phrase("live.misses", n=desk.misses[cell["place"]])
        return {
            **cell,
            "says": says,
            "tutorial": self._session(desk).screen() if cell["place"] == desk.place else None,
        }

    def rows(self) -> Iterable[CsvRow]:
        for desk in self.desks:
            for place, (mark,) in enumerate(self.cells(desk)) if desk.acts else ():
                yield {
                    "student": desk.number,
                    "chapter": self.steps[place]["title"],
                    "mark": mark,
                    "misses": desk.misses[place],
                }
