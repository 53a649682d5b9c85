"""Follows a game that is played with real cards."""

from collections import Counter
from collections.abc import Iterable, Mapping
from copy import deepcopy
from typing import Any, Self

from ..common.checks import flag, refuse
from ..common.errors import RecordError
from .cards import ACTIONS, DECK, Cards, read_cards
from .deal import HAND_SIZE, read_options
from .events import Event
from .flow import Flow
from .observed import Doubt, read_observed
from .view import View, headline, picture
from .watch import Watch, read_facts

Entry = str | dict[str, Any]
"""A move's notation, `{"overrule": notation}`, or `{"correct": facts}`."""


class Tracker:
    """Follows a game with real cards from what onlookers see. `first` is the seat that opens."""

    def __init__(self, players: int = 4, *, first: int = 0) -> None:
        options = read_options(players, first, HAND_SIZE, ACTIONS, None)
        hands = [HAND_SIZE + len(ACTIONS)] * options.players
        dealt = Flow(hands, len(DECK) - HAND_SIZE * options.players, turn=options.first)
        self._moments = [Watch(dealt)]
        self._entries: list[Entry] = []
        self._done = 0
        """The entries beyond these are undone, and kept for `redo`."""

    @property
    def _now(self) -> Watch:
        return self._moments[self._done]

    @property
    def players(self) -> int:
        """The number of seats."""
        return len(self._now.flow.hand_sizes)

    @property
    def turn(self) -> int:
        """The seat that is to move."""
        return self._now.flow.turn

    @property
    def direction(self) -> int:
        """1 is clockwise, -1 the other way."""
        return self._now.flow.direction

    @property
    def claim(self) -> str | None:
        """The round's vegetable. None when a round is to be opened."""
        return self._now.flow.claim

    @property
    def accusable(self) -> bool:
        """Whether the player to move may accuse the one before."""
        return self._now.flow.accusable

    @property
    def hand_sizes(self) -> list[int]:
        """How many cards each seat holds."""
        return self._now.flow.hand_sizes.copy()

    @property
    def draw_size(self) -> int:
        """How many cards are in the draw pile."""
        return self._now.flow.draw_size

    @property
    def discard_size(self) -> int:
        """How many cards are in the discard pile."""
        return self._now.flow.discard_size

    @property
    def reshuffled(self) -> bool:
        """Whether the draw pile has run out once."""
        return self._now.flow.reshuffled

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self._now.flow.over

    @property
    def history(self) -> tuple[Event, ...]:
        """What has happened, as onlookers saw it."""
        return tuple([moment.event for moment in self._moments[: self._done + 1] if moment.event])

    @property
    def done(self) -> int:
        """How many moves and corrections `undo` can take back."""
        return self._done

    @property
    def undone(self) -> int:
        """How many moves and corrections `redo` can bring back."""
        return len(self._entries) - self._done

    @property
    def corrected(self) -> bool:
        """Whether the last thing noted is a correction."""
        return self._done > 0 and not self._now.event

    def allows(self, move: str) -> bool:
        """Whether `record` would take this move without being overruled."""
        try:
            return not self._now.doubt(read_observed(move))
        except Doubt:
            return False

    def record(self, move: str, *, overrule: bool = False) -> None:
        """Note a move. If it is impossible, `IllegalMove` says why and nothing changes, unless overruled."""
        seen, overrule = read_observed(move), flag("overrule", overrule)
        doubt = self._now.doubt(seen)
        if doubt and not (overrule and doubt.overrulable):
            raise doubt
        entry: Entry = {"overrule": seen.notation} if doubt else seen.notation
        self._add(entry, self._now.after(seen, overruled=bool(doubt)))

    def correct(self, **facts: object) -> None:
        """After missed moves, say how things stand. What is not named stays.

        The facts are `hand_sizes`, `draw_size`, `discard_size`, `turn`, `direction`, `claim`, `accusable`
        and `reshuffled`.
        """
        checked = read_facts(facts, self.players)
        self._add({"correct": checked}, self._now.corrected(checked))

    def _add(self, entry: Entry, moment: Watch) -> None:
        self._entries[self._done :] = [entry]
        self._done += 1
        self._moments[self._done :] = [moment]

    def undo(self) -> bool:
        """Take back a move or a correction. False if there is none."""
        possible = self._done > 0
        self._done -= possible
        return possible

    def redo(self) -> bool:
        """Bring back what `undo` took back. False if there is nothing."""
        possible = self._done < len(self._entries)
        self._done += possible
        return possible

    def view(self, hand: Iterable[str] = ()) -> View:
        """For `odds.belief`. `hand` is some or all of the cards of the player to move.

        Moves were missed before a correction, so the history then starts afresh, as in a staged position.
        """
        flow, moments = self._now.flow, self._moments[: self._done + 1]
        since = max((place for place, moment in enumerate(moments) if not moment.unbroken), default=0)
        return View(
            seat=None,
            hand=self._held(hand),
            legal_moves=(),
            hand_sizes=tuple(flow.hand_sizes),
            draw_size=flow.draw_size,
            discard_size=flow.discard_size,
            turn=flow.turn,
            direction=flow.direction,
            claim=flow.claim,
            accusable=flow.accusable,
            reshuffled=flow.reshuffled,
            deck=DECK,
            actions=None if since else ACTIONS,
            history=tuple([moment.event for moment in moments[since + 1 :] if moment.event]),
            result=None,
        )

    def _held(self, hand: Iterable[str]) -> Cards:
        now, cards = self._now, Cards(read_cards("hand", hand))
        if len(cards) > now.flow.hand_sizes[self.turn]:
            raise Doubt("hand_too_large", "hand", overrulable=False)
        for card, held in Counter(cards).items():
            if held + now.in_pile.count(card) > now.copies(card):
                raise Doubt("copies" if now.copies(card) else "no_such_card", card, overrulable=False)
        return cards

    def to_dict(self) -> dict[str, Any]:
        """Everything, as JSON data that `from_dict` takes."""
        entries, done = deepcopy(self._entries), self._done
        first = self._moments[0].flow.turn
        return {"players": self.players, "first": first, "steps": entries[:done], "undone": entries[done:]}

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        """A tracker from the data of `to_dict`."""
        tracker = cls(data.get("players", 4), first=data.get("first", 0))
        done, undone = data.get("steps"), data.get("undone", [])
        if not isinstance(done, list) or not isinstance(undone, list):
            raise refuse("steps", "a list", undone if isinstance(done, list) else done)
        for number, entry in enumerate([*done, *undone], 1):
            try:
                match entry:
                    case {"correct": facts}:
                        tracker.correct(**read_facts(facts, tracker.players))
                    case {"overrule": move}:
                        tracker.record(move, overrule=True)
                    case _:
                        tracker.record(entry)
            except Doubt as doubt:
                blame = {"number": number, "move": doubt.move.strip("'"), "why": doubt.key}
                raise RecordError("record.move", blame) from None
        for _ in undone:
            tracker.undo()
        return tracker

    def __repr__(self) -> str:
        return f"<Tracker of {self.players} players. {'Over' if self.over else headline(self.view())}>"

    def _repr_svg_(self) -> str | None:
        return None if self.over else picture(self.view())
