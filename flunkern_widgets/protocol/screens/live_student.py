"""A student's screen in a live class."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from ...common.texts import Words
from .game import Notice
from .lesson import LessonScreen
from .live import Asked, AtTable, Classmate, Heading, Person
from .play import TutorialScreen


class AskOnPhone(Heading):
    """`state` counts the student's answers, and `own` is the latest."""

    kind: Literal["ask"]
    state: int
    question: Asked
    open: bool
    own: Words | None
    right: bool | None


class DrawOnPhone(Heading):
    """`state` counts the hands drawn, and `counts` has how many of the vegetable each held."""

    kind: Literal["draw"]
    state: int
    vegetable: str
    ask: Words
    allowed: int
    size: int
    hand: Sequence[str] | None
    counts: list[int]


class PastRound(TypedDict):
    """`stood_in`: a bot made this student's move."""

    outcome: str
    own: bool
    card: str | None
    gain: int
    stood_in: bool


class DuelOnPhone(Heading):
    """`payoffs` are the card's if kept, if believed and if accused. `last` has the latest round first."""

    kind: Literal["duel"]
    state: int
    claim: str
    other: Person
    round: int
    rounds: int
    score: int
    over: bool
    drawing: bool
    laid: bool
    card: str | None
    payoffs: Sequence[int] | None
    last: list[PastRound]


class TableOnPhone(Heading, AtTable):
    """`again`: the student has asked for another game. `stood_in` counts the moves a bot made for them."""

    kind: Literal["tables"]
    again: bool
    stood_in: int


class Unseated(Heading):
    """The student joined while the duel or the tables were not running. Only this has no `state`."""

    kind: Literal["duel", "tables"]


class PacedOnPhone(Heading):
    """`note` is the teacher's. `asking`: the student has asked for help."""

    state: int
    within: tuple[int, int]
    note: str | None
    asking: bool


class LessonOnPhone(PacedOnPhone):
    """`prose` is HTML, for the step on show. While it is `busy`, more frames come by themselves."""

    kind: Literal["lesson"]
    title: Words
    prose: Words
    lesson: LessonScreen
    busy: bool


class TutorialOnPhone(PacedOnPhone):
    kind: Literal["tutorial"]
    tutorial: TutorialScreen
    done: list[str]


OnPhone = AskOnPhone | DrawOnPhone | DuelOnPhone | TableOnPhone | Unseated | LessonOnPhone | TutorialOnPhone


class NeedsCode(TypedDict):
    stage: Literal["code"]
    notice: Notice | None


class ClassFound(TypedDict):
    """`hands_in`: the student is in a class that has done a lesson, and can take their answers away."""

    hands_in: bool
    notice: Notice | None
    code: str
    title: str
    simulated: bool
    max_name: int


class NeedsName(ClassFound):
    stage: Literal["name"]
    locked: bool


class Joined(ClassFound):
    """`hidden`: the projector shows numbers in place of names."""

    stage: Literal["in"]
    me: Classmate
    hidden: bool
    activity: OnPhone | None


class ClassOver(ClassFound):
    stage: Literal["over"]


StudentScreen = NeedsCode | NeedsName | Joined | ClassOver
