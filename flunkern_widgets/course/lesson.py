"""A lesson's steps in order: which are open, where the learner is, and what the browser is to keep."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from ..common.texts import Words
from ..protocol.screens.drawings import Panel, ScenePanel
from .notation import number, out_of
from .pictures.base import Display, Figure, Guess, Intent, Picture, table
from .quiz import Attempt
from .step import Step
from .words import phrase

PHASES = ("predict", "play", "simulate", "calculate", "check")


class LessonSession:
    def __init__(self, key: str, title: Words, seed: int) -> None:
        self.key, self.title, self.seed = key, title, seed
        self.steps: dict[str, Step] = {}
        self.place = 0
        self.restored = False
        self._stored: dict[str, Any] = {}

    def add(self, name: str, phase: str, step: Step, *, guess: bool = False) -> None:
        """A step of the same name is replaced, as when a notebook's cell is run again."""
        step.name, step.phase, step.shows_guess = name, phase, guess
        if step.picture:
            step.picture.reseed(self.key, self.seed, name)
        earlier = self.steps.get(name)
        self.steps[name] = step
        self._restore(step, self._keep(earlier) if earlier else self._stored.get(name))

    @property
    def prediction(self) -> Attempt | None:
        quizzes = (step.quiz for step in self.steps.values() if step.phase == "predict")
        return next((quiz.current for quiz in quizzes if quiz), None)

    @property
    def guess(self) -> Guess | None:
        attempt = self.prediction
        value = attempt.question.guessed(attempt.tries[-1]) if attempt and attempt.tries else None
        return Guess(value, attempt.question) if attempt and value is not None else None

    def settle(self) -> list[str]:
        """Opens what a guess has opened. Returns the steps that look different now."""
        changed, waiting, guess = [], False, self.guess
        for name, step in self.steps.items():
            now = waiting, guess if step.shows_guess else None
            if now != (step.locked, step.guess) or isinstance(step.picture, Summary):
                step.locked, step.guess = now
                changed.append(name)
            waiting = waiting or (step.phase == "predict" and not step.done)
        self.place = max(0, min(self.place, sum(not step.locked for step in self.steps.values()) - 1))
        return changed

    def act(self, intent: Intent) -> None:
        place, stored = intent.get("place"), intent.get("stored")
        match intent.get("type"):
            case "go" if type(place) is int:
                self.place = place
            case "click" if self.steps:
                step = list(self.steps.values())[self.place]
                if not step.click() or (step.phase == "predict" and step.done):
                    self.place += 1
            case "restore":
                if isinstance(stored, Mapping) and isinstance(steps := stored.get("steps"), list):
                    self._stored = {str(s.get("name")): s for s in steps if isinstance(s, Mapping)}
                    for name, step in self.steps.items():
                        self._restore(step, self._stored.get(name))
                    if not self.restored and type(stored.get("place")) is int:
                        self.place = stored["place"]
                self.restored = True

    @staticmethod
    def _restore(step: Step, stored: Mapping[str, Any] | None) -> None:
        if stored:
            step.touched |= stored.get("done") is True
            if step.quiz and isinstance(stored.get("answers"), Mapping):
                step.quiz.restore(stored["answers"])

    @staticmethod
    def _keep(step: Step) -> dict[str, Any]:
        attempts = step.quiz.attempts if step.quiz and not step.locked else {}
        answers = {name: attempt.stored() for name, attempt in attempts.items()}
        return {"name": step.name, "phase": step.phase, "done": step.done, "answers": answers}

    def screen(self) -> dict[str, Any]:
        steps = [self._keep(step) for step in self.steps.values() if not isinstance(step.picture, Summary)]
        kept = {"lesson": self.key, "seed": str(self.seed), "title": self.title, "place": self.place}
        return {
            "steps": [
                {"name": name, "phase": step.phase, "done": step.done, "locked": step.locked}
                for name, step in self.steps.items()
            ],
            "place": self.place,
            "restored": self.restored,
            "progress": kept | {"steps": steps},
        }


class Summary(Picture):
    """The guess beside the truth once more, and how the questions went."""

    def __init__(self, lesson: LessonSession, closing: ScenePanel | None) -> None:
        self._lesson, self._closing = lesson, closing
        super().__init__()

    def display(self, guess: Guess | None) -> Display:
        lesson, figures, rows = self._lesson, [], []
        panels: list[Panel] = [self._closing] if self._closing else []
        if asked := lesson.prediction:
            question, guess = asked.question, lesson.guess
            panels.append(
                {"type": "recap", "ask": question.ask, "solution": question.solution, "why": question.why}
            )
            panels += [guess.gauge(question.answer)] if guess else []
        for phase in PHASES[1:]:
            quizzes = [step.quiz for step in lesson.steps.values() if step.quiz and step.phase == phase]
            if attempts := [attempt for quiz in quizzes for attempt in quiz.attempts.values()]:
                right = sum(attempt.status == "right" for attempt in attempts)
                label = phrase("ask.solved", phase=phrase(f"ask.phase.{phase}"))
                figures.append(
                    Figure(phase, Fraction(right, len(attempts)), label, out_of(right, len(attempts)))
                )
                rows += [
                    [a.question.ask, number(len(a.tries)), phrase(f"ask.status.{a.status}")] for a in attempts
                ]
        head = map(phrase, ("ask.question", "ask.tries", "picture.rounds.result"))
        return Display(panels, figures, table(head, rows))
