import os
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

from traitlets import observe

from ..common.checks import flag, refuse, whole_number
from ..common.texts import Text
from ..course import questions
from ..course.lesson import LessonSession, Summary
from ..course.lesson_file import packaged
from ..course.lesson_prose import prose_of
from ..course.syllabus import SCRIPTS
from ..course.words import own
from ..pages import bundles
from ..pages.address import read_address
from .base import IN_APP, Widget
from .question import Question, asking
from .step import StepWidget

Shown = TypeVar("Shown", bound=StepWidget)
Asked = Sequence[str | Question]


class Lesson(Widget):
    """Ties pictures and questions into a lesson: a number for one of ours, or a title for your own.

    Each method adds a step and returns its widget, to be displayed. The lesson itself must be displayed too,
    as that is what keeps the answers in the browser. Without a `seed`, the page's address gives it.
    """

    _bundle = bundles.LESSON
    _session: LessonSession

    def __init__(self, lesson: int | Text, *, seed: int | None = None, **traits: Any) -> None:
        if seed is None:
            seed = read_address(os.environ.get("QUERY_STRING", "")).lesson_seed
        numbered = hasattr(lesson, "__index__")
        self._script = SCRIPTS[whole_number("lesson", lesson, 1, len(SCRIPTS))] if numbered else None
        title = prose_of(packaged(self._script.number)).title if self._script else own("lesson", lesson)
        key = str(lesson) if self._script else f"own:{title['en']}"
        self._widgets: dict[str, StepWidget] = {}
        super().__init__(LessonSession(key, title, whole_number("seed", seed)), **traits)

    @property
    def seed(self) -> int:
        return self._session.seed

    def predict(self, question: Question | None = None) -> Question:
        """Any answer is taken. Later steps stay closed until there is one."""
        (asked,) = self._questions([question] if question else [], "guess").values()
        if asked.kind in ("choice", "explain") or not 0 <= asked.answer <= asked.most:
            raise ValueError("question: a guess is a chance, or a number from 0 to the question's `most`")
        return self._add("guess", "predict", asking({"guess": replace(asked, guess=True)}))

    def play(self, name: str, picture: Shown, *, ask: Asked = (), guess: bool = False) -> Shown:
        """`ask` puts questions beside the picture, and `guess=True` puts the learner's guess on it."""
        return self._add(name, "play", picture, ask, guess)

    def simulate(self, name: str, picture: Shown, *, ask: Asked = (), guess: bool = False) -> Shown:
        return self._add(name, "simulate", picture, ask, guess)

    def calculate(self, name: str, picture: Shown, *, ask: Asked = (), guess: bool = False) -> Shown:
        return self._add(name, "calculate", picture, ask, guess)

    def check(self, *exercises: Question, name: str = "exercises") -> Question:
        """Exercises, one after the other. Without any, those of the numbered lesson."""
        return self._add(name, "check", asking(self._questions(exercises, "exercise", "away")))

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
            known = script.named("guess", "worked", "exercise", "away", "explain") if script else []
            if isinstance(item, Question) and hasattr(item, "authored"):
                found[str(place)] = item.authored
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
            widget.step.ask(self._questions(ask))
        self._session.add(name, phase, widget.step, guess=flag("guess", guess))
        if self._widgets.get(name, widget) is not widget:
            self._widgets[name].close()
        self._widgets[name] = widget
        widget.lang = widget.lang or self.lang
        widget.on_msg(lambda *_: self._step_changed())
        widget.observe(lambda change: setattr(self, "lang", change["new"]), "lang")
        self._step_changed(name)
        return widget

    @observe("lang")
    def _speak(self, _change: object) -> None:
        for widget in self._widgets.values():
            widget.lang = self.lang

    def _step_changed(self, *also: str) -> None:
        for name in {*self._session.unlock(), *also}:
            self._widgets[name].step.redraw()
        self._draw()

    def _refresh(self) -> None:
        self._draw()
        # The app shows the steps through this widget alone.
        for widget in () if IN_APP else self._widgets.values():
            widget.step.redraw()

    def __repr__(self) -> str:
        return f"Lesson({self._session.title['en']!r}, seed={self.seed})"
