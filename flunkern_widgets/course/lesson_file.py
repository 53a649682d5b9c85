"""A lesson as data: the format `flunkern-lesson`, in TOML. docs/course.md describes it."""

import keyword
import re
import tomllib
from dataclasses import asdict, dataclass, field
from functools import cache
from pathlib import Path
from typing import Literal

from ..bots.reasons import CAST
from ..common.checks import refuse, whole_number
from ..common.files import MAX_BYTES, decode, read_text
from ..common.shapes import ShapeError, read_shape
from ..engine.cards import ACTIONS, VEGETABLES
from .gallery import Piece
from .picture_settings import make_piece
from .syllabus import SCRIPTS
from .words import MAX_TEXT

FORMAT, VERSION = "flunkern-lesson", 1
LESSONS = Path(__file__).parent / "lessons"
NUMBERS = tuple(SCRIPTS)
MAX_STEPS = 40
_ART = (*VEGETABLES, *ACTIONS, *CAST)
_FIXED_NAMES = {"predict": "guess", "summary": "summary"}
_OTHER_CELLS = ("title", "lesson", "python", "task", "check")


@dataclass(frozen=True)
class Minutes:
    predict: int
    play: int
    simulate: int
    calculate: int
    check: int
    discuss: int


@dataclass(frozen=True)
class StepEntry:
    name: str
    """Answers are stored under it, and it seeds the picture's dice."""
    phase: Literal["predict", "play", "simulate", "calculate", "check", "summary"]
    prose: str
    """Markdown, with its heading."""
    picture: str | None = None
    settings: dict[str, object] = field(default_factory=dict)
    ask: tuple[str, ...] = ()
    guess: bool = False
    """Whether the learner's guess is drawn on the picture."""

    @property
    def cell(self) -> str:
        """The id of its prose in the notebook and in translations."""
        return "check" if self.name == "exercises" else self.name


@dataclass(frozen=True)
class NotebookExtras:
    """What only the notebook shows: Python to try, after the steps."""

    prose: str = ""
    code: tuple[str, ...] = ()
    task: str = ""
    variables: dict[str, str] = field(default_factory=dict)
    """By step, what the code calls its picture."""


@dataclass(frozen=True)
class LessonFile:
    format: str
    version: int
    number: int
    """The lesson of the syllabus whose questions the steps name."""
    title: str
    about: str
    art: str
    minutes: Minutes
    steps: tuple[StepEntry, ...]
    aid: Literal["deck", "tree", "two_way", "bayes"] | None = None
    """For the worksheet: the deck, or a blank tree or table."""
    notebook: NotebookExtras = field(default_factory=NotebookExtras)


def read_lesson(content: str | bytes) -> LessonFile:
    """A faulty file raises a ValueError that names the field. Every picture is made once, to try it."""
    if len(content) > MAX_BYTES:
        raise ValueError("the lesson is larger than 1 MB")
    lesson = _parsed(decode(content) if isinstance(content, bytes) else content.removeprefix("\ufeff"))
    _check_head(lesson)
    pieces: dict[str, Piece] = {}
    for place, step in enumerate(lesson.steps):
        try:
            _check_name(step, lesson.steps[:place])
            _check_step(step, lesson.number)
            if step.picture is not None:
                pieces[step.name] = make_piece(step.picture, step.settings, pieces)
        except ValueError as error:
            raise ValueError(f"steps.{step.name:.40}.{error}") from None
    for name, variable in lesson.notebook.variables.items():
        if name not in pieces:
            raise refuse("notebook.variables", "names of steps with a picture", name)
        if not variable.isidentifier() or keyword.iskeyword(variable) or variable == "lesson":
            raise refuse(f"notebook.variables.{name}", "a free name for a Python variable", variable)
    return lesson


