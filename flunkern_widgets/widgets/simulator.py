from typing import Any

from ..analysis.results import Results
from ..pages import bundles
from ..play.simulator import SimulatorSession
from .base import Widget


class Simulator(Widget):
    """Lets the cast play many games, with a chart that grows. For bots of your own, use `simulate`."""

    _bundle = bundles.SIMULATOR
    _session: SimulatorSession

    def __init__(self, **traits: Any) -> None:
        super().__init__(SimulatorSession(), **traits)

    @property
    def results(self) -> Results | None:
        """Of the games played so far."""
        return self._session.results

    def __repr__(self) -> str:
        return f"Simulator({self._session.played} games played)"
