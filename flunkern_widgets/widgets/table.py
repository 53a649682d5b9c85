from collections.abc import Sequence
from typing import Any

from traitlets import Bool, Enum, Instance, Int, Unicode, observe

from ..bots.tactics import Bot
from ..common.checks import refuse
from ..engine import Game, Record, Result
from ..engine.view import headline
from ..pages.sessions import table_at
from ..play.seats import record_of, seat_players, seats_of
from ..play.session import PlaySession
from ..play.table import SPEEDS, TableSession
from .play import PlayWidget


class Table(PlayWidget):
    """A whole game.

    `Table()` starts with the set-up screen. `players` is a number, for one human against bots, or a list
    in which a name is a human and a function is a bot. Pass a `Game` for house rules or a staged
    position, or a `Record` to play on.
    """

    _session_at = table_at

    speed = Enum(SPEEDS, "normal", help="How long the bots take.")
    open_hands = Bool(False, help="Show every hand, for a demonstration.")
    coach = Bool(False, help="Show the chance of a lie whenever a person may accuse.")
    turn = Int(None, allow_none=True, read_only=True)
    claim = Unicode(None, allow_none=True, read_only=True)
    history = Instance(tuple, args=(), read_only=True, help="The events that everyone has seen.")
    result = Instance(Result, allow_none=True, read_only=True)

    def __init__(
        self,
        game: Game | Record | None = None,
        *,
        players: int | Sequence[str | Bot] | None = None,
        seed: int | None = None,
        **traits: Any,
    ) -> None:
        seats = None if players is None else seat_players(players)
        if isinstance(game, Record):
            seats = seats or seats_of(game)
            game = game.replay()
        if game is not None and not isinstance(game, Game):
            raise refuse("game", "a Game or a Record (seats go in players=)", game)
        if game is not None and seed is not None:
            raise ValueError("seed: the game is already dealt; give the seed to Game")
        if game is None and (seats or seed is not None):
            game = Game(len(seats) if seats else 4, seed)
        session = TableSession(game, seats, traits.pop("speed", "normal"), traits.pop("open_hands", False))
        session.coach.adjust({"on": traits.pop("coach", False)})
        super().__init__(PlaySession("table", session), **traits)
        self.refresh()

    @property
    def _table(self) -> TableSession:
        return self._session.table

    @property
    def game(self) -> Game | None:
        """The game on the table; None on the first set-up screen."""
        return self._table.game

    def play(self, move: str) -> None:
        """Make a move for whoever has the turn."""
        self._table.play(move)
        self.refresh()

    def step(self) -> None:
        """Let the bot whose turn it is move. A table on the screen does this by itself."""
        try:
            self._table.step()
        finally:
            self.refresh()

    def run_bots(self) -> None:
        """Let the bots move until it is a human's turn or the game is over."""
        try:
            while self._table.waits_for == "bot":
                self._table.step()
        finally:
            self.refresh()

    def record(self) -> Record:
        """The game so far, with its names and bots."""
        return record_of(self._table.running_game(), self._table.seats)

    def _mirrored(self) -> dict[str, object]:
        session = self._table
        view = session.game and session.game.view(None)
        public = (
            {name: getattr(view, name) for name in ("turn", "claim", "history", "result")} if view else {}
        )
        return {"speed": session.speed, "open_hands": session.open_hands, "coach": session.coach.on, **public}

    @observe("speed", "open_hands", "coach")
    def _settings_changed(self, _change: object) -> None:
        self._table.speed, self._table.open_hands = self.speed, self.open_hands
        self._table.coach.on = self.coach
        self._draw()

    def __repr__(self) -> str:
        if not self.game:
            return "Table(set-up)"
        return f"Table({self.game.players} players. {headline(self.game.view(None))})"
