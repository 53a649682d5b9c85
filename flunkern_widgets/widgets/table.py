import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

from traitlets import Bool, Enum, Instance, Int, Unicode, observe

from ..bots.tactics import Bot
from ..engine import Game, Result
from ..engine.checks import refuse
from ..engine.pictures import headline
from ..sessions.address import read_address
from ..sessions.saving import Keeper
from ..sessions.seats import seat_players
from ..sessions.table import SPEEDS, TableSession
from .base import Widget, bundle

BOARD_TEXTS = ("about", "board", "bot", "end", "hand", "illegal", "log", "notice", "penalty", "pile")


class Table(Widget):
    """A whole game.

    `Table()` starts with the set-up screen. `players` is a number, for one human against bots, or a list
    in which a name is a human and a function is a bot. Pass a `Game` for house rules or a staged position.
    """

    _esm = bundle("table.js")
    _sections = (*BOARD_TEXTS, "reveal", "verdict", "rules", "setup", "speed", "tools")

    speed = Enum(SPEEDS, "normal", help="How long the bots take.")
    open_hands = Bool(False, help="Show every hand, for a demonstration.")
    turn = Int(None, allow_none=True, read_only=True)
    claim = Unicode(None, allow_none=True, read_only=True)
    history = Instance(tuple, args=(), read_only=True, help="The events that everyone has seen.")
    result = Instance(Result, allow_none=True, read_only=True)

    def __init__(
        self,
        game: Game | None = None,
        *,
        players: int | Sequence[str | Bot] | None = None,
        seed: int | None = None,
        **traits: Any,
    ) -> None:
        if game is not None and not isinstance(game, Game):
            raise refuse("game", "a Game (for a number of players, write players=4)", game)
        if game is not None and seed is not None:
            raise ValueError("seed: the game is already dealt; give the seed to Game")
        seats = None if players is None else seat_players(players)
        if game is None and (seats or seed is not None):
            game = Game(len(seats) if seats else 4, seed)
        self._session = TableSession(
            game, seats, traits.pop("speed", "normal"), traits.pop("open_hands", False)
        )
        self._keeper: Keeper | None = None
        super().__init__(**traits)
        self.refresh()

    @classmethod
    def from_address(cls) -> Self:
        """The table that the app's address asks for, resumed after a reload. Elsewhere it is `Table()`."""
        address = read_address(os.environ.get("QUERY_STRING", ""))
        if address.deals:
            table = cls(players=address.players or 4, seed=address.seed, open_hands=address.demo)
        else:
            table = cls()
        if path := os.environ.get("FLUNKERN_TABLE_FILE"):
            table._keeper = Keeper(Path(path))
            table._session = table._keeper.resume(table._session)
            table.refresh()
        return table

    @property
    def game(self) -> Game | None:
        """The game on the table; None on the first set-up screen."""
        return self._session.game

    def play(self, move: str) -> None:
        """Make a move for whoever has the turn."""
        self._session.play(move)
        self.refresh()

    def step(self) -> None:
        """Let the bot whose turn it is move. A table on the screen does this by itself."""
        try:
            self._session.step()
        finally:
            self.refresh()

    def run_bots(self) -> None:
        """Let the bots move until it is a human's turn or the game is over."""
        try:
            while self._session.waits_for == "bot":
                self._session.step()
        finally:
            self.refresh()

    def refresh(self) -> None:
        """Catch up with moves that were made directly on `game`."""
        session = self._session
        self._draw()
        if self._keeper and not self._keeper.keep(session):
            self._draw()
        view = session.game.view(None) if session.game else None
        with self.hold_trait_notifications():
            self.speed, self.open_hands = session.speed, session.open_hands
            if view:
                for name in ("turn", "claim", "history", "result"):
                    self.set_trait(name, getattr(view, name))

    @observe("speed", "open_hands")
    def _settings_changed(self, _change: object) -> None:
        self._session.speed, self._session.open_hands = self.speed, self.open_hands
        self._draw()

    def _describe(self) -> dict[str, Any]:
        return self._session.screen()

    def _receive(self, intent: object) -> None:
        self._session.receive(intent)
        self.refresh()

    def __repr__(self) -> str:
        if not self.game:
            return "Table(set-up)"
        return f"Table({self.game.players} players. {headline(self.game.view(None))})"
