"""One learner's work on one lesson, without its pictures. Tries are marked again, and never trusted."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple, NotRequired, TypedDict

from ...common.texts import Words
from ...protocol.screens.lesson import KeptStep, Progress
from ...protocol.screens.results import Answered, Column, Mark, Try
from ..lesson_file import packaged
from ..lesson_prose import prose_of
from ..lesson_steps import open_lesson
from ..questions import EXPLAIN, Question, Verdict
from ..quiz import Attempt
from ..syllabus import SCRIPTS
from ..words import phrase


class Tries(TypedDict):
    tries: list[str]
    status: str


class Work(TypedDict):
    """What there is to keep of a step: a `KeptStep` without its wording."""

    done: bool
    answers: dict[str, Tries]
    question: NotRequired[str]
    work: NotRequired[object]


def without_wording(kept: KeptStep) -> Work:
    tried = {name: a for name, a in kept["answers"].items() if a["tries"] or a["status"] != "open"}
    work: Work = {
        "done": kept["done"],
        "answers": {name: {"tries": a["tries"], "status": a["status"]} for name, a in tried.items()},
    }
    if "question" in kept:
        work["question"] = kept["question"]
    return {**work, "work": kept["work"]} if "work" in kept else work


class Slot(NamedTuple):
    """Where a question stands. `number` counts through the whole lesson, and `within` through its step."""

    number: int
    place: int
    within: int
    step: str
    name: str

    @property
    def label(self) -> str:
        """The grid's column, and the number that the student sees there."""
        return f"{self.place + 1}.{self.within}"


@cache
def columns(lesson: int) -> list[Column]:
    """A step is called by its heading."""
    return [
        {
            "name": name,
            "title": Words({lang: text.partition("\n")[0].lstrip("# ") for lang, text in prose.items()}),
        }
        for name, prose in prose_of(packaged(lesson)).steps.items()
    ]


@cache
def _layout(lesson: int) -> dict[Slot, Question | None]:
    """Its questions in order. Those that belong to a picture are the same with every seed, and are kept."""
    file, found = packaged(lesson), dict[Slot, Question | None]()
    for place, (entry, step) in enumerate(zip(file.steps, open_lesson(file, 1).steps.values(), strict=True)):
        for within, (name, attempt) in enumerate(step.quiz.attempts.items() if step.quiz else (), 1):
            found[Slot(len(found) + 1, place, within, entry.name, name)] = (
                None if name in entry.ask else attempt.question
            )
    return found


def slots(lesson: int) -> list[Slot]:
    return list(_layout(lesson))


@lru_cache(maxsize=256)
def questions(lesson: int, seed: int) -> dict[Slot, Question]:
    return {slot: own or SCRIPTS[lesson].question(slot.name, seed) for slot, own in _layout(lesson).items()}


def mark_of(attempt: Attempt) -> Mark:
    if attempt.question.kind == EXPLAIN and attempt.tries:
        return "written"
    if attempt.status == "open":
        return "wrong" if attempt.tries else "untouched"
    return attempt.status


def mistake_of(question: Question, verdict: Verdict) -> Words | None:
    """What a teacher calls it, if it is a typical one."""
    if (place := verdict.mistake) is None or question.kind == "choice":
        return None
    if place == len(question.mistakes):
        return phrase("mistakes.any.opposite")
    return phrase(question.mistake_names[place]) if question.mistake_names else question.mistakes[place][1]


class Score(NamedTuple):
    solved: int
    at_once: int
    asked: int

    @property
    def percent(self) -> int:
        """Halves go up."""
        return (200 * self.solved + self.asked) // (2 * self.asked) if self.asked else 0


class Paper:
    def __init__(self, lesson: int, seed: int) -> None:
        self.lesson, self.seed = lesson, seed
        self.steps: dict[str, Work] = {}
        self._questions: dict[Slot, Question] = {}
        self._marked: dict[Slot, tuple[Tries | None, Attempt]] = {}

    def tries(self, slot: Slot) -> Tries | None:
        return self.steps[slot.step]["answers"].get(slot.name) if slot.step in self.steps else None

    def attempt(self, slot: Slot) -> Attempt:
        """Marked when it is first needed, and again when its tries have changed."""
        tries = self.tries(slot)
        if slot not in self._marked or self._marked[slot][0] != tries:
            self._questions = self._questions or questions(self.lesson, self.seed)
            self._marked[slot] = tries, Attempt(self._questions[slot])
            self._marked[slot][1].restore(tries)
        return self._marked[slot][1]

    def attempts(self, place: int | None = None) -> Iterator[tuple[Slot, Attempt]]:
        return ((slot, self.attempt(slot)) for slot in _layout(self.lesson) if place in (None, slot.place))

    def is_done(self, step: str) -> bool:
        return step in self.steps and self.steps[step]["done"]

    def cells(self) -> list[list[Mark]]:
        """With no question to mark, a step's first mark says whether its picture was used."""
        cells = []
        for place, entry in enumerate(packaged(self.lesson).steps):
            attempts = [attempt for _, attempt in self.attempts(place)]
            used: Mark = "done" if self.is_done(entry.name) else "untouched"
            unmarked = bool(entry.picture) and all(a.question.kind == EXPLAIN for a in attempts)
            cells.append([*[used] * unmarked, *map(mark_of, attempts)])
        return cells

    @property
    def score(self) -> Score:
        scored = [attempt for _, attempt in self.attempts() if attempt.question.scored]
        solved = [attempt for attempt in scored if attempt.status == "right"]
        return Score(len(solved), sum(len(attempt.tries) == 1 for attempt in solved), len(scored))

    def answered(self, place: int | None = None) -> list[Answered]:
        return [_answered(slot, attempt) for slot, attempt in self.attempts(place)]

    def progress(self, place: int) -> Progress:
        """As a browser keeps it, for a hand-in."""
        file, kept = packaged(self.lesson), list[KeptStep]()
        for at, entry in enumerate(file.steps):
            answers = {slot.name: attempt.stored() for slot, attempt in self.attempts(at)}
            work: Mapping[str, object] = self.steps.get(entry.name, {})
            step: KeptStep = {
                "name": entry.name,
                "phase": entry.phase,
                "done": self.is_done(entry.name),
                "answers": answers,
            }
            if entry.phase != "summary":
                kept.append({**step, "work": work["work"]} if "work" in work else step)
        title = prose_of(file).title
        return {
            "lesson": str(self.lesson),
            "seed": str(self.seed),
            "title": title,
            "place": place,
            "steps": kept,
        }


def _answered(slot: Slot, attempt: Attempt) -> Answered:
    question = attempt.question
    tries: list[Try] = [{"text": text, "right": False, "mistake": None} for text in attempt.tries[-1:]]
    if question.kind != EXPLAIN:
        tries = [
            {
                "text": question.write(verdict.value) if not question.scored or question.options else text,
                "right": question.scored and verdict.status == "right",
                "mistake": mistake_of(question, verdict),
            }
            for text, verdict in zip(attempt.tries, attempt.verdicts, strict=True)
            if verdict.value is not None
        ]
    hints = [verdict.says for verdict in attempt.verdicts if verdict.mistake is not None]
    return {
        "label": slot.label,
        "ask": question.ask,
        "kind": question.kind,
        "mark": mark_of(attempt),
        "tries": tries,
        "hint": hints[-1] if hints else None,
        "solution": question.solution,
        "why": question.why,
    }
