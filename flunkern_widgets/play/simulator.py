"""A simulation in slices, so that its chart grows and it can be stopped."""

import time
from collections import Counter
from typing import Literal, TypedDict

from ..analysis.results import ENDINGS, Results, sheet
from ..analysis.tally import MOVE_LIMIT, WIN, Match, Tally
from ..bots.reasons import CAST
from ..common.checks import one_of, refuse, whole_number
from ..common.shapes import read_shape
from ..engine.position import PLAYERS
from ..protocol.screens.play import SimulatorScreen
from ..protocol.session import SLICE_SECONDS, Intent, Session

MAX_GAMES = 100_000


class StoredSimulation(TypedDict):
    """`tally` has what is counted, for which bot, length or ending, and the count."""

    format: Literal["flunkern-simulation"]
    version: Literal[1]
    cast: list[str]
    games: int
    seed: int
    running: bool
    tally: list[tuple[str, int | str, int]]


def _read_match(asked: Intent) -> tuple[list[str], int, int]:
    cast = asked.get("cast")
    if not isinstance(cast, list) or len(cast) not in PLAYERS:
        raise refuse("bots", f"{PLAYERS[0]} to {PLAYERS[-1]} of them", cast)
    games = whole_number("games", asked.get("games"), 1, MAX_GAMES)
    return [one_of("bots", name, CAST) for name in cast], games, whole_number("seed", asked.get("seed"))


class SimulatorSession(Session):
    intents = frozenset({"start", "stop"})
    queries = frozenset({"csv"})
    kept_in_browser = True

    def __init__(self) -> None:
        super().__init__()
        self.cast = ["honest", "bluffer", "closer", "expert"]
        self.games, self.seed = 1000, 1
        self._running = False
        self._tally: Tally = Counter()

    @property
    def played(self) -> int:
        return sum(self._tally["ending", ending] for ending in ENDINGS)

    @property
    def results(self) -> Results | None:
        return Results(self.cast, self._tally) if self.played else None

    def act(self, intent: Intent) -> None:
        if intent["type"] == "start":
            self.cast, self.games, self.seed = _read_match(intent)
            self._tally, self.notice = Counter(), None
        self._running = intent["type"] == "start"

    def answer(self, query: Intent) -> str:
        if not (results := self.results):
            raise refuse("games", "at least one that was played", 0)
        return sheet(results, query.get("lang", "en"), query.get("separator", "comma"))

    @property
    def busy(self) -> bool:
        return self._running and self.played < self.games

    def work(self) -> None:
        match = Match([CAST[name] for name in self.cast], self.seed, MOVE_LIMIT, {})
        deadline = time.monotonic() + SLICE_SECONDS
        while self.busy and time.monotonic() < deadline:
            self._tally.update(match.play(range(self.played, self.played + 1)))

    def screen(self) -> SimulatorScreen:
        results = self.results
        return {
            "notice": self.notice,
            "characters": list(CAST),
            "cast": self.cast,
            "games": self.games,
            "seed": self.seed,
            "played": self.played,
            "running": self.busy,
            "rows": [
                {
                    "win_rate": r["win_rate"],
                    "low": r["low"],
                    "high": r["high"],
                    "lies": r["lies"],
                    "caught": r["caught"],
                }
                for r in (results.rows() if results else [])
            ],
            "mean_length": results.mean_length if results else 0,
            "endings": results.endings if results else {},
        }

    def snapshot(self) -> StoredSimulation:
        return {
            "format": "flunkern-simulation",
            "version": 1,
            "cast": self.cast,
            "games": self.games,
            "seed": self.seed,
            "running": self.busy,
            "tally": [(what, which, count) for (what, which), count in self._tally.items()],
        }

    def restore(self, snapshot: object) -> None:
        stored = read_shape(StoredSimulation, snapshot)
        match, tally = _read_match(stored), Counter[tuple[str, int | str]]()
        for what, which, count in stored["tally"]:
            key = (
                one_of(what, which, ENDINGS) if what == "ending" else whole_number(what, which, 0, MOVE_LIMIT)
            )
            tally[what, key] = whole_number(what, count, 0, MOVE_LIMIT * MAX_GAMES)
        played = whole_number("tally", sum(tally["ending", ending] for ending in ENDINGS), 0, match[1])
        whole_number("wins", sum(n for (what, _), n in tally.items() if what == "wins"), 0, WIN * played)
        (self.cast, self.games, self.seed), self._tally, self._running = match, tally, stored["running"]
