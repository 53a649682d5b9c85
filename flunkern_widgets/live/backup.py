"""Reading a backup, which is a copy of the file of classes. Restoring adds classes, and replaces none."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from ..common.errors import Refusal
from .activities import KINDS
from .codes import read_code
from .database import connect, is_whole, version_of
from .store import Store

MAX_BYTES = 1_000_000_000
_ROOM = ("code", "title", "created", "used", "simulated", "locked", "hide_names", "current")
_PARTS = {
    "students": ("number", "name", "token", "simulated", "removed"),
    "activities": ("number", "kind", "settings", "status"),
    "deeds": ("activity", "number", "deed"),
}
_TYPES: dict[str, type | tuple[type, ...]] = {
    **dict.fromkeys(("code", "title", "name", "kind", "settings", "status", "deed"), str),
    **dict.fromkeys(("created", "used"), float),
    "token": (str, type(None)),
    "current": (int, type(None)),
}
"""Every other column is a whole number."""
Rows = list[tuple[object, ...]]


class Saved(NamedTuple):
    """One class of a backup."""

    room: dict[str, object]
    parts: dict[str, Rows]

    def is_within(self, store: Store, code: str) -> bool:
        """Whether that class has all that this one has. A class only ever grows."""
        return all(len(rows) <= store.count(table, code) for table, rows in self.parts.items())

    def add_to(self, store: Store, code: str) -> None:
        with store.together():
            store.add("rooms", **{**self.room, "code": code}, open=False)
            for table, rows in self.parts.items():
                store.add_all(table, ("room", *_PARTS[table]), ((code, *row) for row in rows))
            if code != self.room["code"]:
                # A phone is known under one code only, so students get their places back by nickname.
                store.change("students", {"room": code}, token=None)


def _rows(db: sqlite3.Connection, table: str, columns: tuple[str, ...], code: str) -> Rows:
    sql = f"SELECT {', '.join(columns)} FROM {table} WHERE {'code' if table == 'rooms' else 'room'} = ?"
    rows, types = list(map(tuple, db.execute(sql, (code,)))), [_TYPES.get(name, int) for name in columns]
    if not all(all(map(isinstance, row, types)) for row in rows):
        raise Refusal("teach.backup_damaged")
    return rows


def read_class(path: Path, code: str) -> Saved:
    """Its deeds are checked when they are first needed, as all are."""
    try:
        with closing(connect(path, "immutable=1")) as db:
            (room,) = _rows(db, "rooms", _ROOM, code)
            saved = Saved(
                dict(zip(_ROOM, room, strict=True)),
                {table: _rows(db, table, columns, code) for table, columns in _PARTS.items()},
            )
    except (sqlite3.Error, ValueError):
        raise Refusal("teach.backup_damaged") from None
    students, activities = saved.parts["students"], saved.parts["activities"]
    numbered = all({row[0] for row in rows} == {*range(1, len(rows) + 1)} for rows in (students, activities))
    if not (code and code == read_code(code) and numbered and all(row[1] in KINDS for row in activities)):
        raise Refusal("teach.backup_damaged")
    return saved


def checked_codes(path: Path, name: str) -> list[str]:
    """Those of all its classes, or a refusal that says what is wrong with the file."""
    with path.open("rb") as file:
        if file.read(16) != b"SQLite format 3\0":
            raise Refusal("teach.no_backup")
    try:
        with closing(connect(path, "immutable=1")) as db:
            version = version_of(db, name)
            if not is_whole(db):
                raise Refusal("teach.backup_damaged")
            tables = {row[0] for row in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
            if tables and not (version and tables >= {"rooms", *_PARTS}):
                raise Refusal("teach.no_backup")
            codes = [row[0] for row in db.execute("SELECT code FROM rooms")] if tables else []
    except sqlite3.Error:
        raise Refusal("teach.backup_damaged") from None
    if not codes:
        raise Refusal("teach.backup_empty")
    for code in codes:
        read_class(path, code)
    return codes
