"""The file of classes: copies of it, backups, and what goes wrong with it."""

import asyncio
import os
import shutil
import sqlite3
import tempfile
import threading
from contextlib import closing
from pathlib import Path

import pytest

from flunkern_widgets.app.stopping import console_handler
from flunkern_widgets.common.errors import Refusal
from flunkern_widgets.live import store

from ..helpers import DATA
from ..in_loop import run_in_loop
from .inside import Class, stored_class, until

PAGE = 4096


async def test_what_cannot_be_saved_does_not_happen(path, monkeypatch):
    db = sqlite3.connect(path, isolation_level=None)
    monkeypatch.setattr(sqlite3, "connect", lambda *_, **__: db)
    teacher = Class(path)
    ada = teacher.phone("Ada")
    teacher.start("draw")
    db.execute("PRAGMA query_only = 1")
    assert (ada.act().notice, ada.activity["hand"]) == ("class.unavailable", None)
    assert teacher.notice == "class.not_saved"
    db.execute("PRAGMA query_only = 0")
    assert len(ada.act().activity["hand"]) == 8
    assert teacher.notice is None


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ("PRAGMA user_version = 3", "newer"),
        ("CREATE TABLE recipes (name)", "no_store"),
        (None, "file_damaged"),
    ],
)
async def test_a_database_that_is_not_ours_is_named_and_left_alone(path, setup, cause):
    if setup:
        with closing(sqlite3.connect(path)) as db:
            db.execute(setup)
    else:
        path.write_text("Not a database at all. " * 20, encoding="utf-8")
    before = path.read_bytes()
    assert Class(path).phone(code="X").notice == "class.unavailable"
    notice = Class(path).screen["notice"]
    assert (notice["key"], notice["values"]["path"], path.read_bytes()) == (
        f"class.{cause}",
        str(path),
        before,
    )


async def test_a_second_server_is_told_that_the_classes_are_in_use(path):
    first = Class(path)
    assert Class(path).notice == "class.in_use"
    first.registry.close()
    assert Class(path, first.code).code == first.code


async def test_a_full_disk_is_named_to_the_teacher_and_no_path_to_a_phone(path, monkeypatch):
    db = sqlite3.connect(path, isolation_level=None)
    monkeypatch.setattr(sqlite3, "connect", lambda *_, **__: db)
    teacher = Class(path)
    db.execute("PRAGMA max_page_count = 1")
    refused = next(phone for phone in teacher.phones(100) if phone.notice)
    assert (refused.notice, teacher.notice) == ("class.unavailable", "class.disk_full")
    assert path.name not in f"{refused.screen} {refused.reply}"


@pytest.fixture
def unprivileged():
    """A folder, and a user whom its permissions bind."""
    root = os.geteuid() == 0
    os.setresuid(65534, 65534, 0) if root else None
    try:
        with tempfile.TemporaryDirectory() as folder:
            yield Path(folder)
    finally:
        os.setresuid(0, 0, 0) if root else None


@pytest.mark.skipif(os.name != "posix", reason="a folder's mode binds nobody on Windows")
@pytest.mark.parametrize("locked", ["an empty folder", "the folder", "the file"])
async def test_what_is_read_only_is_named_as_that(unprivileged, locked):
    path = unprivileged / "classes.sqlite"
    if locked != "an empty folder":
        Class(path).registry.close()
    (path if locked == "the file" else unprivileged).chmod(0o500)
    teacher = Class(path)
    assert teacher.notice == "class.read_only"
    for allowed in (unprivileged, *unprivileged.glob("*.sqlite")):
        allowed.chmod(0o700)
    assert teacher.send("create").screen["room"]


@pytest.mark.parametrize("soon", ["LULL", "AT_THE_LATEST"])
async def test_a_copy_of_the_file_alone_is_whole_while_the_server_runs(path, monkeypatch, soon):
    monkeypatch.setattr(store, "LULL", 600)
    monkeypatch.setattr(store, "AT_THE_LATEST", 600)
    monkeypatch.setattr(store, soon, 0.01)
    teacher = Class(path)
    teacher.phone("Ada")
    await until(lambda: not Path(f"{path}-wal").stat().st_size)
    copy = shutil.copy(path, path.with_name("copy"))
    assert [student["name"] for student in Class(copy, teacher.code).screen["students"]] == ["Ada"]


def spoil(path, table):
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (table,)).fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(b"\xff" * PAGE)


