"""From a lesson file to the steps that a learner goes through."""

from .gallery import Piece
from .lesson import LessonSession, Summary
from .lesson_file import LessonFile
from .picture_settings import make_piece
from .pictures.base import Picture
from .step import Step
from .syllabus import SCRIPTS


def add_steps(file: LessonFile, lesson: LessonSession) -> list[Step]:
    """Adds the file's steps to the lesson, as its notebook's cells do, and returns them in order."""
    script, steps = SCRIPTS[file.number], []
    pieces: dict[str, Piece] = {}
    for entry in file.steps:
        picture: Picture | None = None
        if entry.picture:
            pieces[entry.name] = make_piece(entry.picture, entry.settings, pieces)
            picture = pieces[entry.name].picture
        elif entry.phase == "summary":
            picture = Summary(lesson, script.closing(lesson.seed))
        step = Step(picture, {name: script.question(name, lesson.seed) for name in entry.ask})
        lesson.add(entry.name, entry.phase, step, guess=entry.guess)
        steps.append(step)
    lesson.settle()
    return steps
