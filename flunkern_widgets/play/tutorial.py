"""Walking through chapters, one step at a time."""

from typing import Literal

from ..common.checks import flag, refuse, whole_number
from ..common.shapes import read_shape
from ..engine import IllegalMove, Move
from ..protocol.screens.play import TutorialScreen
from ..protocol.session import Intent, Session
from .chapters import Chapter, ChapterStep, our_chapters
from .scene import scene
from .snapshots import StoredTutorial


class TutorialSession(Session):
    intents = frozenset({"go", "back", "next", "step", "move", "answer", "show_me"})

    def __init__(self, chapters: list[Chapter] | None = None) -> None:
        super().__init__()
        self.ours = chapters is None
        """Our own chapters keep their progress in the browser, and end in a game."""
        self.chapters = chapters or our_chapters()
        self.show_me = False
        self._stagings = 0
        self.go(self.chapters[0].id)
        self.resumes = self.ours
        """Until someone chooses a place, the browser may return to the one that it remembers."""

    @property
    def step(self) -> ChapterStep:
        return self.chapter.steps[self.index]

    @property
    def at_end(self) -> bool:
        return self.chapter is self.chapters[-1] and self.step is self.chapter.steps[-1]

    def go(self, chapter: object, step: object = 0, *, played: bool = False) -> None:
        """`played` skips the moves that open the step."""
        found = next((known for known in self.chapters if known.id == str(chapter)), None)
        if not found:
            raise refuse("chapter", f"one of {', '.join(known.id for known in self.chapters)}", chapter)
        self.index = whole_number("step", step, 0, len(found.steps) - 1)
        self.chapter, self.resumes = found, False
        self._enter(restage=True)
        while played and self._pending:
            self._game.play(self._pending.pop(0))

    def _enter(self, restage: bool) -> None:
        if restage or self.step.staged:
            self._game = self.step.start.replay()
            self._stagings += 1
        self._pending = list(self.step.play)
        self._tried: list[int] = []
        self._stuck = self._praised = False
        self.notice = None

    def next(self) -> None:
        """Plays what the step still has to play, the learner's move included, and goes on."""
        if self.step is self.chapter.steps[-1]:
            if not self.at_end:
                self.go(self.chapters[self.chapters.index(self.chapter) + 1].id)
            return
        for move in (*self._pending, *filter(None, [self.step.move])):
            self._game.play(move)
        self.index += 1
        self.resumes = False
        self._enter(restage=False)

    def back(self) -> None:
        place = self.chapters.index(self.chapter)
        if self.index:
            self.go(self.chapter.id, self.index - 1, played=True)
        elif place:
            self.go(self.chapters[place - 1].id, len(self.chapters[place - 1].steps) - 1, played=True)

    @property
    def waits_for(self) -> Literal["bot", "move", "answer", "next"]:
        if self._pending:
            return "bot"
        return "answer" if self.step.ask else "move" if self.step.move else "next"

    def act(self, intent: Intent) -> None:
        match intent["type"], self.waits_for:
            case "show_me", _:
                self.show_me = flag("show_me", intent.get("on"))
            case "go", _:
                self.go(intent.get("chapter"), intent.get("step", 0))
            case "back", _:
                self.back()
            case "step" | "next", "bot":
                self._game.play(self._pending.pop(0))
            case "next", "move" | "answer" if not self.show_me:
                self._stuck = True
                self.tell("tutorial.try_first")
            case "next", _:
                self.next()
            case "move", "move":
                self._try_move(Move(intent.get("move")))
            case "move", waits:
                self.tell("tutorial.answer_first" if waits == "answer" else "tutorial.no_move")
            case "answer", "answer":
                self._try_answer(whole_number("option", intent.get("option"), 0, len(self.step.options) - 1))

    def _try_move(self, move: Move) -> None:
        wanted = self.step.move
        assert wanted
        if move == wanted:
            self._solved()
            return
        self._stuck = True
        try:
            # On a copy: an illegal move is explained by the engine, and a legal one is taken back.
            self._game.record().replay().play(move)
        except IllegalMove as error:
            self.tell(error.key)
            return
        if move.card and move.card == wanted.card:
            self.tell("why.other_claim")
        else:
            self.tell("why.this_step" if self.step.why else "why.other_move")

    def _try_answer(self, option: int) -> None:
        if why := self.step.options[option].wrong:
            self._tried = sorted({*self._tried, option})
            self.tell("why.this_step" if self.step.why else why)
        else:
            self._solved()

    def _solved(self) -> None:
        self.next()
        self._praised = True

    def screen(self) -> TutorialScreen:
        step, waits = self.step, self.waits_for
        shown = scene(self._game, self.chapter.seats, self.chapter.seat, step.open_hands)
        if waits != "move":
            shown["legal_moves"] = []
        if waits == "answer" and shown["accusable"] and step.move and step.move.action == "accuse":
            # Nobody can predict a verdict without seeing the card.
            shown["top"] = self._game.position()["discard_pile"][-1]
        helped = self.show_me or self._stuck or step.point == "move"
        return {
            "showing": "tutorial",
            "deal": self._stagings,
            "notice": self.notice,
            "scene": shown,
            "waits_for": waits,
            "chapters": [{"id": c.id, "title": c.title, "steps": len(c.steps)} for c in self.chapters],
            "chapter": self.chapter.id,
            "step": self.index,
            "say": step.say,
            "why": step.why,
            "facts": step.facts,
            "point": step.point,
            "hint": step.move if helped and waits == "move" else None,
            "options": [
                {"seat": option.seat, "cards": option.cards, "tried": place in self._tried}
                for place, option in enumerate(step.options)
            ],
            "praised": self._praised,
            "show_me": self.show_me,
            "ours": self.ours,
            "resumes": self.resumes,
            "at_end": self.at_end,
        }

    def snapshot(self) -> StoredTutorial:
        return {
            "deal": self._stagings,
            "chapter": self.chapter.id,
            "step": self.index,
            "played": len(self.step.play) - len(self._pending),
            "tried": self._tried,
            "stuck": self._stuck,
            "praised": self._praised,
            "show_me": self.show_me,
            "resumes": self.resumes,
        }

    def restore(self, snapshot: object) -> None:
        stored = read_shape(StoredTutorial, snapshot)
        self.go(stored["chapter"], stored["step"])
        for _ in range(whole_number("played", stored["played"], 0, len(self._pending))):
            self._game.play(self._pending.pop(0))
        self._tried, self._stuck, self._praised = stored["tried"], stored["stuck"], stored["praised"]
        self.show_me, self.resumes, self._stagings = stored["show_me"], stored["resumes"], stored["deal"]
