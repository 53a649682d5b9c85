"""The classes on disk. Everything is written here before anyone is told that it has happened."""

import json
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypedDict

from ..common.errors import Refusal
from ..protocol.screens.live import Kind
from ..protocol.screens.live_teacher import ListedRoom, RoomRow

VERSION = 1
_SCHEMA = f"""
BEGIN;
CREATE TABLE rooms (
    code TEXT PRIMARY KEY, title TEXT NOT NULL, created REAL NOT NULL, used REAL NOT NULL,
    simulated INTEGER NOT NULL, open INTEGER NOT NULL DEFAULT 1, locked INTEGER NOT NULL DEFAULT 0,
    hide_names INTEGER NOT NULL DEFAULT 0, current INTEGER
);
CREATE TABLE students (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, number INTEGER NOT NULL, name TEXT NOT NULL,
    token TEXT, simulated INTEGER NOT NULL, removed INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (room, number)
);
CREATE TABLE activities (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, number INTEGER NOT NULL, kind TEXT NOT NULL,
    settings TEXT NOT NULL, status TEXT NOT NULL, PRIMARY KEY (room, number)
);
CREATE TABLE deeds (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, activity INTEGER NOT NULL, number INTEGER NOT NULL,
    deed TEXT NOT NULL, PRIMARY KEY (room, activity, number)
) WITHOUT ROWID;
PRAGMA user_version = {VERSION};
COMMIT;
"""


class StudentRow(TypedDict):
    number: int
    name: str
    token: str | None
    simulated: int
    removed: int


class ActivityRow(TypedDict):
    number: int
    kind: Kind
    settings: str
    """JSON."""
    status: str


class DeedRow(TypedDict):
    number: int
    deed: str
    """JSON."""


class Store:
    """The names of tables and columns come from our code alone, and every value is bound."""

    def __init__(self, path: Path) -> None:
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.touch(mode=0o600)
            self._db = sqlite3.connect(path, timeout=0, isolation_level=None)
        except (OSError, sqlite3.Error) as error:
            raise Refusal("class.no_store", {"path": str(path), "cause": str(error)}) from None
        try:
            self._open(path)
        except Refusal:
            self._db.close()
            raise

    def _open(self, path: Path) -> None:
        db = self._db
        db.row_factory = sqlite3.Row
        try:
            # Two servers with one room would each play its bots, so the second is kept out.
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
            version = db.execute("PRAGMA user_version").fetchone()[0]
            if version > VERSION:
                raise Refusal("class.newer", {"path": str(path), "version": version, "known": VERSION})
            if not version and db.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]:
                raise sqlite3.DatabaseError("not a database of classes")
            # A commit outlives the process without waiting for the disk, which would hold every room up.
            for setting in (
                "journal_mode = WAL",
                "synchronous = NORMAL",
                "foreign_keys = 1",
                "secure_delete = 1",
            ):
                db.execute(f"PRAGMA {setting}")
            db.executescript("BEGIN IMMEDIATE; COMMIT" if version else _SCHEMA)
        except sqlite3.Error as error:
            key = "class.in_use" if "locked" in str(error) else "class.no_store"
            raise Refusal(key, {"path": str(path), "cause": str(error)}) from None

    def _run(self, sql: str, *values: object) -> list[Any]:
        """Each row is a dict by column."""
        bound = [json.dumps(value) if isinstance(value, dict) else value for value in values]
        try:
            return [dict(row) for row in self._db.execute(sql, bound)]
        except sqlite3.Error as error:
            raise Refusal("class.not_saved", {"cause": str(error)}) from None

    @contextmanager
    def together(self) -> Iterator[None]:
        self._run("BEGIN")
        try:
            yield
            self._run("COMMIT")
        finally:
            self._db.rollback()

    def add(self, table: str, **row: object) -> None:
        self._run(
            f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})", *row.values()
        )

    def change(self, table: str, which: Mapping[str, object], **fields: object) -> None:
        sets, tests = ([f"{name} = ?" for name in names] for names in (fields, which))
        sql = f"UPDATE {table} SET {', '.join(sets)} WHERE {' AND '.join(tests)}"
        self._run(sql, *fields.values(), *which.values())

    def room(self, code: str) -> RoomRow | None:
        return next(iter(self._run("SELECT * FROM rooms WHERE code = ?", code)), None)

    def rooms(self) -> list[ListedRoom]:
        count = "SELECT count(*) FROM students WHERE room = code AND NOT removed"
        return self._run(f"SELECT *, ({count}) AS students FROM rooms ORDER BY created DESC")

    def students(self, code: str) -> list[StudentRow]:
        return self._run("SELECT * FROM students WHERE room = ? ORDER BY number", code)

    def activities(self, code: str) -> list[ActivityRow]:
        return self._run("SELECT * FROM activities WHERE room = ? ORDER BY number", code)

    def deeds(self, code: str, activity: int, first: int, count: int) -> list[DeedRow]:
        which = "room = ? AND activity = ? AND number >= ?"
        sql = f"SELECT number, deed FROM deeds WHERE {which} ORDER BY number LIMIT ?"
        return self._run(sql, code, activity, first, count)

    def delete(self, code: str) -> None:
        self._run("DELETE FROM rooms WHERE code = ?", code)
        self.scrub()

    def scrub(self) -> None:
        """Empties the write-ahead log, where a deleted name would stay readable."""
        self._run("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._db.close()
