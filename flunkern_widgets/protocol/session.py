"""What every session does: take an intent, and tell the user what came of it."""

from collections.abc import Mapping
from typing import Any, cast

from ..common.errors import Refusal
from ..engine import IllegalMove
from .screens.game import Notice

Intent = Mapping[str, Any]


class Session:
    def __init__(self) -> None:
        self._notice: Notice | None = None
        self._notices = 0

    def tell(self, key: str, /, **values: object) -> None:
        self._notices += 1
        self._notice = cast(Notice, {"key": key, "values": values, "number": self._notices})

    def complain(self, error: ValueError) -> None:
        if isinstance(error, IllegalMove):
            self.tell(error.key)
        elif isinstance(error, Refusal):
            self.tell(error.key, **error.values)
        else:
            self.tell("notice.refused", cause=str(error))

    def act(self, intent: Intent) -> None:
        """The intent may be stale, repeated or malformed. Raises `ValueError` to refuse it."""
        raise NotImplementedError

    def screen(self) -> Mapping[str, object]:
        raise NotImplementedError
