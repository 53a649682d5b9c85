"""A table kept in a file, so that it outlives its kernel."""

import json
from contextlib import suppress
from pathlib import Path

from ..engine.transcript import replay, transcribe
from ..files import read_text, write_text
from .seats import read_seats
from .table import TableSession

FORMAT, VERSION = "flunkern-table", 1


def dump(session: TableSession) -> str:
    return json.dumps(
        {
            "format": FORMAT,
            "version": VERSION,
            "seats": [seat.to_dict() for seat in session.seats],
            "speed": session.speed,
            "open_hands": session.open_hands,
            "game": transcribe(session.running_game()),
        }
    )


def load(path: Path) -> TableSession:
    try:
        data = json.loads(read_text(path))
    except RecursionError:
        raise ValueError(f"{path.name} is nested too deeply") from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise ValueError(f"{path.name} is not a saved table")
    if data.get("version") != VERSION:
        raise ValueError(f"{path.name} has version {data.get('version')!r}, and we read version {VERSION}")
    return TableSession(
        replay(data.get("game")),
        read_seats(data.get("seats")),
        data.get("speed", "normal"),
        data.get("open_hands", False),
    )


class Keeper:
    """Resumes a table from its file, and writes it back when it has changed."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._written = ""
        self._warned = False

    def resume(self, fresh: TableSession) -> TableSession:
        try:
            return load(self._path)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, ValueError):
            with suppress(OSError):
                self._path.replace(self._path.with_suffix(".damaged"))
            fresh.tell("notice.damaged")
        return fresh

    def keep(self, session: TableSession) -> bool:
        """False if it failed, which the session then tells its player."""
        if not session.game or (content := dump(session)) == self._written:
            return True
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_text(self._path, content)
            self._written = content
        except OSError:
            if not self._warned:
                session.tell("notice.not_kept")
            self._warned = True
        return content == self._written
