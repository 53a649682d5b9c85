"""What `Hand`, `Pile` and `Reveal` share: their state is in their traits."""

from collections.abc import Callable
from typing import Any

from ..protocol.session import Intent, Session
from .base import Widget


class _PartSession(Session):
    intents = frozenset({"choose", "accuse"})

    def __init__(self, screen: Callable[[], object], act: Callable[[Intent], None]) -> None:
        super().__init__()
        self._screen, self._act = screen, act

    def act(self, intent: Intent) -> None:
        self._act(intent)

    def screen(self) -> object:
        return self._screen()


class Part(Widget):
    def __init__(self, **traits: Any) -> None:
        super().__init__(_PartSession(self._screen, self._act), **traits)

    def _screen(self) -> object:
        raise NotImplementedError

    def _act(self, intent: Intent) -> None:
        """A pile only shows something."""
