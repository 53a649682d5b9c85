"""What an export holds, and in which words."""

import re
import sqlite3
from contextlib import closing
from random import Random

import pytest

from flunkern_widgets import Record
from flunkern_widgets.common.texts import languages

from ..helpers import DATA
from .inside import Class, play_out, read_rows, stored_class

HIDDEN = ("card", "lie", "held_true_card", "could_accuse", "top_was_lie")


def mover(phones):
    return next(phone for phone in phones if phone.activity["scene"]["legal_moves"])


async def test_a_running_game_is_exported_as_unfinished_and_without_its_cards(path):
    teacher = Class(path)
    phones = teacher.phones(6)
    teacher.start("tables", size=3, hand_size=2)
    done, running = ([phone for phone in phones if phone.activity["table"] == n] for n in (0, 1))
    await play_out(done, Random(1))
    mover(running).act(move="play reverse as tomato")
    mover(running).act(move="play bomb")
    teacher.send("open", on=False)

    moves = teacher.rows("moves")
    assert {(row["table"], row["finished"]) for row in moves} == {("1", "1"), ("2", "0")}
    face_up, face_down = moves[-2:]
    assert (face_up["card"], face_down["claim"]) == ("reverse", "tomato")
    assert {face_down[column] for column in HIDDEN} == {""}
    seats = teacher.rows("unfinished")
    assert {row["nickname"] for row in seats} == {phone.session.student.name for phone in running}
    assert sorted((row["moves"], row["cards_left"]) for row in seats) == [("0", "6"), ("1", "5"), ("1", "5")]
    assert [file for file in teacher.files() if "games" in file] == ["games/activity-1-table-1-game-1.json"]

    last = teacher.status("ended").rows("moves")[-1]
    assert (last["card"], last["finished"]) == ("bomb", "0")
    record = Record.loads(teacher.files()["games/activity-1-table-2-game-1.json"])
    assert (len(record.moves), record.simulated) == (2, False)


@pytest.mark.parametrize("lang", languages()[1:])
async def test_a_translated_export_has_no_english_and_the_english_files_beside_it(path, lang):
    teacher = Class(path, stored_class(path))
    english, files = teacher.files(), teacher.files(lang)
    sheets = {file: content for file, content in english.items() if file.endswith(".csv")}
    assert sheets.items() <= files.items()
    translated = [read_rows(content) for file, content in files.items() if file not in english]
    assert [len(rows) for rows in translated] == [len(read_rows(content)) for content in sheets.values()]
    for ours, theirs in zip(map(read_rows, sheets.values()), translated, strict=True):
        assert len(ours[0]) == len(theirs[0])
        assert not ours[0].keys() & theirs[0].keys()
        for one, other in zip(ours, theirs, strict=True):
            for (column, cell), told in zip(one.items(), other.values(), strict=True):
                assert (cell != told) == bool(column != "nickname" and re.search("[a-z]{3}", cell))


async def test_a_damaged_activity_is_named_and_costs_no_other(path):
    code = stored_class(path)
    with closing(sqlite3.connect(path)) as db, db:
        (number,) = db.execute("SELECT number FROM activities WHERE kind = 'duel'").fetchone()
        db.execute("DELETE FROM deeds WHERE activity = ? AND number = 2", (number,))
    teacher = Class(path, code)
    assert teacher.files()["damaged.txt"].startswith(f"Activity {number} ")
    assert teacher.rows("moves")
    assert teacher.send("turn_to", number=number).notice == "class.damaged"
    assert teacher.send("turn_to", number=1).notice is None


def test_a_simulated_record_of_version_1_stays_marked():
    content = (DATA / "record-v1-simulated.json").read_text(encoding="utf-8")
    assert Record.loads(content).simulated
    assert Record.loads(content).dumps() == content
    assert not Record.load(DATA / "record-v1.json").simulated
