"""The course page and the teacher's kit. They need no kernel."""

from collections import Counter
from itertools import accumulate, pairwise
from typing import Any

from tornado.web import authenticated

from ..common.texts import Words
from ..course.lesson import PHASES
from ..course.script import Script
from ..course.syllabus import SCRIPTS
from ..course.words import part, phrase, vegetable
from ..engine.cards import CARDS, DECK, VALUES, VEGETABLES
from .pages import Page
from .shared import Shared


class CoursePage(Page):
    @authenticated
    def get(self) -> None:
        lessons = [(script, script.say("title"), script.say("about")) for script in SCRIPTS.values()]
        self.finish(self.draw("course.html", lessons=lessons, seed=self.address.seed))


class KitPage(Page):
    """`guide`, `worksheet` or `key`."""

    def initialize(self, shared: Shared, script: Script) -> None:  # type: ignore[override]
        super().initialize(shared)
        self._script = script

    def _tasks(self, *roles: str) -> list[dict[str, Any]]:
        script, rolled = self._script, (self.address.lesson_seed, self.address.version)
        found = []
        for name in script.named(*roles):
            question = script.question(name, *rolled)
            # What lies face up on the screen's felt is printed with the question.
            groups = question.scene["groups"] if question.scene else ()
            rows = [(list(filter(None, g["cards"])), g["label"]) for g in groups if any(g["cards"])]
            rows += [(list(row), None) for row in script.task(name, *rolled).rows]
            found.append({"question": question, "rows": rows})
        return found

    def _guide(self) -> dict[str, Any]:
        name = f"guide{self._script.number}"

        def listed(prefix: str) -> list[Words]:
            return [phrase(f"{name}.{key}") for key in part(name, "en") if key.startswith(f"{prefix}.")]

        times = pairwise(accumulate(self._script.minutes, initial=0))
        plan = [
            (*span, p, phrase(f"{name}.plan.{p}"))
            for span, p in zip(times, (*PHASES, "discuss"), strict=True)
        ]
        aims = {key: phrase(f"{name}.{key}") for key in ("aim", "needs")}
        return {**aims, "plan": plan, "discussion": listed("discussion"), "curriculum": listed("curriculum")}

    @authenticated
    def get(self, sheet: str) -> None:
        script, copies = self._script, Counter(DECK)
        page = self.draw(
            "guide.html" if sheet == "guide" else "worksheet.html",
            script=script,
            sheet=sheet,
            title=script.say("title"),
            seed=self.address.lesson_seed,
            version=self.address.version,
            tasks={role: self._tasks(role) for role in ("guess", "paper", "worked")}
            | {"exercise": self._tasks("exercise", "away")},
            census={kind: [copies[CARDS[f"{kind}-{value}"]] for value in VALUES] for kind in VEGETABLES},
            cards=CARDS,
            phrase=phrase,
            aubergine=vegetable("aubergine"),
            guide=self._guide() if sheet == "guide" else None,
        )
        self.finish(page)
