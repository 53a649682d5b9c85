"""A student's lessons in a class, as the data of a hand-in."""

import json
from collections.abc import Iterable, Iterator

from ..course.markbook.handins import FORMAT, VERSION
from ..protocol.screens.lesson import Progress
from . import history
from .activities.lesson import Lesson
from .room import Room
from .roster import Student


def lessons_of(room: Room, student: Student) -> Iterator[Progress | None]:
    """From their own deeds alone, so that it is quick, and cannot hold anyone else's."""
    for number, stored in list(room.activities.items()):
        if stored["kind"] == Lesson.kind and isinstance(lesson := history.begin(stored, room.roster), Lesson):
            with history.blaming(number):
                for done in room.store.deeds_by(room.code, number, student.number):
                    lesson.apply(json.loads(done["deed"]))
            yield lesson.progress(student.number)


def hand_in(student: Student, name: str, lessons: Iterable[Progress | None]) -> dict[str, object]:
    course = {"format": FORMAT, "version": VERSION, "name": name, "lessons": list(filter(None, lessons))}
    return {**course, "simulated": True} if student.simulated else course
