"""The phone beside the real cards. Every screen carries the evening, for the browser to keep."""

from collections.abc import Mapping
from typing import Any

from ..common.checks import flag, one_of, whole_number
from ..common.errors import RecordError
from ..common.texts import languages
from ..engine import Tracker
from ..engine.names import MAX_NAME
from ..engine.observed import Doubt
from ..engine.watch import read_facts
from ..play.coach import Coach
from ..protocol.session import Intent, Session
from . import following, pad, referee
from .evening import Evening, Followed, distinct
from .seating import rearranged


class CompanionSession(Session):
    def __init__(self, evening: Evening | None = None) -> None:
        """Without an evening, it waits for the one that the browser has kept."""
        super().__init__()
        self.evening = evening or Evening()
        self.keeps = evening is None
        self.restored = not self.keeps
        self.coach = Coach()
        self.coach.on = True
        self._doubt: Doubt | None = None
        self._ruling: dict[str, Any] | None = None
        self._just_scored: int | None = None
        self._replaced: str | None = None
        self._kept = self.evening.dumps()

    @property
    def game(self) -> Followed:
        """The followed game on the screen."""
        evening = self.evening
        if not evening.followed:
            self._follow(0)
        return evening.followed[-1]

    def _follow(self, first: object) -> None:
        evening = self.evening
        seat = whole_number("first", first, 0, len(evening.seats) - 1)
        self._drop_unplayed()
        evening.followed.append(Followed(evening.seats.copy(), Tracker(len(evening.seats), first=seat)))

    def _drop_unplayed(self) -> None:
        if self.evening.followed and not self.evening.followed[-1].begun:
            self.evening.followed.pop()

    def receive(self, intent: object) -> dict[str, Any] | None:
        """Acts on a message from the browser. The answer, if any, is for the sender alone."""
        if not isinstance(intent, Mapping):
            return None
        try:
            answer = self._answer(intent)
            if answer is None:
                self.act(intent)
        except ValueError as error:
            self.complain(error)
            answer = {"failed": True}
        told = {"request": intent.get("request"), "state": self.evening.revision, **(answer or {})}
        return told if "request" in intent else None

    def _answer(self, intent: Intent) -> dict[str, Any] | None:
        match intent.get("type"):
            case "restore":
                return self._restore(intent.get("stored"))
            case "csv":
                return {"file": pad.table(self.evening, one_of("lang", intent.get("lang"), languages()))}
            case "peek":
                # A private hand goes into no screen and no file.
                try:
                    return {"advice": self.coach.advice(self.game.tracker.view(intent.get("hand", ())))}
                except Doubt as doubt:
                    return {"refused": doubt.key}
        return None

    def _restore(self, stored: object) -> dict[str, Any]:
        self.restored = True
        if self.keeps and isinstance(stored, str) and stored != self._kept:
            try:
                self._take(Evening.loads(stored))
                self.settle()
            except RecordError as error:
                return {"damaged": {"key": error.key, "values": error.values}}
        return {}

    def _take(self, evening: Evening) -> None:
        self.evening, self._doubt, self._just_scored = evening, None, None

    def replace(self, evening: Evening) -> None:
        before = self.evening
        self._replaced = before.dumps() if before.begun else None
        evening.remembered = distinct([*evening.remembered, *before.known_names()])
        evening.revision = before.revision
        self._take(evening)

    def act(self, intent: Intent) -> None:
        kind = intent.get("type")
        if kind == "rule":
            self._ruling = referee.ruling(intent) if intent.get("card") else None
        elif kind == "coach":
            self.coach.adjust({"bluff": intent.get("bluff")})
        elif kind == "dismiss":
            self._doubt = self._notice = self._just_scored = None
        elif kind == "open" or intent.get("state") == self.evening.revision:
            self._doubt = self._notice = self._just_scored = self._replaced = None
            try:
                self._change(intent)
            except Doubt as doubt:
                if kind != "move":
                    raise
                self._doubt = doubt
            else:
                self.changed()

    def _change(self, intent: Intent) -> None:
        evening = self.evening
        match intent.get("type"):
            case "move":
                overrule = flag("overrule", intent.get("overrule", False))
                self.game.tracker.record(intent.get("move", ""), overrule=overrule)
            case "correct":
                self.game.tracker.correct(**read_facts(intent.get("facts"), self.game.tracker.players))
            case "undo":
                self._undo()
            case "redo":
                self.game.tracker.redo()
            case "follow":
                self._follow(intent.get("first", 0))
            case "count":
                pad.count(evening, intent)
            case "finish":
                self._count_the_empty_hand()
            case "score":
                fresh = evening.editing is None
                self._just_scored = pad.score(evening)
                if fresh and self.game.begun:
                    self._follow(0)
            case "edit":
                pad.edit(evening, intent.get("game"))
            case "strike":
                pad.strike(evening)
            case "rename" | "join" | "leave" | "move_up":
                self._seat(intent)
            case "forget":
                evening.remembered = []
            case "new":
                self.replace(evening.next_evening())
            case "open":
                self.replace(Evening.loads(intent.get("file", b"")))
                self.tell("evening.opened")

    def _undo(self) -> None:
        """From a game's first moment, back into the game before."""
        tracker = self.game.tracker
        if not tracker.undo() and len(self.evening.followed) > 1:
            self._drop_unplayed()

    def _count_the_empty_hand(self) -> None:
        seats, tracker = self.game
        if tracker.over and self.evening.editing is None:
            out = (person for person, size in zip(seats, tracker.hand_sizes, strict=True) if not size)
            self.evening.counts |= dict.fromkeys(out, 0)

    def _seat(self, intent: Intent) -> None:
        """A game under way keeps its players. One that has not begun is dealt to the new ones."""
        evening, (seats, tracker) = self.evening, self.game
        waiting, opener = not self.game.begun, (tracker.turn, evening.names[seats[tracker.turn]])
        self._drop_unplayed()
        try:
            evening.seat(rearranged(evening, intent))
        finally:
            if waiting:
                (seat, name), names = opener, [evening.names[person] for person in evening.seats]
                self._follow(names.index(name) if name and name in names else min(seat, len(names) - 1))

    def changed(self) -> None:
        self.evening.revision += 1
        self.settle()

    def settle(self) -> None:
        """An evening that has outgrown its file goes back a step, so that what is kept always opens."""
        _ = self.game
        try:
            self._kept = self.evening.dumps()
        except RecordError:
            self._take(Evening.loads(self._kept))
            raise

    def screen(self) -> dict[str, Any]:
        evening, game, doubt = self.evening, self.game, self._doubt
        return {
            "state": evening.revision,
            "keeps": self.keeps,
            "restored": self.restored,
            "kept": self._kept,
            "replaced": self._replaced,
            "notice": self._notice,
            "names": evening.names,
            "seats": evening.seats,
            "remembers": bool(evening.remembered),
            "known_names": evening.known_names(),
            "max_name": MAX_NAME,
            "begun": evening.begun,
            "faces": referee.faces(),
            "setups": referee.setups(),
            "ruling": self._ruling,
            "pad": pad.screen(evening) | {"just_scored": self._just_scored},
            "follow": following.screen(game, evening.names, self.coach),
            "earlier_games": len(evening.followed) - 1,
            "bluff": self.coach.settings()["bluff"],
            "doubt": doubt and {"key": doubt.key, "move": doubt.move, "overrulable": doubt.overrulable},
            "statistics": {
                "game": following.statistics([game]),
                "evening": following.statistics(evening.followed),
            },
        }
