"""One widget's table, replay and tutorial, and the doors between them."""

from collections.abc import Mapping
from typing import Any

from ..bots import bluffer, closer, honest
from ..engine import Game, Record
from ..protocol.session import Intent, Session
from .replay import ReplaySession
from .seats import Seat, record_of, seats_of
from .table import TableSession
from .tutorial import TutorialSession

PRACTICE_HAND = 4


class PlaySession:
    def __init__(
        self,
        home: str,
        table: TableSession | None = None,
        replay: ReplaySession | None = None,
        tutorial: TutorialSession | None = None,
    ) -> None:
        self.home = self.showing = home
        """`table`, `replay` or `tutorial`."""
        self.table = table or TableSession()
        self.replay = replay or ReplaySession()
        self.tutorial = tutorial

    @property
    def session(self) -> Session:
        return {"replay": self.replay, "tutorial": self.tutorial}.get(self.showing) or self.table

    def receive(self, intent: object) -> dict[str, Any] | None:
        """Acts on a message from the browser. The answer, if any, is for the sender alone."""
        if not isinstance(intent, Mapping):
            return None
        try:
            if intent.get("type") == "download":
                return {"request": intent.get("request"), "file": self._record().dumps()}
            if not self._change_over(intent):
                self.session.act(intent)
        except ValueError as error:
            self.session.complain(error)
        return None

    def _record(self) -> Record:
        if self.showing == "replay" and self.replay.record:
            return self.replay.record
        return record_of(self.table.running_game(), self.table.seats)

    def _change_over(self, intent: Intent) -> bool:
        table, replay = self.table, self.replay
        match intent.get("type"), self.showing:
            case "home", _:
                self.showing = self.home
            case "table", "replay" if table.game:
                self.showing = "table"
            case "open", "replay":
                replay.open(Record.loads(intent.get("file", b"")))
            case "open", "table":
                record = Record.loads(intent.get("file", b""))
                table.begin(record.replay(), seats_of(record))
                table.open_hands = False
            # A replay shows every card, so a running game has none.
            case "replay", "table" if table.game and table.waits_for is None:
                replay.open(self._record())
                replay.estimates, replay.assuming = dict(table.coach.estimates), table.coach.assuming
                self.showing = "replay"
            case "branch", "replay" if replay.record:
                game = replay.game_here()
                table.begin(game, _taking_over(seats_of(replay.record), game, replay.viewer))
                table.open_hands = table.hints = False
                self.showing = "table"
            case "practise", "tutorial":
                if not table.hints or table.waits_for is None:
                    seats = [Seat(), Seat("", honest), Seat("", bluffer)]
                    table.begin(Game(len(seats), hand_size=PRACTICE_HAND), seats)
                    table.open_hands, table.hints = False, True
                self.showing = "table"
            case _:
                return False
        return True

    def screen(self) -> dict[str, Any]:
        branched = self.home != "table" and self.table.waits_for is not None
        return {**self.session.screen(), "showing": self.showing, "home": self.home, "branched": branched}


def _taking_over(seats: list[Seat], game: Game, viewer: int | None) -> list[Seat]:
    """The viewer plays the seat that they were watching, or the one to move. Bots play the others."""
    own = game.turn if viewer is None else viewer
    return [
        Seat(seat.name) if place == own else Seat(seat.name, seat.bot or closer)
        for place, seat in enumerate(seats)
    ]
