from typing import Any

from ..analysis.results import Results
from ..play.simulator import SimulatorSession
from .base import Widget, bundle


class Simulator(Widget):
    """Lets the cast play many games, with a chart that grows. For bots of your own, use `simulate`."""

    _esm = bundle("simulator.js")
    _sections = ("bot", "notice", "setup", "simulator", "tools")

    def __init__(self, **traits: Any) -> None:
        self._session = SimulatorSession()
        super().__init__(**traits)

    @property
    def results(self) -> Results | None:
        """Of the games played so far."""
        return self._session.results

    def _describe(self) -> dict[str, Any]:
        return self._session.screen()

    def _receive(self, intent: object) -> None:
        try:
            self._session.act(intent if isinstance(intent, dict) else {})
        except ValueError as error:
            self._session.complain(error)
        self._draw()

    def __repr__(self) -> str:
        return f"Simulator({self._session.played} games played)"
