"""A `PlaySession` kept in a file, so that its game and its replay outlive their kernel."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ..common.files import write_text
from ..common.json_files import read_json
from .session import PlaySession

# Two records of the largest size, with room to spare.
MAX_BYTES = 3_000_000


class TableFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._written = ""
        self._warned = False

    def _read_into(self, session: PlaySession) -> None:
        """Without a file, the session stays as it is. Raises `OSError` or `ValueError` for a damaged one."""
        with suppress(FileNotFoundError, NotADirectoryError), self._path.open("rb") as file:
            session.restore(read_json(file.read(MAX_BYTES + 1), MAX_BYTES))
            self._written = json.dumps(session.snapshot())

    def begin(self, fresh: Callable[[], PlaySession]) -> PlaySession | None:
        """The very session that `resume` will give, a new deal included. None if the file is of no use."""
        try:
            if not self._path.exists() and not self.keep(fresh()):
                return None
            self._read_into(session := fresh())
        except (OSError, ValueError):
            return None
        return session

    def resume(self, fresh: Callable[[], PlaySession]) -> PlaySession:
        """A damaged file is set aside, and the player is told."""
        try:
            self._read_into(session := fresh())
        except (OSError, ValueError):
            with suppress(OSError):
                self._path.replace(self._path.with_suffix(".damaged"))
            (session := fresh()).tell("notice.damaged")
        return session

    def keep(self, session: PlaySession) -> bool:
        """Writes what has changed. If that fails, the session tells its player."""
        begun = session.state or session.table.game or session.replay.record
        if not begun or (content := json.dumps(session.snapshot())) == self._written:
            return True
        try:
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_text(self._path, content, wait_for_disk=False)
        except OSError:
            if not self._warned:
                session.tell("notice.not_kept")
            self._warned = True
            return False
        self._written = content
        return True
