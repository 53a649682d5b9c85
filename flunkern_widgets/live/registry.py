"""All the classes of one server. The database is opened when it is first needed."""

import time
from pathlib import Path
from weakref import WeakValueDictionary

from ..common.errors import Refusal
from ..protocol.screens.live_teacher import ListedRoom, RoomRow
from . import limits
from .codes import WrongCodes, new_code
from .room import Room
from .store import Store

SIMULATED_STUDENTS = 24
CLOSE_AFTER = 24 * 3600


class Registry:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._opened: Store | None = None
        self._rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        """A class leaves memory with the last browser in it."""
        self.wrong_codes = WrongCodes()
        self.sockets = 0

    @property
    def _store(self) -> Store:
        self._opened = self._opened or Store(self._path)
        return self._opened

    def find(self, code: str) -> Room | None:
        """This reads the roster, and no activity."""
        room = self._rooms.get(code)
        if not room and (row := self._store.room(code)):
            room = self._rooms[code] = Room(self._store, row)
        if room and _expired(room.row):
            room.change(open=False)
        return room

    def classes(self) -> list[ListedRoom]:
        return [{**row, "open": row["open"] and not _expired(row)} for row in self._store.rooms()]

    def check_capacity(self) -> None:
        if sum(row["open"] for row in self.classes()) >= limits.OPEN_ROOMS:
            raise Refusal("class.many_open", {"n": limits.OPEN_ROOMS})

    def create(self, title: str, simulated: bool) -> Room:
        self.check_capacity()
        taken = {row["code"] for row in self._store.rooms()}
        if len(taken) >= limits.STORED_ROOMS:
            raise Refusal("class.many_stored", {"n": limits.STORED_ROOMS})
        code, now = next(code for code in iter(new_code, None) if code not in taken), time.time()
        with self._store.together():
            self._store.add("rooms", code=code, title=title, created=now, used=now, simulated=simulated)
            for number in range(1, SIMULATED_STUDENTS * simulated + 1):
                self._store.add("students", room=code, number=number, name="", simulated=True)
        room = self.find(code)
        assert room
        return room

    def delete(self, code: str) -> None:
        self._store.delete(code)
        if room := self._rooms.pop(code, None):
            room.abandon()

    def close(self) -> None:
        for room in self._rooms.values():
            room.stop()
        if self._opened:
            self._opened.close()


def _expired(row: RoomRow) -> bool:
    """A class that is left open closes after a while, so that an old code lets nobody in."""
    return bool(row["open"]) and time.time() - row["used"] > CLOSE_AFTER
