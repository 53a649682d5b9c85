"""A lesson's prose in every language: English from its file, the others from `locales/LANG/notebooks`."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ..common.files import read_text
from ..common.texts import LOCALES, Words, each
from ..protocol.screens.lesson import ListedLesson
from .lesson_file import NUMBERS, LessonFile, packaged


@dataclass(frozen=True)
class LessonProse:
    title: Words
    about: Words
    steps: dict[str, Words]
    """Markdown, by the step's name."""


def read_prose(path: Path) -> dict[str, str]:
    """Each piece stands under a line `<!-- cell: ID -->` with the id of the cell that it replaces."""
    _, *pieces = re.split(r"(?m)^[ \t]*<!--\s*cell:\s*([\w-]+)\s*-->[ \t]*$", read_text(path))
    return {cell: prose.strip() for cell, prose in zip(pieces[::2], pieces[1::2], strict=True)}


def _english(file: LessonFile) -> dict[str, str]:
    steps = {step.cell: step.prose.strip() for step in file.steps}
    return {"title.name": file.title, "title.about": file.about, **steps}


@cache
def _translated(number: int, lang: str) -> dict[str, str]:
    path = LOCALES / lang / "notebooks" / f"lesson-{number:02}.md"
    cells = read_prose(path) if path.exists() else {}
    # The first cell begins with the title as a heading, then a paragraph on what the lesson is about.
    opening = re.split(r"\n\s*", cells.get("title", "").lstrip("# "), maxsplit=1)
    name, about = opening[0], re.split(r"\n\s*\n", "".join(opening[1:]))[0]
    return cells | {"title.name": name.strip(), "title.about": " ".join(about.splitlines())}


def prose_of(file: LessonFile) -> LessonProse:
    """A text that differs from the packaged lesson's has no translation, and is shown as it is."""
    english, original = _english(file), _english(packaged(file.number))

    def words(key: str) -> Words:
        same = english[key] == original.get(key)
        return each(lambda lang: (same and _translated(file.number, lang).get(key)) or english[key])

    return LessonProse(words("title.name"), words("title.about"), {s.name: words(s.cell) for s in file.steps})


@cache
def listed_lessons() -> list[ListedLesson]:
    return [
        {"number": file.number, "title": prose_of(file).title, "about": prose_of(file).about, "art": file.art}
        for file in map(packaged, NUMBERS)
    ]
