"""What `Table`, `Replay` and `Tutorial` share: each can lead to the others, so they have one bundle."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import ClassVar, Self

from ..pages import bundles
from ..pages.address import Address, read_address
from ..play.saving import TableFile
from ..play.session import PlaySession
from .base import Widget


class PlayWidget(Widget):
    _bundle = bundles.PLAY
    _session: PlaySession
    _session_at: ClassVar[Callable[[Address], PlaySession]]
    _file: TableFile | None = None

    @classmethod
    def from_address(cls) -> Self:
        """What the app's address asks for, resumed after a reload. Outside the app, the plain widget."""
        address, widget = read_address(os.environ.get("QUERY_STRING", "")), cls()  # type: ignore[call-arg]
        if path := os.environ.get("FLUNKERN_TABLE_FILE"):
            widget._file = TableFile(Path(path))
            widget._session = widget._file.resume(lambda: cls._session_at(address))
        else:
            widget._session = cls._session_at(address)
        widget.refresh()
        return widget

    def refresh(self) -> None:
        """Catch up with changes that were made behind the widget's back."""
        self._refresh()

    def _refresh(self) -> None:
        # Saved first: a move that the browser has shown must outlive a kernel that dies just then.
        if self._file:
            self._file.keep(self._session)
        super()._refresh()
