"""A class with a long past. How long others wait for it is in benchmarks/classroom.py."""

import asyncio
import gc
import weakref

import pytest

from flunkern_widgets.live import export, history
from flunkern_widgets.live.store import Store
from flunkern_widgets.live.wording import Wording

from .inside import Class, stored_class, until


@pytest.fixture
def read(monkeypatch):
    """The activity of each deed that is read. They come one at a time, so that a short class is long."""
    monkeypatch.setattr(history, "DEEDS_AT_ONCE", 1)
    deeds, read = Store.deeds, []
    monkeypatch.setattr(Store, "deeds", lambda *asked: read.append(asked[2]) or deeds(*asked))
    return read


async def test_phones_load_nothing_of_a_closed_class_and_a_teacher_only_what_is_on_show(path, read):
    code = stored_class(path)
    other = Class(path)
    assert other.phone(code=code).notice == "class.wrong_code"
    assert other.phone(token="Kid 1", code=code).screen["stage"] == "over"
    assert not read
    other.send("enter", code=code)
    await until(lambda: not other.session.waiting)
    assert set(read) == {other.activity["number"]}


async def test_others_play_while_a_class_is_read_or_exported(path, read):
    code = stored_class(path)
    teacher = Class(path)
    ada = teacher.phone("Ada")
    teacher.start("draw").send("enter", code=code)
    assert teacher.session.waiting
    assert ada.act().activity["hand"]
    await until(lambda: not teacher.session.waiting)
    assert teacher.activity["kind"] == "tables"

    pieces = export.Export(teacher.session.room, "comma", Wording(), "en").everything()
    exporting = asyncio.create_task(export.gathered(pieces))
    while not exporting.done():
        read.clear()
        await asyncio.sleep(0)
        assert len(read) <= 1
    assert "moves.csv" in exporting.result()


async def test_a_class_leaves_memory_with_its_last_browser(path):
    teacher = Class(path, stored_class(path)).send("open", on=True)
    ada = teacher.phone(token="Kid 1")
    await until(lambda: not ada.session.waiting)
    room, activity = map(weakref.ref, (teacher.session.room, teacher.session.room.activity))
    teacher.send("enter")
    assert ada.activity
    ada.session.leave()
    await asyncio.sleep(0)
    gc.collect()
    assert (room(), activity()) == (None, None)
