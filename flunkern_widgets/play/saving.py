"""A room kept in a file, so that its game and its replay outlive their kernel."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..bots import Style
from ..common.checks import flag, one_of, whole_number
from ..common.files import write_text
from ..common.json_files import read_json
from ..engine import Record
from .replay import ReplaySession
from .seats import record_of, seats_of
from .session import PlaySession
from .table import TableSession

FORMAT, VERSION = "flunkern-table", 1
# Two records of the largest size, with room to spare.
MAX_BYTES = 3_000_000


def dump(room: PlaySession) -> str:
    table, replay = room.table, room.replay
    data: dict[str, object] = {"format": FORMAT, "version": VERSION, "showing": room.showing}
    if table.game:
        settings: dict[str, object] = {
            "speed": table.speed,
            "open_hands": table.open_hands,
            "hints": table.hints,
        }
        settings["coach"] = table.coach.settings() | {"estimates": list(table.coach.estimates.items())}
        data["table"] = settings | {"record": record_of(table.game, table.seats).to_dict()}
    if replay.record:
        place = {"step": replay.step, "seat": replay.seat, "quiz": replay.quiz}
        told = {"estimates": list(replay.estimates.items()), "bluff": replay.assuming.bluff}
        data["replay"] = place | told | {"record": replay.record.to_dict()}
    return json.dumps(data)


def _estimates(data: dict[str, Any]) -> dict[int, int]:
    return {int(move): whole_number("estimate", lie, 0, 100) for move, lie in data.get("estimates", ())}


def load(path: Path, fresh: PlaySession) -> PlaySession:
    with path.open("rb") as file:
        data = read_json(file.read(MAX_BYTES + 1), MAX_BYTES)
    if not isinstance(data, dict) or (data.get("format"), data.get("version")) != (FORMAT, VERSION):
        raise ValueError(f"{path.name} is not a saved table of version {VERSION}")
    room = PlaySession(fresh.home, tutorial=fresh.tutorial)
    room.showing = one_of("showing", data.get("showing"), ("table", "replay", fresh.home))
    if table := data.get("table"):
        record = Record.from_dict(table["record"])
        room.table = TableSession(record.replay(), seats_of(record), table["speed"], table["open_hands"])
        room.table.hints = flag("hints", table["hints"])
        room.table.coach.adjust(table.get("coach", {}))
        room.table.coach.estimates = _estimates(table.get("coach", {}))
    if replay := data.get("replay"):
        room.replay = ReplaySession(Record.from_dict(replay["record"]))
        room.replay.seek(replay["step"])
        room.replay.watch(replay["seat"])
        room.replay.quiz = flag("quiz", replay["quiz"])
        room.replay.estimates = _estimates(replay)
        room.replay.assuming = Style(replay.get("bluff", Style.bluff))
    return room


class Keeper:
    """Resumes a room from its file, and writes it back when it has changed."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._written = ""
        self._warned = False

    def resume(self, fresh: PlaySession) -> PlaySession:
        try:
            return load(self._path, fresh)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, ValueError, AttributeError, KeyError, TypeError):
            with suppress(OSError):
                self._path.replace(self._path.with_suffix(".damaged"))
            fresh.session.tell("notice.damaged")
        return fresh

    def keep(self, room: PlaySession) -> None:
        """If it fails, the room tells its player."""
        if not (room.table.game or room.replay.record) or (content := dump(room)) == self._written:
            return
        try:
            if not self._written:
                self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_text(self._path, content, wait_for_disk=False)
            self._written = content
        except OSError:
            if not self._warned:
                room.session.tell("notice.not_kept")
            self._warned = True