@cache
def packaged(number: int) -> LessonFile:
    """Its pictures are not tried, as the course page reads all the lessons and the tests have tried them."""
    whole_number("lesson", number, 1, len(NUMBERS))
    return _parsed(read_text(LESSONS / f"lesson-{number:02}.toml"))


def _parsed(text: str) -> LessonFile:
    try:
        data = tomllib.loads(text)
    except ValueError as error:
        raise ValueError(f"the lesson is not valid TOML: {error}") from None
    except RecursionError:
        raise ValueError("the lesson is nested too deeply") from None
    if data.get("format") != FORMAT:
        raise refuse("format", repr(FORMAT), data.get("format"))
    version = data.get("version")
    if type(version) is int and version > VERSION:
        raise ValueError(f"version: this is {FORMAT} {version}, which needs a newer flunkern-widgets")
    if type(version) is not int or version != VERSION:
        raise refuse("version", str(VERSION), version)
    try:
        return read_shape(LessonFile, data, refuse_unknown=True)
    except ShapeError as error:
        # An author knows a step by its name, not by its place.
        match error.path:
            case ("steps", int(place), key, *rest) if isinstance(
                name := data["steps"][place].get("name"), str
            ):
                raise ShapeError(error.problem, ("steps", name, key, *rest)) from None
        raise


def _check_head(lesson: LessonFile) -> None:
    whole_number("number", lesson.number, 1, len(NUMBERS))
    for name, text in (("title", lesson.title), ("about", lesson.about)):
        if not text.strip() or "\n" in text or len(text) > MAX_TEXT:
            raise refuse(name, f"one line of up to {MAX_TEXT} characters", text)
    if lesson.art not in _ART:
        raise refuse("art", f"one of {', '.join(_ART)}", lesson.art)
    for phase, minutes in asdict(lesson.minutes).items():
        whole_number(f"minutes.{phase}", minutes, 0, 600)
    if not 0 < len(lesson.steps) <= MAX_STEPS:
        raise refuse("steps", f"1 to {MAX_STEPS} of them", len(lesson.steps))
    _check_prose("notebook.prose", lesson.notebook.prose)
    _check_prose("notebook.task", lesson.notebook.task)


def _check_prose(name: str, prose: str) -> None:
    # Between double quotes, TOML takes the start of \frac, \binom, \text or \right for a control character.
    if re.search(r"[\b\f]|\t(?:ext|imes)|\right", prose):
        raise ValueError(f"{name}: a formula has lost a backslash, so put the text between ''' and '''")


def _check_name(step: StepEntry, earlier: tuple[StepEntry, ...]) -> None:
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,39}", step.name) or step.name in _OTHER_CELLS:
        raise refuse("name", f"a word of a to z, digits and _, but not {', '.join(_OTHER_CELLS)}", step.name)
    if step.name != _FIXED_NAMES.get(step.phase, step.name):
        raise refuse("name", f"{_FIXED_NAMES[step.phase]!r} in the phase {step.phase}", step.name)
    if any(step.name == other.name for other in earlier):
        raise ValueError("name: an earlier step has the same")


def _check_step(step: StepEntry, number: int) -> None:
    _check_prose("prose", step.prose)
    if step.phase in ("play", "simulate", "calculate"):
        if step.picture is None:
            raise ValueError(f"picture: missing, the phase {step.phase} needs one")
    else:
        for name in ("picture", "settings", "guess", *["ask"] * (step.phase == "summary")):
            if getattr(step, name):
                raise ValueError(f"{name}: the phase {step.phase} has none")
    roles = ["guess"] if step.phase == "predict" else ["worked", "exercise", "away", "explain"]
    known = SCRIPTS[number].named(*roles)
    if not step.ask and step.phase in ("predict", "check"):
        raise ValueError(f"ask: missing, expected questions out of {', '.join(known)}")
    for place, name in enumerate(step.ask):
        if name not in known or name in step.ask[:place]:
            raise refuse("ask", f"different questions out of {', '.join(known)}", name)
