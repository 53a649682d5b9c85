"""One moment of a game with real cards, as far as an onlooker can know it. Each entry makes a new moment."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from ..common.checks import exactly, flag, listed, one_of, refuse, way_round, whole_number
from .cards import ACTIONS, CHOICE, DECK, DOUBLE, VEGETABLES, Card
from .events import Event, Play
from .flow import Flow
from .holding import Holding
from .legality import refusal
from .observed import Doubt, ObservedMove

COPIES = Counter(DECK)
CORRECTABLE = (
    "hand_sizes",
    "draw_size",
    "discard_size",
    "turn",
    "direction",
    "claim",
    "accusable",
    "reshuffled",
)
MOST_CARDS = len(DECK) + 6 * len(ACTIONS)
"""In the box."""


@dataclass(frozen=True)
class Watch:
    flow: Flow
    event: Event | None = None
    """What led here. None after the deal and after a correction."""
    unbroken: bool = True
    """Whether the rules alone led here from the moment before."""
    in_pile: tuple[Card, ...] = ()
    """The cards of the discard pile that everyone has seen."""
    spent: frozenset[tuple[int, Card]] = frozenset()
    """Who has parted with which action card."""
    restocked: frozenset[int] = frozenset()
    """Seats that may have picked up action cards since the deal."""

    def copies(self, card: Card) -> int:
        return COPIES[card] if card.vegetable else len(self.flow.hand_sizes)

    def doubt(self, seen: ObservedMove) -> Doubt | None:
        flow, move = self.flow, seen.move
        # Nobody knows the hand, so the rules are asked about the one that suits the move best.
        reason = refusal(flow, Holding([move.card] if move.card else []), move) or self._against_cards(seen)
        if not reason and seen.shown and seen.claim not in (None, flow.claim):
            reason = "claim_stands"
        nameless = not seen.claim and (move.card is CHOICE or not (flow.claim or move.action == "concede"))
        return Doubt(reason, seen.notation, overrulable=not nameless) if reason else None

    def _against_cards(self, seen: ObservedMove) -> str | None:
        flow = self.flow
        if seen.shown and seen.shown.face_up:
            return "never_hidden"
        for seat, card in self._parted_with(seen):
            if not self.copies(card):
                return "no_such_card"
            if self.in_pile.count(card) >= self.copies(card):
                return "copies"
            if (seat, card) in self.spent and seat not in self.restocked:
                return "spent"
        alone = seen.move.action == "play" and seen.move.card is DOUBLE
        most = self.copies(DOUBLE) if flow.turn in self.restocked else 1
        return "other_cards" if alone and flow.hand_sizes[flow.turn] > most else None

    def _parted_with(self, seen: ObservedMove) -> list[tuple[int, Card]]:
        pairs = (self.flow.previous, seen.shown), (self.flow.turn, seen.face_up)
        return [(seat, card) for seat, card in pairs if card]

    def after(self, seen: ObservedMove, overruled: bool) -> Self:
        flow = replace(self.flow, hand_sizes=self.flow.hand_sizes.copy())
        if overruled:
            flow = _making_possible(flow, seen)
        parted, restocked = self._parted_with(seen), self.restocked
        in_pile = (*self.in_pile, *(card for _, card in parted))
        event: Event
        if seen.shown:
            event = flow.accuse(seen.shown, seen.face_up is DOUBLE)
            in_pile = () if event.verdict == "bomb" or event.ran_out else in_pile
            restocked |= {event.taker} if event.verdict == "bomb" or flow.reshuffled else set()
        elif seen.move.action == "concede":
            event = flow.concede()
        else:
            seat = flow.turn
            flow.lay(seen.face_up, seen.claim)
            event = Play(seat, seen.face_up, str(flow.claim), bool(seen.claim), bool(seen.face_up))
        spent = self.spent | {(seat, card) for seat, card in parted if not card.vegetable}
        return type(self)(flow, event, not overruled, in_pile, spent, restocked)

    def corrected(self, facts: Mapping[str, Any]) -> Self:
        before = self.flow
        flow = replace(before, **{"hand_sizes": before.hand_sizes.copy(), **facts})
        if flow.accusable and not (flow.claim and flow.discard_size):
            if facts.get("accusable"):
                raise Doubt("nothing_on_top", "accusable", overrulable=False)
            flow = replace(flow, accusable=False)
        if not flow.draw_size and not flow.reshuffled:
            raise Doubt("first_run_out", "draw_size", overrulable=False)
        # Among the missed moves may have been a bomb or a reshuffle, and then what was known is void.
        if flow.discard_size < before.discard_size or flow.reshuffled != before.reshuffled:
            return type(self)(flow, None, False, restocked=frozenset(range(len(flow.hand_sizes))))
        sizes = enumerate(zip(before.hand_sizes, flow.hand_sizes, strict=True))
        grown = {seat for seat, (was, now) in sizes if now > was}
        return replace(self, flow=flow, event=None, unbroken=False, restocked=self.restocked | grown)


def _making_possible(flow: Flow, seen: ObservedMove) -> Flow:
    """The table is right, so the counts were not. This changes as few of them as the move needs."""
    conceding = seen.move.action == "concede"
    sizes = [max(size, 1) for size in flow.hand_sizes]
    if conceding or (seen.shown and flow.last_card):
        sizes[flow.previous] = 0
    return replace(
        flow,
        hand_sizes=sizes,
        draw_size=max(flow.draw_size, 1),
        discard_size=max(flow.discard_size, 1 if seen.shown else 0),
        claim=seen.claim or flow.claim,
        accusable=flow.accusable or conceding,
    )


def read_facts(facts: object, players: int) -> dict[str, Any]:
    """A correction, checked and as JSON data."""
    if not isinstance(facts, Mapping) or not facts or not set(facts) <= set(CORRECTABLE):
        raise refuse("correct", f"some of {', '.join(CORRECTABLE)}", facts)
    return {name: _read_fact(name, value, players) for name, value in facts.items()}


def _read_fact(name: str, value: Any, players: int) -> object:
    match name:
        case "hand_sizes":
            sizes = listed(name, value, f"a list of {players} numbers", exactly(players))
            return [whole_number(name, size, 0, MOST_CARDS) for size in sizes]
        case "draw_size" | "discard_size":
            return whole_number(name, value, 0, MOST_CARDS)
        case "turn":
            return whole_number(name, value, 0, players - 1)
        case "direction":
            return way_round(name, value)
        case "claim":
            return None if value is None else one_of(name, value, VEGETABLES)
    return flag(name, value)
