"""A simulation that the browser pulls along in slices, so that its chart grows and it can be stopped."""

import time
from collections import Counter
from typing import Any

from ..analysis.results import Results
from ..analysis.tally import MOVE_LIMIT, Match, Tally
from ..bots.reasons import CAST
from ..common.checks import one_of, refuse, whole_number
from ..engine.position import PLAYERS
from ..protocol.session import Intent, Session

MAX_GAMES = 100_000
_SLICE_SECONDS = 0.1


class SimulatorSession(Session):
    def __init__(self) -> None:
        super().__init__()
        self.cast = ["honest", "bluffer", "closer", "expert"]
        self.games, self.seed, self.played = 1000, 1, 0
        self.running = False
        self.state = 0
        self._tally: Tally = Counter()

    @property
    def results(self) -> Results | None:
        return Results(self.cast, self._tally) if self.played else None

    def act(self, intent: Intent) -> None:
        match intent.get("type"):
            case "start":
                cast = intent.get("cast")
                if not isinstance(cast, list) or len(cast) not in PLAYERS:
                    raise refuse("bots", f"{PLAYERS[0]} to {PLAYERS[-1]} of them", cast)
                self.cast, self.games, self.seed = (
                    [one_of("bots", name, CAST) for name in cast],
                    whole_number("games", intent.get("games"), 1, MAX_GAMES),
                    whole_number("seed", intent.get("seed")),
                )
                self._tally, self.played, self.running, self._notice = Counter(), 0, True, None
            case "stop":
                self.running = False
            case "more" if self.running and intent.get("state") == self.state:
                match = Match([CAST[name] for name in self.cast], self.seed, MOVE_LIMIT, {})
                deadline = time.monotonic() + _SLICE_SECONDS
                while self.played < self.games and time.monotonic() < deadline:
                    self._tally.update(match.play(range(self.played, self.played + 1)))
                    self.played += 1
                self.running = self.played < self.games
            case _:
                return
        self.state += 1

    def screen(self) -> dict[str, Any]:
        results = self.results
        return {
            "state": self.state,
            "notice": self._notice,
            "characters": list(CAST),
            "cast": self.cast,
            "games": self.games,
            "seed": self.seed,
            "played": self.played,
            "running": self.running,
            "rows": results.rows() if results else [],
        }
