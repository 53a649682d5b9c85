"""What the students' screens and the teacher's share in a live class."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from ...common.texts import Words
from .drawings import ScenePanel
from .game import Scene

Kind = Literal["ask", "draw", "duel", "tables", "lesson", "tutorial"]


class Heading(TypedDict):
    """An activity's number in its class. `status` is `running`, `paused` or `ended`."""

    number: int
    status: str


class Classmate(TypedDict):
    """A hidden name is empty, and the browser words the number instead."""

    number: int
    name: str
    away: bool


class SeatedBot(TypedDict):
    bot: str


Person = Classmate | SeatedBot


class Asked(TypedDict):
    """`solution` and `why` come with the reveal. A `staged` question is a position from a game."""

    ask: Words
    kind: str
    options: Sequence[Words]
    guess: bool
    most: int
    working: NotRequired[bool]
    note: Words | None
    scene: ScenePanel | None
    staged: bool
    solution: Words | None
    why: Words | None


class AtTable(TypedDict):
    """One table's current game. The scene's seats are empty, as `people` has them."""

    table: int
    state: int
    game: int
    over: bool
    people: list[Person]
    scene: Scene
