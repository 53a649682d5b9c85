"""A lesson, and the progress that a browser keeps of it."""

from typing import NotRequired, TypedDict

from ...common.texts import Words
from .game import Notice
from .step import Status, StepScreen


class StepMark(TypedDict):
    name: str
    phase: str
    done: bool
    locked: bool


class LessonScreen(TypedDict):
    """`step` is the one at `place`. `last` is the number of the course's last lesson.

    `guess_of` is the code of the class whose guess is on the pictures.
    """

    notice: Notice | None
    lesson: str
    seed: str
    last: int
    steps: list[StepMark]
    place: int
    step: StepScreen | None
    guess_of: str | None


class ClassGuess(TypedDict):
    """A class's median. It stands before the learner's own guess, and is no part of their answers."""

    code: str
    text: str
    simulated: bool


class KeptAnswer(TypedDict):
    """The wording goes along, so that the hand-in needs no kernel."""

    asked: Words
    tries: list[str]
    status: Status
    chosen: list[Words]
    explain: NotRequired[bool]
    """It is answered in a sentence, and has no score."""
    of_class: NotRequired[ClassGuess]


class KeptStep(TypedDict):
    """Without `work`, the browser holds on to the work that it has."""

    name: str
    phase: str
    done: bool
    answers: dict[str, KeptAnswer]
    question: NotRequired[str]
    work: NotRequired[object]


class Progress(TypedDict):
    """The browser adds when it was stored, as `at`."""

    lesson: str
    seed: str
    title: Words
    place: int
    steps: list[KeptStep]
    dice: NotRequired[int]
    """Gives the pictures other luck than everyone else with this seed has, as in a class."""
    at: NotRequired[int]


class ListedLesson(TypedDict):
    number: int
    title: Words
    about: Words
    art: str
