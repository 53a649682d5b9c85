"""A lesson or the tutorial that a class does at its own pace."""

from typing import Literal, TypedDict

from ...common.texts import Words
from .play import TutorialScreen
from .results import Answered, QuestionResult, Row
from .step import OpenStep, StepScreen


class Need(TypedDict):
    student: int
    place: int
    reason: Words
    asking: bool


class OpenCell(TypedDict):
    """One student's work on one step. `note` is the teacher's, until the student has read it."""

    student: int
    place: int
    answers: list[Answered]
    says: Words | None
    step: StepScreen | None
    tutorial: TutorialScreen | None
    note: str | None


class Pool(TypedDict):
    """The trials of so many `students` on one picture."""

    place: int
    students: int
    step: OpenStep


class Overview(TypedDict):
    """For the teacher alone. Only the `view` that is open is filled in. `pools` are places of steps."""

    view: str
    rows: list[Row]
    needs: list[Need]
    cell: OpenCell | None
    questions: list[QuestionResult]
    pools: list[int]
    pool: Pool | None


class ProgressSlide(TypedDict):
    """How many are at each step."""

    type: Literal["progress"]
    counts: list[int]


class QuestionSlide(TypedDict):
    type: Literal["question"]
    question: QuestionResult


class PoolSlide(Pool):
    type: Literal["pool"]


Slide = ProgressSlide | QuestionSlide | PoolSlide
