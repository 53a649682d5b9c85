"""What every activity is: a list of deeds, and what follows from them.

A deed is JSON data that holds all its chance, such as the cards dealt. The room stores it, and only then has
it applied. After a restart the same deeds give the same activity.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping
from random import SystemRandom
from typing import Any, ClassVar

from ...common.texts import Words
from ...protocol.screens.drawings import Cell
from ...protocol.session import Intent
from ..roster import Roster, Student

Deed = dict[str, Any]
Row = dict[str, object]
CHANCE = SystemRandom()


class Activity:
    columns: ClassVar[tuple[str, ...]]
    """Of its CSV, after those that all have."""

    def __init__(self, settings: Mapping[str, Any], roster: Roster) -> None:
        self.settings, self.roster = settings, roster
        self.status = "running"
        """`running`, `paused` or `ended`."""
        self.deeds = 0

    @classmethod
    def read_settings(cls, asked: Intent) -> dict[str, Any]:
        """The settings that the teacher's choices come to."""
        raise NotImplementedError

    def apply(self, deed: Deed) -> Iterable[int]:
        """Returns the students whose screens it changes."""
        raise NotImplementedError

    def act(self, student: Student, intent: Intent) -> Deed | None:
        """Changes nothing. None for a stale intent, and `ValueError` for one that is refused."""
        raise NotImplementedError

    def steer(self, intent: Intent) -> Deed | None:
        """The same for the teacher."""
        return None

    def arrange(self) -> Deed | None:
        """The next thing that has to happen at once, such as seating a latecomer."""
        return None

    def due(self) -> dict[Hashable, float]:
        """What bots and simulated students are about to do, and in how many seconds."""
        raise NotImplementedError

    def think(self, key: Any) -> Callable[[], Deed]:
        """One of those. The function runs on another thread, and must not read the activity."""
        raise NotImplementedError

    def done(self, student: Student) -> bool:
        """For the roster's ticks."""
        raise NotImplementedError

    def neighbours(self, student: Student) -> Iterable[int]:
        """Whose screens show whether this student is there."""
        return ()

    def phone(self, student: Student) -> dict[str, Any]:
        raise NotImplementedError

    def projector(self) -> dict[str, Any]:
        """A whole class looks at this, so it holds no secret either."""
        raise NotImplementedError

    def rows(self) -> Iterable[Row]:
        """Each has a `student`, which is None for a bot."""
        raise NotImplementedError

    def title(self) -> Words | None:
        return None


def figure(name: str, label: Words, shown: Cell) -> dict[str, Any]:
    return {"name": name, "label": label, "shown": shown}
