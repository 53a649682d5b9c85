from typing import Any

from ..pages import bundles
from ..play.session import PlaySession
from .base import Widget


class Classroom(Widget):
    """The teacher's side of a live class.

    The class lives in the server, and the browser talks to it directly, so no kernel can take it down. This
    widget's own kernel replays the games.
    """

    _bundle = bundles.CLASSROOM

    def __init__(self, **traits: Any) -> None:
        super().__init__(PlaySession("replay"), **traits)

    def __repr__(self) -> str:
        return "Classroom()"
