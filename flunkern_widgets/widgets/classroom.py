from typing import Any

from ..play.session import PlaySession
from .base import Widget, bundle
from .play import PlayWidget

TEACHER_TEXTS = (
    "board", "bot", "class", "end", "log", "notice", "penalty", "pile", "rate", "reveal", "speed", "step",
    "teach", "tools", "verdict",
)  # fmt: skip


class Classroom(Widget):
    """The teacher's side of a live class.

    The class lives in the server, and the browser talks to it directly, so no kernel can take it down. This
    widget's own kernel replays the games.
    """

    _esm = bundle("classroom.js")
    _css = bundle("classroom.css")
    _sections = (*PlayWidget._sections, *TEACHER_TEXTS)

    def __init__(self, **traits: Any) -> None:
        self._room = PlaySession("replay")
        super().__init__(**traits)

    def _describe(self) -> dict[str, Any]:
        return self._room.screen()

    def _receive(self, intent: object) -> None:
        if answer := self._room.receive(intent):
            self.send(answer)
        self._draw()

    def __repr__(self) -> str:
        return "Classroom()"
