from typing import Any

from ..course.markbook.session import MarksSession
from ..pages import bundles
from .base import Widget


class Markbook(Widget):
    """Marks the hand-ins that are dropped on it, and shows them by student and by question."""

    _bundle = bundles.MARKS
    _session: MarksSession

    def __init__(self, **traits: Any) -> None:
        super().__init__(MarksSession(), **traits)

    def __repr__(self) -> str:
        return f"Markbook({len(self._session.book.students)} students)"
