"""The long work of a class's pictures, in turns so short that nobody else waits for it."""

import time
from collections.abc import Callable

from ...course.step import Step

SLICE_SECONDS = 0.002
_SHOW_EVERY = 0.5


class Trials:
    def __init__(self, step_of: Callable[[int, str], Step]) -> None:
        """`step_of` opens a student's step by its name."""
        self._step_of = step_of
        self._queue: dict[tuple[int, str], float] = {}
        """In the order of their turns, with when each was last shown."""

    def __bool__(self) -> bool:
        return bool(self._queue)

    def want(self, student: int, step: str) -> None:
        self._queue.setdefault((student, step), time.monotonic())

    def work(self) -> list[int] | None:
        """One turn. Returns its student if there is something new to show."""
        student, name = turn = next(iter(self._queue))
        shown, step = self._queue.pop(turn), self._step_of(student, name)
        if step.busy:
            step.work()
        news = not step.busy or time.monotonic() - shown >= _SHOW_EVERY * (1 + len(self._queue) / 10)
        if step.busy:
            self._queue[turn] = time.monotonic() if news else shown
        return [student] if news else None
