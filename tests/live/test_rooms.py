"""Joining, the roster, and what is stored."""

from random import Random

import pytest

from flunkern_widgets import Record
from flunkern_widgets.live import codes, limits, registry

from ..helpers import DATA
from .inside import Class, play_out, read_rows, stored_class


async def test_a_code_forgives_case_spaces_and_wide_letters(path):
    teacher = Class(path)
    assert not set(codes.ALPHABET) & set("0OQ1IL2Z5S6G8BUV")
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in teacher.code)
    for typed in (f" {teacher.code[:3].lower()} - {teacher.code[3:]}\n", wide):
        assert teacher.phone(code=typed).screen["stage"] == "name"
    assert teacher.phone(code="NOSUCH").notice == "class.wrong_code"


NAMES = ["=1+1", "<img src=x>", "Robert'); DROP TABLE x--", "نرگس\u200cبیگی", "李明", "👩\u200d🌾", 'a;b,"c"']


async def test_nicknames_in_any_script_stay_text(path):
    teacher = Class(path)
    phones = [teacher.phone(name) for name in NAMES]
    teacher.start("draw")
    for phone in phones:
        phone.act()
    assert [student["name"] for student in teacher.screen["students"]] == NAMES
    for file, column in (("draws", "nickname"), ("ziehungen", "Spitzname")):
        assert [row[column] for row in teacher.rows(file, "de")] == ["'=1+1", *NAMES[1:]]


@pytest.mark.parametrize(
    ("name", "cause"),
    [(" \u200b\u3164", "no_name"), ("x" * 25, "long_name"), ("\u202eZOE\u0308 ", "name_taken")],
)
async def test_a_nickname_that_will_not_do_says_why(path, name, cause):
    teacher = Class(path)
    teacher.phone("Zoë")
    assert teacher.phone(name).notice == f"class.{cause}"


async def test_a_resent_join_counts_once_and_a_lock_keeps_only_newcomers_out(path):
    teacher = Class(path)
    teacher.phone("Ada")
    teacher.send("locked", on=True)
    assert teacher.phone("Ada").screen["me"]["number"] == 1
    assert teacher.phone("Ben").notice == "class.locked"
    assert len(teacher.screen["students"]) == 1


async def test_a_place_passes_to_a_new_phone_only_when_the_teacher_says_so(path):
    teacher = Class(path)
    old = teacher.phone("Ada")
    assert teacher.phone("ada", token="new").notice == "class.name_taken"
    teacher.send("release", student=1)
    assert (old.notice, teacher.screen["students"][0]["away"]) == ("class.released", True)
    assert teacher.phone("ada", token="new").screen["me"] == {"number": 1, "name": "Ada", "away": False}
    assert teacher.phone(token="Ada").screen["stage"] == "name"


async def test_hidden_names_reach_neither_the_projector_nor_an_export(path):
    teacher = Class(path)
    phones = teacher.phones(3)
    teacher.start("tables", size=3, hand_size=2).steer(spotlight=0).send("hide_names", on=True)
    await play_out(phones, Random(1))
    files = teacher.files()
    assert "Kid" not in f"{teacher.screen} {files}"
    assert sorted(Record.loads(files["games/activity-1-table-1-game-1.json"]).names)[0] == "Student 1"


async def test_renamed_removed_and_deleted_names_leave_the_disk(path):
    def on_disk():
        return b"".join(file.read_bytes() for file in path.parent.glob("classes.*"))

    teacher = Class(path)
    phones = [teacher.phone(name, token=name[:2]) for name in ("Rudeword", "Prankster", "Innocent")]
    teacher.send("rename", student=1, name="Ada").send("remove", student=2)
    assert (phones[0].screen["me"]["name"], phones[1].notice) == ("Ada", "class.removed")
    assert [name in on_disk() for name in (b"Rudeword", b"Prankster", b"Innocent")] == [False, False, True]
    teacher.send("delete", code=teacher.code)
    assert (phones[2].screen["stage"], teacher.screen["classes"]) == ("over", [])
    assert b"Innocent" not in on_disk()


async def test_a_class_closes_by_hand_or_after_a_day_and_reopens(path, monkeypatch):
    teacher = Class(path)
    ada = teacher.phone("Ada")
    teacher.send("open", on=False)
    assert (ada.screen["stage"], teacher.phone("Ben").notice) == ("over", "class.wrong_code")
    teacher.send("open", on=True)
    assert ada.screen["stage"] == "in"
    monkeypatch.setattr(registry, "CLOSE_AFTER", -1)
    assert teacher.phone("Ben").notice == "class.wrong_code"


async def test_limits_lie_above_a_class_and_are_refused_clearly(path):
    teacher = Class(path)
    assert all(phone.screen["stage"] == "in" for phone in teacher.phones(limits.STUDENTS))
    assert teacher.phone("One more").notice == "class.full"
    tabs = [teacher.phone(token="Kid 1") for _ in range(limits.SOCKETS_OF_A_STUDENT + 1)]
    assert [tab.notice for tab in tabs[:2]] == ["class.many_tabs", None]

    assert {teacher.phone(code="XXX").notice for _ in range(limits.WRONG_CODES_A_MINUTE)} == {
        "class.wrong_code"
    }
    assert teacher.phone().notice == "class.many_codes"
    assert teacher.phone(token="Kid 2").screen["stage"] == "in"
    assert teacher.phone(address="elsewhere").screen["stage"] == "name"

    assert {teacher.send("create").notice for _ in range(limits.OPEN_ROOMS - 1)} == {None}
    assert teacher.send("create").notice == "class.many_open"


async def test_classes_of_version_1_open_whole(path):
    teacher = Class(path, stored_class(path)).send("open", on=True)
    files = teacher.files()
    frozen = sorted((DATA / "classes-v1").glob("*.csv"))
    assert len(frozen) == 4
    for file in frozen:
        before = read_rows(file.read_text(encoding="utf-8"))
        # Version 1 left out the game that is still running, and had no column to tell it by.
        now = [row for row in read_rows(files[file.name]) if row.get("game") != "2"]
        assert [list(row.items())[: len(before[0])] for row in now] == [list(row.items()) for row in before]
    for number in range(1, 6):
        assert teacher.send("turn_to", number=number).activity["number"] == number
    teacher.status("running")
    phones = [teacher.phone(token=f"Kid {n}") for n in (1, 2)]
    assert phones[0].activity["game"] == 2
    await play_out(phones, Random(1))


async def test_stopping_the_server_does_not_end_the_class_on_any_screen(path):
    teacher = Class(path)
    ada = teacher.phone("Ada")
    teacher.registry.close()
    assert (ada.screen["stage"], teacher.screen["room"]["code"]) == ("in", teacher.code)
