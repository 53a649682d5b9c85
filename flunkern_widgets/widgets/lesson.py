import os
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

from traitlets import observe

from ..common.checks import flag, refuse, whole_number
from ..common.texts import Text
from ..course import questions
from ..course.lesson import LessonSession, Summary
from ..course.syllabus import SCRIPTS
from ..course.words import own
from ..pages.address import read_address
from .base import Widget, bundle
from .question import Question
from .step import StepWidget

Shown = TypeVar("Shown", bound=StepWidget)
Asked = Sequence[str | Question]


class Lesson(Widget):
    """Ties pictures and questions into a lesson: a number for one of ours, or a title for your own.

    Each method adds a step and returns its widget, to be displayed. The lesson itself must be displayed too,
    as that is what keeps the answers in the browser. Without a `seed`, the page's address gives it.
    """

    _esm = bundle("lesson.js")
    _css = bundle("lessons.css")
    _sections = ("course", "step", "tools")

    def __init__(self, lesson: int | Text, *, seed: int | None = None, **traits: Any) -> None:
        if seed is None:
            seed = read_address(os.environ.get("QUERY_STRING", "")).lesson_seed
        self._script = (
            SCRIPTS[whole_number("lesson", lesson, 1, len(SCRIPTS))] if isinstance(lesson, int) else None
        )
        title = self._script.say("title") if self._script else own("lesson", lesson)
        key = str(lesson) if self._script else f"own:{title['en']}"
        self._session = LessonSession(key, title, whole_number("seed", seed))
        self._widgets: dict[str, StepWidget] = {}
        super().__init__(**traits)

    @property
    def seed(self) -> int:
        return self._session.seed

    def predict(self, question: Question | None = None) -> Question:
        """Any answer is taken. Later steps stay closed until there is one."""
        (asked,) = self._questions([question] if question else [], "guess").values()
        if asked.kind == "choice" or not 0 <= asked.answer <= asked.most:
            raise ValueError("question: a guess is a chance, or a number from 0 to the question's `most`")
        return self._add("guess", "predict", Question._asking({"guess": replace(asked, guess=True)}))

    def play(self, name: str, picture: Shown, *, ask: Asked = (), guess: bool = False) -> Shown:
        """`ask` puts questions beside the picture, and `guess=True` puts the learner's guess on it."""
        return self._add(name, "play", picture, ask, guess)

    def simulate(self, name: str, picture: Shown, *, ask: Asked = (), guess: bool = False) -> Shown:
        return self._add(name, "simulate", picture, ask, guess)

    def calculate(self, name: str, picture: Shown, *, ask: Asked = (), guess: bool = False) -> Shown:
        return self._add(name, "calculate", picture, ask, guess)

    def check(self, *exercises: Question, name: str = "exercises") -> Question:
        """Exercises, one after the other. Without any, those of the numbered lesson."""
        return self._add(name, "check", Question._asking(self._questions(exercises, "exercise", "away")))

    def summary(self) -> StepWidget:
        """The guess beside the truth, and how the questions went."""
        closing = self._script.closing(self.seed) if self._script else None
        return self._add("summary", "summary", StepWidget(Summary(self._session, closing)))

    def _questions(self, asked: Asked, *otherwise: str) -> dict[str, questions.Question]:
        script, found = self._script, {}
        asked = [asked] if isinstance(asked, str | Question) else asked
        if otherwise and not asked and not script:
            raise ValueError("question: a lesson of your own has none built in, so pass a Question")
        for place, item in enumerate(asked or (script.named(*otherwise) if script else []), 1):
            known = script.named("guess", "worked", "exercise", "away") if script else []
            if isinstance(item, Question) and hasattr(item, "_question"):
                found[str(place)] = item._question
            elif script and item in known:
                found[str(item)] = script.question(str(item), self.seed)
            else:
                raise refuse("ask", " or ".join(["a Question", *map(repr, known)]), item)
        return found

    def _add(self, name: str, phase: str, widget: Shown, ask: Asked = (), guess: bool = False) -> Shown:
        if not isinstance(name, str):
            raise refuse("name", "a word that names the step, before the picture", name)
        if not isinstance(widget, StepWidget):
            raise refuse("picture", "a widget from flunkern_widgets.lessons", widget)
        if any(widget is other for known, other in self._widgets.items() if known != name):
            raise ValueError("picture: it is a step already, so make a new one")
        if ask:
            widget._step.ask(self._questions(ask))
        self._session.add(name, phase, widget._step, guess=flag("guess", guess))
        if self._widgets.get(name, widget) is not widget:
            self._widgets[name].close()
        self._widgets[name] = widget
        widget._acted, widget.lang = self._settle, widget.lang or self.lang
        widget.observe(lambda change: setattr(self, "lang", change["new"]), "lang")
        self._settle(name)
        return widget

    @observe("lang")
    def _speak(self, _change: object) -> None:
        for widget in self._widgets.values():
            widget.lang = self.lang

    def _settle(self, *also: str) -> None:
        for name in {*self._session.settle(), *also}:
            self._widgets[name]._refresh()
        self._draw()

    def _describe(self) -> dict[str, Any]:
        return self._session.screen() | {"last": len(SCRIPTS)}

    def _receive(self, intent: object) -> None:
        if isinstance(intent, dict):
            here = list(self._widgets)[self._session.place : self._session.place + 1]
            self._session.act(intent)
            self._settle(*(self._widgets if intent.get("type") == "restore" else here))

    def __repr__(self) -> str:
        return f"Lesson({self._session.title['en']!r}, seed={self.seed})"
