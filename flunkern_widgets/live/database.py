"""The file of classes: its tables, opening it, and the true cause when it fails."""

import errno
import os
import re
import sqlite3
from contextlib import ExitStack, closing, suppress
from itertools import count
from pathlib import Path

from ..common.errors import Refusal

VERSION = 2
"""It has the tables of version 1, whose Flunkern does not know lessons or the tutorial as activities."""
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
_MIGRATION = f"BEGIN IMMEDIATE; PRAGMA user_version = {VERSION}; COMMIT"
DAMAGED = "class.file_damaged"
_CAUSES = {
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
    sqlite3.SQLITE_FULL: "class.disk_full",
    sqlite3.SQLITE_BUSY: "class.in_use",
    sqlite3.SQLITE_LOCKED: "class.in_use",
}


def cause(error: OSError | sqlite3.Error, path: Path, otherwise: str) -> Refusal:
    """`otherwise` is the key for a failure that has no known cause."""
    key = _system_cause(error) if isinstance(error, OSError) else _sqlite_cause(error)
    return Refusal(key or _tried(path) or otherwise, {"path": str(path), "cause": str(error)})


def _sqlite_cause(error: sqlite3.Error) -> str | None:
    return _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)


def _system_cause(error: OSError) -> str | None:
    if isinstance(error, PermissionError) or error.errno == errno.EROFS:
        return "class.read_only"
    return "class.disk_full" if error.errno in (errno.ENOSPC, errno.EDQUOT) else None


def _tried(path: Path) -> str | None:
    """SQLite calls much a "disk I/O error". The system says more, if we write a file of our own."""
    probe = path.with_name(f".{path.name}.probe")
    try:
        probe.write_bytes(b"?")
    except OSError as error:
        return _system_cause(error)
    finally:
        with suppress(OSError):
            probe.unlink()
    # Not by opening it: closing it again would release SQLite's lock.
    return "class.read_only" if path.exists() and not os.access(path, os.W_OK) else None


def beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def connect(path: Path, options: str = "") -> sqlite3.Connection:
    # SQLite takes the server of a Windows share only as a part of the path.
    address = re.sub("^file://(?!/)", "file:////", path.absolute().as_uri())
    db = sqlite3.connect(f"{address}?{options}", uri=True, timeout=0, isolation_level=None)
    db.row_factory = sqlite3.Row
    return db


def version_of(db: sqlite3.Connection, name: object) -> int:
    """0 for a database that is not yet, or not at all, one of classes."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise Refusal("class.newer", {"path": str(name), "version": version, "known": VERSION})
    return version


def is_whole(db: sqlite3.Connection) -> bool:
    try:
        return bool(db.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok")
    except sqlite3.DatabaseError as error:
        if _sqlite_cause(error) != DAMAGED:
            raise
        return False


def open_classes(path: Path) -> tuple[sqlite3.Connection, bool]:
    """The connection, and whether the file is whole. Through that of a damaged file nothing is written."""
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with suppress(FileExistsError):
            path.touch(mode=0o600, exist_ok=False)
        if damaged := _damaged_with_a_log(path):
            return damaged, False
        with ExitStack() as unless_opened:
            db = unless_opened.enter_context(closing(connect(path)))
            whole = _prepare(db, path)
            unless_opened.pop_all()
        return db, whole
    except (OSError, sqlite3.Error) as error:
        raise cause(error, path, "class.no_store") from None


def _damaged_with_a_log(path: Path) -> sqlite3.Connection | None:
    """After a crash. A connection that may write would copy the log into the damaged file as it closes."""
    log = beside(path, "-wal")
    if log.exists() and log.stat().st_size:
        db = connect(path, "mode=ro")
        # Any other fault shows when the file is opened in earnest.
        with suppress(sqlite3.Error):
            if not is_whole(db):
                return db
        db.close()
    return None


def _prepare(db: sqlite3.Connection, path: Path) -> bool:
    # Two servers with one room would each play its bots, so the second is kept out.
    db.execute("PRAGMA locking_mode = EXCLUSIVE")
    version = version_of(db, path)
    if not is_whole(db):
        return False
    if not version and db.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]:
        raise sqlite3.DatabaseError("not a database of classes")
    # A commit outlives the process without waiting for the disk, which would hold every room up.
    for setting in ("journal_mode = WAL", "synchronous = NORMAL", "foreign_keys = 1", "secure_delete = 1"):
        db.execute(f"PRAGMA {setting}")
    db.executescript(_MIGRATION if version == 1 else "BEGIN IMMEDIATE; COMMIT" if version else _SCHEMA)
    db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    beside(path, "-shm").unlink(missing_ok=True)
    return True


def set_aside(path: Path) -> Path:
    """Gives a damaged file and its log another name, which it returns."""
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    try:
        for ending in ("", "-wal", "-shm"):
            with suppress(FileNotFoundError):
                beside(path, ending).rename(beside(aside, ending))
    except OSError as error:
        raise cause(error, path, "class.no_store") from None
    return aside
