"""The course page and the teacher's kit."""

from collections import Counter
from dataclasses import astuple
from itertools import accumulate, pairwise

from ..common.texts import Words
from ..course.lesson import PHASES
from ..course.lesson_file import NUMBERS, LessonFile, packaged
from ..course.lesson_prose import prose_of
from ..course.script import Script
from ..course.syllabus import SCRIPTS
from ..course.words import part, phrase, vegetable
from ..engine.cards import CARDS, DECK, VALUES, VEGETABLES
from .address import Address
from .render import Visit, render


def course_page(visit: Visit) -> str:
    lessons = [(file, prose_of(file)) for file in map(packaged, NUMBERS)]
    return render("course.html", visit, lessons=lessons, seed=visit.address.seed)


def _tasks(script: Script, address: Address, *roles: str) -> list[dict[str, object]]:
    found: list[dict[str, object]] = []
    for name in script.named(*roles):
        question = script.question(name, address.lesson_seed, address.version)
        # What lies face up on the screen's felt is printed with the question.
        groups = question.scene["groups"] if question.scene else ()
        rows = [(list(filter(None, g["cards"])), g["label"]) for g in groups if any(g["cards"])]
        rows += [(list(row), None) for row in script.task(name, address.lesson_seed, address.version).rows]
        found.append({"question": question, "rows": rows})
    return found


def _guide(file: LessonFile) -> dict[str, object]:
    name = f"guide{file.number}"

    def listed(prefix: str) -> list[Words]:
        return [phrase(f"{name}.{key}") for key in part(name, "en") if key.startswith(f"{prefix}.")]

    times = pairwise(accumulate(astuple(file.minutes), initial=0))
    plan = [
        (*span, p, phrase(f"{name}.plan.{p}")) for span, p in zip(times, (*PHASES, "discuss"), strict=True)
    ]
    aims = {key: phrase(f"{name}.{key}") for key in ("aim", "needs")}
    return {
        **aims,
        "plan": plan,
        "minutes": sum(astuple(file.minutes)),
        "discussion": listed("discussion"),
        "curriculum": listed("curriculum"),
    }


def kit_page(visit: Visit, file: LessonFile, sheet: str) -> str:
    """`sheet` is `guide`, `worksheet` or `key`."""
    script, address, copies = SCRIPTS[file.number], visit.address, Counter(DECK)
    return render(
        "guide.html" if sheet == "guide" else "worksheet.html",
        visit,
        script=script,
        sheet=sheet,
        aid=file.aid,
        title=prose_of(file).title,
        about=prose_of(file).about,
        seed=address.lesson_seed,
        version=address.version,
        tasks={role: _tasks(script, address, role) for role in ("guess", "paper", "worked", "explain")}
        | {"exercise": _tasks(script, address, "exercise", "away")},
        census={kind: [copies[CARDS[f"{kind}-{value}"]] for value in VALUES] for kind in VEGETABLES},
        cards=CARDS,
        phrase=phrase,
        aubergine=vegetable("aubergine"),
        guide=_guide(file) if sheet == "guide" else None,
    )