@pytest.mark.parametrize("crashed", [False, True])
async def test_a_damaged_file_is_named_still_read_and_never_written(path, crashed):
    running = Class(path, stored_class(path)).send("open", on=True)
    running.registry.close() if not crashed else None
    copy = path.with_stem("copy")
    files = [shutil.copy(f"{path}{ending}", f"{copy}{ending}") for ending in ("", "-wal")[: 1 + crashed]]
    spoil(copy, "deeds")
    before = [Path(file).read_bytes() for file in files]
    teacher = Class(copy, running.code)
    assert (teacher.notice, len(teacher.screen["activities"])) == ("class.file_damaged", 5)
    assert teacher.phone("Late").notice == "class.unavailable"
    assert teacher.send("hide_names", on=True).send("create").notice == "class.file_damaged"
    teacher.registry.close()
    assert [Path(file).read_bytes() for file in files] == before


def classes(teacher):
    return teacher.send("enter").screen["classes"]


async def restored(teacher, file):
    try:
        return (await teacher.registry.restore(file, file.name))["key"]
    except Refusal as refusal:
        return refusal.key


@pytest.fixture
def saved(path):
    """A backup of the frozen class, its code and its export."""

    async def back_up():
        original = path.with_name("original")
        teacher = Class(original, stored_class(original)).send("open", on=True)
        teacher.registry.back_up(file := path.with_name("backup.sqlite"))
        return file, teacher.code, teacher.files()

    return run_in_loop(back_up())


async def test_restoring_adds_what_is_missing_and_replaces_nothing(path, saved):
    file, code, exported = saved
    teacher = Class(path)
    assert await restored(teacher, file) == "teach.restored"
    assert {row["code"]: row["open"] for row in classes(teacher)} == {teacher.code: True, code: False}
    teacher.code = code
    assert teacher.files() == exported
    teacher.send("enter", code=code).send("open", on=True).phone("Since")
    assert teacher.phone(token="Kid 1").screen["me"]["number"] == 1
    assert await restored(teacher, file) == "teach.nothing_restored"
    assert teacher.screen["students"][-1]["name"] == "Since"


async def test_a_class_that_went_on_elsewhere_comes_back_once_beside_the_old_one(path):
    teacher, elsewhere = Class(path), path.with_name("elsewhere")
    teacher.registry.back_up(elsewhere)
    there = Class(elsewhere, teacher.code)
    there.phone("Ada")
    there.registry.close()
    assert [await restored(teacher, elsewhere) for _ in "12"] == ["teach.restored", "teach.nothing_restored"]
    (new,) = (row["code"] for row in classes(teacher) if row["code"] != teacher.code)
    teacher.send("enter", code=new).send("open", on=True)
    assert teacher.phone("Ada", code=new).screen["me"]["number"] == 1


@pytest.mark.parametrize("readable", [True, False])
async def test_restoring_sets_a_damaged_file_aside(path, saved, readable):
    file, code, _ = saved
    Class(path).registry.close()
    spoil(path, "students") if readable else path.write_bytes(b"\xff" * PAGE)
    before, teacher = path.read_bytes(), Class(path)
    assert await restored(teacher, file) == "teach.restored_afresh"
    assert ([row["code"] for row in classes(teacher)], teacher.notice) == ([code], None)
    assert path.with_name("classes-damaged-1.sqlite").read_bytes() == before


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda _: b"", "teach.no_backup"),
        (lambda _: (DATA / "record-v1.json").read_bytes(), "teach.no_backup"),
        (lambda whole: whole[:-PAGE], "teach.backup_damaged"),
        (lambda whole: whole[:100], "teach.backup_damaged"),
        ("PRAGMA user_version = 3", "class.newer"),
        ("DROP TABLE deeds", "teach.no_backup"),
        ("DELETE FROM rooms", "teach.backup_empty"),
        ("UPDATE rooms SET created = 'Monday'", "teach.backup_damaged"),
        ("UPDATE activities SET kind = 'dance'", "teach.backup_damaged"),
        ("DELETE FROM students WHERE number = 1", "teach.backup_damaged"),
    ],
)
async def test_a_file_that_is_no_sound_backup_says_why_and_adds_nothing(path, saved, change, cause):
    file, teacher = saved[0], Class(path)
    if callable(change):
        file.write_bytes(change(file.read_bytes()))
    else:
        with closing(sqlite3.connect(file)) as db, db:
            db.execute(change)
    assert (await restored(teacher, file), len(classes(teacher))) == (cause, 1)


async def test_a_closing_windows_console_waits_for_the_clean_up():
    asked, stopped = threading.Event(), threading.Event()
    handle, ctrl_c, close = console_handler(asked.set, stopped), 0, 2
    assert (handle(ctrl_c), asked.is_set()) == (False, False)
    closing_down = asyncio.create_task(asyncio.to_thread(handle, close))
    await until(asked.is_set)
    await asyncio.sleep(0.05)
    assert not closing_down.done()
    stopped.set()
    assert await closing_down
