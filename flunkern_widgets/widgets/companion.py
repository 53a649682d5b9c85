import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, Self

from ..common.checks import listed, one_of, whole_number
from ..common.files import MAX_BYTES, write_text
from ..common.texts import languages, text
from ..companion import pad
from ..companion.evening import Evening
from ..companion.session import CompanionSession
from ..engine import Tracker
from ..engine.names import clean_name
from ..engine.position import PLAYERS
from ..pages import bundles
from .base import Widget


class Companion(Widget):
    """A referee, a score pad and a tracker for a game with the real cards.

    `Companion()` carries on the evening that this browser has kept. Given `players`, a number or their names
    clockwise, it starts an evening of its own and leaves that one alone.
    """

    _bundle = bundles.COMPANION
    _session: CompanionSession

    def __init__(self, players: int | Sequence[str] | None = None, **traits: Any) -> None:
        super().__init__(CompanionSession(None if players is None else _seated(players)), **traits)

    @classmethod
    def load(cls, path: str | os.PathLike[str], **traits: Any) -> Self:
        """An evening from its file. `ValueError` names what is wrong with one."""
        with Path(path).open("rb") as file:
            evening = Evening.loads(file.read(MAX_BYTES + 1))
        companion = cls(**traits)
        companion._session = CompanionSession(evening)
        companion._draw()
        return companion

    def save(self, path: str | os.PathLike[str]) -> None:
        write_text(Path(path), self._session.evening.dumps())

    def save_csv(
        self, path: str | os.PathLike[str], lang: str = "en", *, separator: str | None = None
    ) -> None:
        """The scores in `lang`. The `separator` is `","`, `";"` or `"tab"`, or else the language's."""
        lang = one_of("lang", lang, languages())
        separator = text("pad.csv.separator", lang) if separator is None else separator
        write_text(Path(path), pad.table(self._session.evening, lang, separator))

    @property
    def tracker(self) -> Tracker:
        """The game that is being followed. After changing it directly, call `refresh`."""
        return self._session.game.tracker

    @property
    def totals(self) -> dict[str, int]:
        evening = self._session.evening
        return {pad.shown_name(evening, person): points for person, points in evening.totals().items()}

    def record(self, move: str, *, overrule: bool = False) -> None:
        self.tracker.record(move, overrule=overrule)
        self.refresh()

    def score(self, points: Sequence[int | Sequence[str]]) -> None:
        """Write down a game: for each seat its points, or the cards left in its hand."""
        pad.add(self._session.evening, points)
        self.refresh()

    def refresh(self) -> None:
        """Catch up with changes that were made on the `tracker`."""
        self._session.changed()
        self._draw()

    def __repr__(self) -> str:
        evening = self._session.evening
        return f"Companion({len(evening.seats)} players, {len(evening.scored)} games scored)"


def _seated(players: int | Sequence[str]) -> Evening:
    if not isinstance(players, Iterable):
        players = [""] * whole_number("players", players, PLAYERS[0], PLAYERS[-1])
    names = listed("players", players, f"{PLAYERS[0]} to {PLAYERS[-1]} names", PLAYERS)
    evening = Evening()
    evening.seat([(None, clean_name(name)) for name in names])
    return evening
