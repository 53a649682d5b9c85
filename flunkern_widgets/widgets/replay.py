import os
from typing import Any

from traitlets import Bool, Int, observe, validate

from ..common.checks import refuse, whole_number
from ..engine import Game, Record
from ..pages.sessions import replay_at
from ..play.replay import ReplaySession
from ..play.session import PlaySession
from .play import PlayWidget


class Replay(PlayWidget):
    """Steps through a record, a game or a saved file. `Replay()` offers examples and takes an upload."""

    _session_at = replay_at

    step = Int(0, help="How many moves have been made.")
    seat = Int(None, allow_none=True, help="Whose view is shown. None has all cards up.")
    quiz = Bool(False, help='Stop before each reveal and ask "What would you do?".')

    def __init__(self, record: Record | Game | str | os.PathLike[str] | None = None, **traits: Any) -> None:
        if isinstance(record, Game):
            record = record.record()
        elif isinstance(record, str | os.PathLike):
            record = Record.load(record)
        elif record is not None and not isinstance(record, Record):
            raise refuse("record", "a Record, a Game or a path", record)
        super().__init__(PlaySession("replay", replay=ReplaySession(record)), **traits)
        self.refresh()

    @property
    def record(self) -> Record | None:
        return self._session.replay.record

    @property
    def game(self) -> Game | None:
        """A copy of the game at this step."""
        return self._session.replay.game_here() if self.record else None

    @validate("step")
    def _within_the_game(self, proposal: dict[str, int]) -> int:
        return whole_number("step", proposal["value"], 0, len(self.record.moves) if self.record else 0)

    @validate("seat")
    def _at_the_table(self, proposal: dict[str, int | None]) -> int | None:
        last = len(self.record.names) - 1 if self.record else -1
        return None if proposal["value"] is None else whole_number("seat", proposal["value"], 0, last)

    @observe("step", "seat", "quiz")
    def _moved(self, _change: object) -> None:
        replay = self._session.replay
        if self.step != replay.step:
            replay.seek(self.step)
            self._session.changed()
        replay.seat, replay.quiz = self.seat, self.quiz
        self._draw()

    def _mirrored(self) -> dict[str, object]:
        replay = self._session.replay
        return {"step": replay.step, "seat": replay.seat, "quiz": replay.quiz}

    def __repr__(self) -> str:
        return f"Replay(move {self.step} of {len(self.record.moves)})" if self.record else "Replay(no game)"
