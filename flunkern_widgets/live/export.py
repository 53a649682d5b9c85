"""A class's data as tidy tables: one row for each answer, hand, decision or move."""

import io
import zipfile
from collections.abc import Callable, Mapping

from ..common.sheets import as_csv
from ..common.texts import text
from .activities import KINDS
from .activities.tables import Tables
from .room import Room

FILES = {"answers": "ask", "draws": "draw", "duel": "duel", "moves": "tables"}
_SHARED = ("activity", "student", "nickname", "simulated")


def unnamed(lang: str) -> Callable[[int], str]:
    return lambda number: text("class.student", lang, n=number)


def sheet(room: Room, name: str, lang: str) -> str:
    """The columns' names are the same in every language. The separator and the decimal mark follow it."""
    kind, roster = FILES[name], room.roster
    columns = (*_SHARED, *KINDS[kind].columns)
    rows: list[list[object]] = [list(columns)]
    for number, activity in room.activities.items():
        for row in activity.rows() if activity.kind == kind else ():
            student = roster.get(by) if isinstance(by := row["student"], int) else None
            row |= {
                "activity": number,
                "student": student and student.number,
                "nickname": student and roster.shown(student.number, projected=True)["name"],
                "simulated": int(student.simulated if student else room.row["simulated"]),
            }
            rows.append([row.get(column) for column in columns])
    return as_csv(rows, text("pad.csv.separator", lang))


def everything(room: Room, lang: str) -> dict[str, str]:
    kinds = {activity.kind for activity in room.activities.values()}
    files = {f"{name}.csv": sheet(room, name, lang) for name, kind in FILES.items() if kind in kinds}
    marked = "simulated-" if room.row["simulated"] else ""
    for number, activity in room.activities.items():
        for table, game, record in activity.records(unnamed(lang)) if isinstance(activity, Tables) else ():
            files[f"games/{marked}activity-{number}-table-{table}-game-{game}.json"] = record.dumps()
    return files


def zipped(files: Mapping[str, str]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, written in files.items():
            archive.writestr(name, written)
    return content.getvalue()
