"""From a lesson file to the steps that a learner goes through."""

from .gallery import Piece
from .lesson import LessonSession, Summary
from .lesson_file import LessonFile
from .lesson_prose import prose_of
from .picture_settings import make_piece
from .pictures.base import Picture
from .step import Step
from .syllabus import SCRIPTS


def open_lesson(file: LessonFile, seed: int) -> LessonSession:
    """The same lesson that its notebook's cells make, without a widget."""
    script, lesson = SCRIPTS[file.number], LessonSession(str(file.number), prose_of(file).title, seed)
    pieces: dict[str, Piece] = {}
    for entry in file.steps:
        picture: Picture | None = None
        if entry.picture:
            pieces[entry.name] = make_piece(entry.picture, entry.settings, pieces)
            picture = pieces[entry.name].picture
        elif entry.phase == "summary":
            picture = Summary(lesson, script.closing(seed))
        step = Step(picture, {name: script.question(name, seed) for name in entry.ask})
        lesson.add(entry.name, entry.phase, step, guess=entry.guess)
    return lesson
