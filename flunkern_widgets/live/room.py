"""One class: its roster and activities. A change is stored, then made, and then shown."""

import asyncio
import json
import time
from collections.abc import Hashable, Iterable, Mapping
from typing import Any, TypedDict, Unpack

from ..common.errors import Refusal
from ..protocol.screens.live_teacher import RoomRow
from ..protocol.session import Intent
from . import limits
from .activities import KINDS
from .activities.base import Activity, Deed
from .roster import Connection, Roster, Student, StudentConnection
from .store import Store

# Seconds.
_RETRY_AFTER, _TICK = 5, 0.002


class RoomChanges(TypedDict, total=False):
    used: float
    open: bool
    locked: bool
    hide_names: bool
    current: int | None


class Room:
    def __init__(self, store: Store, row: RoomRow) -> None:
        self._store, self.row = store, row
        self.code = row["code"]
        self.roster = Roster(store, self.code, bool(row["hide_names"]))
        self.activities: dict[int, Activity] = {}
        self.teachers: list[Connection] = []
        self.deleted = self._stopped = False
        self._thinking: dict[tuple[Activity, Hashable], asyncio.Task[None]] = {}
        for stored in store.activities(self.code):
            activity = KINDS[stored["kind"]](stored["number"], json.loads(stored["settings"]), self.roster)
            activity.status = stored["status"]
            self.activities[activity.number] = activity
        for done in store.deeds(self.code):
            activity = self.activities[done["activity"]]
            activity.apply(json.loads(done["deed"]))
            activity.deeds += 1

    @property
    def activity(self) -> Activity | None:
        current = self.row["current"]
        return None if current is None else self.activities.get(current)

    @property
    def running(self) -> Activity | None:
        activity = self.activity
        return activity if activity and activity.status == "running" and self.row["open"] else None

    def _write(self, fields: RoomChanges) -> None:
        # `used` is also the teacher's state number, so it grows even if the clock does not.
        fields["used"] = max(time.time(), self.row["used"] + _TICK)
        self._store.change("rooms", {"code": self.code}, **fields)
        self.row = {**self.row, **fields}

    def change(self, **fields: Unpack[RoomChanges]) -> None:
        self._write(fields)
        self.roster.hide_names = bool(self.row["hide_names"])
        self.update(self.roster)

    def touch(self) -> None:
        """Notes that the class is in use, so that it does not expire."""
        self._write({})
        self.update()

    def set_status(self, status: str) -> None:
        activity = self.activity
        if activity and activity.status not in (status, "ended"):
            self._store.change(
                "activities", {"room": self.code, "number": self.row["current"]}, status=status
            )
            activity.status = status
            self.change()

    def turn_to(self, number: int | None) -> None:
        """What was running is paused, and can be taken up again."""
        if number != self.row["current"]:
            self.set_status("paused")
            self.change(current=number)

    def start(self, kind: str, asked: Intent) -> None:
        number = len(self.activities) + 1
        if number > limits.ACTIVITIES:
            raise Refusal("class.many_activities", {"n": limits.ACTIVITIES})
        settings = _as_stored(KINDS[kind].read_settings(asked))
        for earlier, activity in self.activities.items():
            # Asking a question again looks at its answers, and does not throw them away.
            if kind == "ask" and activity.settings == settings and activity.status != "ended":
                self.turn_to(earlier)
                self.set_status("running")
                return
        # What cannot be built must not be stored, or the class would never open again.
        built = KINDS[kind](number, settings, self.roster)
        self._store.add(
            "activities", room=self.code, number=number, kind=kind, settings=settings, status="running"
        )
        self.activities[number] = built
        self.turn_to(number)

    def _do(self, activity: Activity, deed: Deed) -> Iterable[int]:
        where = {"room": self.code, "activity": self.row["current"], "number": activity.deeds}
        self._store.add("deeds", **where, deed=deed)
        activity.deeds += 1
        return activity.apply(_as_stored(deed))

    def do(self, deed: Deed | None) -> None:
        """Stores the deed, applies it to the current activity, and updates the screens."""
        self.update(self._do(self.activity, deed) if deed and self.activity else ())

    def update(self, changed: Iterable[int] = ()) -> None:
        """Seats whoever waits, schedules the bots, and wakes the teachers and the `changed` students."""
        concerned, activity = set(changed), self.running
        try:
            while activity and (deed := activity.arrange()):
                concerned.update(self._do(activity, deed))
        finally:
            self._schedule()
            connections = (
                connection
                for number in concerned & self.roster.keys()
                for connection in self.roster[number].connections
            )
            for connection in (*connections, *self.teachers):
                connection.wake()

    def _schedule(self) -> None:
        activity = None if self._stopped else self.running
        due = {(activity, key): delay for key, delay in activity.due().items()} if activity else {}
        for stale in self._thinking.keys() - due.keys():
            self._thinking.pop(stale).cancel()
        for job in due.keys() - self._thinking.keys():
            self._thinking[job] = asyncio.create_task(self._think(job, due[job]))

    async def _think(self, job: tuple[Activity, Hashable], delay: float) -> None:
        """Cancelled as soon as it is no longer due, so a deed that gets through is never stale."""
        activity, key = job
        await asyncio.sleep(delay)
        deed = await asyncio.to_thread(activity.think(key))
        while True:
            try:
                self.do(deed)
                return
            except Refusal:
                await asyncio.sleep(_RETRY_AFTER)

    def connect(self, student: Student, connection: StudentConnection) -> None:
        student.connections.append(connection)
        # The oldest is most likely a connection that broke unnoticed.
        if len(student.connections) > limits.SOCKETS_OF_A_STUDENT:
            student.connections[0].dismiss("class.many_tabs")
        self.update(self._neighbours(student))

    def disconnect(self, student: Student, connection: StudentConnection) -> None:
        student.connections.remove(connection)
        student.left_at = time.monotonic()
        self.update(self._neighbours(student))

    def _neighbours(self, student: Student) -> Iterable[int]:
        return self.activity.neighbours(student) if self.activity else ()

    def stop(self) -> None:
        """Stops the bots for a shutdown. No screen changes, as the class goes on after a restart."""
        self._stopped = True
        self._schedule()

    def abandon(self) -> None:
        self.deleted, self.row["open"] = True, False
        self.update(self.roster)


def _as_stored(data: Mapping[str, object]) -> dict[str, Any]:
    """A copy through JSON, so that an activity gets the same data now as after a restart."""
    copy: dict[str, Any] = json.loads(json.dumps(data))
    return copy
