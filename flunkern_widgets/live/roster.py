"""Who is in a class, and who of them is connected."""

import hashlib
import re
import time
import unicodedata
from dataclasses import dataclass, field
from typing import Protocol

from ..common.errors import Refusal
from ..engine.names import MAX_NAME, clean_name
from ..protocol.screens.live import Classmate
from . import limits
from .store import Store

# Marks that turn the text around them, and fillers that look like nothing. Joiners stay: scripts need them.
_UNSEEN = re.compile(
    "[\u00ad\u061c\u115f\u1160\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\u2800\u3164\ufeff\uffa0]"
)


class Connection(Protocol):
    """A connected browser."""

    def wake(self) -> None:
        """Has it send its screen, which may have changed."""


class StudentConnection(Connection, Protocol):
    def dismiss(self, why: str) -> None:
        """Takes it out of the class. `why` is the key of the notice that it shows."""


@dataclass(eq=False)
class Student:
    number: int
    name: str
    token: str | None
    """The hash of their phone's secret. None once the teacher has released their place."""
    simulated: bool = False
    connections: list[StudentConnection] = field(default_factory=list)
    left_at: float = field(default_factory=time.monotonic)

    @property
    def present(self) -> bool:
        return self.simulated or bool(self.connections)


def read_nickname(typed: object) -> str:
    try:
        name = clean_name(_UNSEEN.sub("", typed) if isinstance(typed, str) else typed)
    except ValueError:
        raise Refusal("class.long_name", {"n": MAX_NAME}) from None
    if not any(unicodedata.category(letter)[0] in "LNPS" for letter in name):
        raise Refusal("class.no_name")
    return name


def hashed(token: object, code: str) -> str:
    """The class's code is hashed in, so that one phone cannot be traced across classes."""
    if not isinstance(token, str) or not re.fullmatch(r"[\w-]{16,128}", token, re.ASCII):
        raise Refusal("notice.malformed")
    return hashlib.sha256(f"{code}/{token}".encode()).hexdigest()


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


class Roster(dict[int, Student]):
    """By number, in the order of joining. A removed student's number is not given out again."""

    def __init__(self, store: Store, code: str, hide_names: bool) -> None:
        rows = store.students(code)
        kept = (
            Student(r["number"], r["name"], r["token"], r["simulated"] > 0) for r in rows if not r["removed"]
        )
        super().__init__((student.number, student) for student in kept)
        self._store, self._code, self._last = store, code, len(rows)
        self.hide_names = hide_names

    def holder(self, token: str) -> Student | None:
        return next((student for student in self.values() if student.token == token), None)

    def _named(self, name: str) -> Student | None:
        return next((student for student in self.values() if _folded(student.name) == _folded(name)), None)

    def join(self, typed: object, token: str, locked: bool) -> Student:
        name = read_nickname(typed)
        if (known := self._named(name)) and not (known.token or known.simulated):
            self._change(known, token=token)
            return known
        if locked:
            raise Refusal("class.locked")
        if known:
            raise Refusal("class.name_taken", {"who": name})
        if len(self) >= limits.STUDENTS:
            raise Refusal("class.full", {"n": limits.STUDENTS})
        number = self._last + 1
        self._store.add("students", room=self._code, number=number, name=name, token=token, simulated=False)
        self._last, self[number] = number, Student(number, name, token)
        return self[number]

    def _change(self, student: Student, **fields: object) -> None:
        self._store.change("students", {"room": self._code, "number": student.number}, **fields)
        vars(student).update(fields)

    def rename(self, student: Student, typed: object) -> None:
        name = read_nickname(typed)
        if self._named(name) not in (None, student):
            raise Refusal("teach.name_taken", {"who": name})
        self._change(student, name=name)
        self._store.checkpoint()

    def release(self, student: Student) -> None:
        """The next phone that gives their nickname takes their place."""
        self._change(student, token=None)

    def remove(self, student: Student) -> None:
        self._store.erase(self._code, student.number)
        self._change(student, name="", token=None, removed=True)
        del self[student.number]
        self._store.checkpoint()

    def shown(self, number: int, projected: bool) -> Classmate:
        student = self.get(number)
        name = "" if not student or (projected and self.hide_names) else student.name
        return {"number": number, "name": name, "away": not (student and student.present)}
