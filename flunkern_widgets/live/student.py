"""One student's browser: messages in, and a screen with only what that student may see."""

from collections.abc import Callable
from contextlib import suppress

from ..common.errors import Refusal
from ..engine.names import MAX_NAME
from ..protocol.screens.live_student import ClassFound, StudentScreen
from ..protocol.session import Intent, Session
from .codes import read_code
from .registry import Registry
from .room import Room
from .roster import Student, hashed


class StudentSession(Session):
    def __init__(self, registry: Registry, address: str, wake: Callable[[], None]) -> None:
        super().__init__()
        self._registry, self._address, self._wake = registry, address, wake
        self._room: Room | None = None
        self.student: Student | None = None
        self._refused_in: int | None = None
        """The activity in which the notice arose. It is not shown in any other."""

    def wake(self) -> None:
        self._wake()

    def complain(self, error: ValueError) -> None:
        super().complain(error)
        self._refused_in = self._room.row["current"] if self._room else None

    def dismiss(self, why: str) -> None:
        self.leave()
        self.tell(why)
        self.wake()

    def act(self, intent: Intent) -> None:
        room, student = self._room, self.student
        match intent.get("type"):
            case "hello":
                self._notice = None
                self._hello(intent)
            case "act":
                # A tap that crosses with a pause or a removal needs no word: the screen tells of those.
                if room and student and room.running and intent.get("activity") == room.row["current"]:
                    self._notice = None
                    room.do(room.running.act(student, intent))
            case _:
                raise Refusal("class.malformed")

    def _hello(self, intent: Intent) -> None:
        self.leave()
        code, wrong = read_code(intent.get("code")), self._registry.wrong_codes
        token = hashed(intent.get("token"), code)
        try:
            room = self._registry.find(code)
        except Refusal:
            # The cause names a path on the teacher's computer.
            raise Refusal("class.unavailable") from None
        student = room.roster.holder(token) if room else None
        if not student and wrong.exceeded(self._address):
            raise Refusal("class.many_codes")
        if not room or not (student or room.row["open"]):
            wrong.add(self._address)
            raise Refusal("class.wrong_code")
        self._room = room
        if not student and "name" in intent:
            student = room.roster.join(intent["name"], token, bool(room.row["locked"]))
        if student:
            self.student = student
            room.connect(student, self)

    def leave(self) -> None:
        room, student = self._room, self.student
        self._room = self.student = None
        if room and student:
            with suppress(Refusal):
                room.disconnect(student, self)

    def screen(self) -> StudentScreen:
        room, student = self._room, self.student
        if not room:
            return {"stage": "code", "notice": self._notice}
        found: ClassFound = {
            "notice": self._notice if not student or self._refused_in == room.row["current"] else None,
            "code": room.code,
            "title": room.row["title"],
            "simulated": bool(room.row["simulated"]),
            "max_name": MAX_NAME,
        }
        if not room.row["open"]:
            return {**found, "stage": "over"}
        if not student:
            return {**found, "stage": "name", "locked": bool(room.row["locked"])}
        return {
            **found,
            "stage": "in",
            "me": room.roster.shown(student.number, projected=False),
            "hidden": room.roster.hide_names,
            "activity": room.activity.phone(student) if room.activity else None,
        }
