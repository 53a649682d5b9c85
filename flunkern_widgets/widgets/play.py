"""What `Table`, `Replay` and `Tutorial` share: each can lead to the others, so they have one bundle."""

import os
import time
from pathlib import Path
from typing import Any, Self

from ..pages.address import Address, read_address
from ..play.saving import Keeper
from ..play.session import PlaySession
from .base import Widget, bundle

_HEAD_START = 0.02


class PlayWidget(Widget):
    _esm = bundle("play.js")
    _sections = (
        "about", "because", "board", "bot", "coach", "end", "hand", "hint", "illegal", "log", "notice",
        "penalty", "pile", "record", "replay", "reveal", "review", "rules", "setup", "sheet", "speed",
        "tools", "tutorial", "verdict", "why",
    )  # fmt: skip

    def __init__(self, room: PlaySession, **traits: Any) -> None:
        self._room = room
        self._keeper: Keeper | None = None
        super().__init__(**traits)
        self.refresh()

    @classmethod
    def from_address(cls) -> Self:
        """What the app's address asks for, resumed after a reload. Outside the app, the plain widget."""
        widget = cls._asked_by(read_address(os.environ.get("QUERY_STRING", "")))
        if path := os.environ.get("FLUNKERN_TABLE_FILE"):
            widget._keeper = Keeper(Path(path))
            widget._room = widget._keeper.resume(widget._room)
            widget.refresh()
        return widget

    @classmethod
    def _asked_by(cls, address: Address) -> Self:
        raise NotImplementedError

    def _observable(self) -> dict[str, object]:
        """The values of the traits that mirror the session."""
        raise NotImplementedError

    def refresh(self) -> None:
        """Catch up with changes that were made behind the widget's back."""
        # Saved first: a move that the browser has shown must outlive a kernel that dies just then.
        if self._keeper:
            self._keeper.keep(self._room)
        self._draw()
        if self._keeper:
            # The screen leaves on another thread, which any more work here would hold up.
            time.sleep(_HEAD_START)
        with self.hold_trait_notifications():
            for name, value in self._observable().items():
                self.set_trait(name, value)

    def _describe(self) -> dict[str, Any]:
        return self._room.screen()

    def _receive(self, intent: object) -> None:
        if answer := self._room.receive(intent):
            self.send(answer)
        self.refresh()
