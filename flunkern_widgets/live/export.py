"""A class's data as tidy tables: one row for each answer, hand, decision or move.

An export reads the database by itself, one activity after another and in small pieces.
"""

import asyncio
import io
import json
import zipfile
from collections.abc import Generator, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from ..common.errors import Refusal
from ..common.sheets import as_csv
from ..common.texts import text
from . import history
from .activities import KINDS
from .activities.base import Activity, CsvRow
from .activities.tables import Tables
from .hand_ins import hand_in, lessons_of
from .room import Room
from .store import ActivityRow
from .wording import Wording

FILES = {
    "answers": "ask",
    "draws": "draw",
    "duel": "duel",
    "moves": "tables",
    "lessons": "lesson",
    "tutorial": "tutorial",
}
SHARED = ("activity", "student", "nickname", "simulated")
_ROWS_AT_ONCE = 40


class Piece(NamedTuple):
    """More of a file. One without a name only marks a place to pause."""

    file: str = ""
    content: str = ""


def record(room: Room, tables: Tables, table: object, game: object, lang: str) -> str:
    made = tables.record(table, game, lambda number: text("class.student", lang, n=number))
    return replace(made, simulated=bool(room.row["simulated"])).dumps()


class Export:
    """For one use. `lang` is the page's, in which records name a student who has no nickname."""

    def __init__(self, room: Room, separator: str, wording: Wording, lang: str) -> None:
        self._room, self._separator, self._wordings, self._lang = room, separator, [wording], lang
        self._begun: set[str] = set()

    def _filled(self, row: CsvRow, activity: Activity) -> CsvRow:
        room = self._room
        student = room.roster.get(by) if isinstance(by := row["student"], int) else None
        return row | {
            "activity": activity.number,
            "student": student and student.number,
            "nickname": student and room.roster.shown(student.number, projected=True)["name"],
            "simulated": int(student.simulated if student else room.row["simulated"]),
        }

    def _lines(self, name: str, own_columns: Iterable[str], rows: list[CsvRow]) -> Iterator[Piece]:
        columns = (*SHARED, *own_columns)
        for file, wording in {wording.file(name): wording for wording in self._wordings}.items():
            if file not in self._begun:
                self._begun.add(file)
                yield Piece(file, as_csv([map(wording.column, columns)], self._separator))
            cells = ([wording.cell(column, row.get(column)) for column in columns] for row in rows)
            yield Piece(file, as_csv(cells, self._separator).removeprefix("\ufeff"))

    def _rows(
        self, name: str, columns: Iterable[str], activity: Activity, rows: Iterable[CsvRow]
    ) -> Iterator[Piece]:
        filled = (self._filled(row, activity) for row in rows)
        while some := list(islice(filled, _ROWS_AT_ONCE)):
            yield from self._lines(name, columns, some)

    def _extras(self, tables: Tables) -> Iterator[Piece]:
        yield from self._rows("unfinished", tables.seat_columns, tables, tables.unfinished())
        marked = "simulated-" if self._room.row["simulated"] else ""
        for table, game, _ in tables.told_games():
            file = f"games/{marked}activity-{tables.number}-table-{table + 1}-game-{game + 1}.json"
            yield Piece(file, record(self._room, tables, table, game, self._lang))

    def _activity(self, name: str, stored: ActivityRow) -> Generator[Piece, None, Activity]:
        room = self._room
        activity = history.begin(stored, room.roster)
        while history.advance(activity, room.store, room.code):
            yield Piece()
        yield from self._rows(name, activity.columns, activity, activity.rows())
        yield Piece()
        return activity

    def _stored(self, name: str) -> list[ActivityRow]:
        return [stored for stored in self._room.activities.values() if stored["kind"] == FILES[name]]

    def sheet(self, name: str) -> Iterator[Piece]:
        yield from self._lines(name, KINDS[FILES[name]].columns, [])
        for stored in self._stored(name):
            yield from self._activity(name, stored)

    def hand_ins(self) -> Iterator[Piece]:
        """One for each student who has begun a lesson, as the markbook reads them."""
        room = self._room
        for number, student in list(room.roster.items()):
            lessons = []
            for lesson in lessons_of(room, student):
                lessons.append(lesson)
                yield Piece()
            name = room.roster.shown(number, projected=True)["name"] or text(
                "class.student", self._lang, n=number
            )
            if any(lessons):
                yield Piece(f"hand-ins/{number}.json", json.dumps(hand_in(student, name, lessons)))

    def everything(self) -> Iterator[Piece]:
        """With the English tables beside translated ones. What is damaged is named, and the rest is saved."""
        self._wordings.append(Wording())
        for name, kind in FILES.items():
            for stored in self._stored(name):
                yield from self._lines(name, KINDS[kind].columns, [])
                try:
                    activity = yield from self._activity(name, stored)
                except Refusal:
                    said = text("class.damaged", self._lang, number=stored["number"])
                    yield Piece(f"{self._wordings[0].stem('damaged')}.txt", f"{said}\n")
                    continue
                if isinstance(activity, Tables):
                    yield from self._extras(activity)
        # A damaged lesson has been named above.
        with suppress(Refusal):
            yield from self.hand_ins()


async def gathered(pieces: Iterable[Piece]) -> dict[str, str]:
    """The files by name. Everything else on the server goes on between two pieces."""
    files: dict[str, list[str]] = {}
    for file, content in pieces:
        files.setdefault(file, []).append(content)
        await asyncio.sleep(0)
    return {file: "".join(parts) for file, parts in files.items() if file}


def zipped(files: Mapping[str, str]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, written in files.items():
            archive.writestr(name, written)
    return content.getvalue()
