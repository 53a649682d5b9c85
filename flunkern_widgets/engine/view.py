"""What one seat knows: all that a bot or a player's browser is ever given."""

from functools import cache
from typing import Any, NamedTuple

from . import stills
from .cards import Card, Cards
from .events import Accusation, Event, Play, Result, plain
from .moves import Move


class View(NamedTuple):
    """All that one seat knows about a game. Made by `Game.view` or `Tracker.view`."""

    seat: int | None
    """None for an onlooker."""
    hand: Cards
    legal_moves: tuple[Move, ...]
    """Empty unless it is this seat's turn."""
    hand_sizes: tuple[int, ...]
    draw_size: int
    discard_size: int
    turn: int
    direction: int
    """1 is clockwise, -1 the other way."""
    claim: str | None
    """The round's vegetable. None when a round is to be opened."""
    accusable: bool
    """Whether the player to move may accuse the one before."""
    reshuffled: bool
    """Whether the draw pile has run out once."""
    deck: tuple[Card, ...]
    """The cards that were shuffled for the deal. In a staged position, the standard deck."""
    actions: tuple[str, ...] | None
    """The action cards that each player was given. None in a staged position."""
    history: tuple[Event, ...]
    result: Result | None

    @property
    def previous(self) -> int:
        """The seat that an accusation would hit."""
        return (self.turn - self.direction) % len(self.hand_sizes)

    @property
    def top(self) -> Card | None:
        """The top of the discard pile, if everyone has seen it."""
        last = self.history[-1] if self.history and self.discard_size else None
        if isinstance(last, Accusation) and not last.ran_out:
            return Card("double") if last.double else last.card
        return last.card if isinstance(last, Play) and last.face_up else None

    def to_dict(self) -> dict[str, Any]:
        """The view as JSON data."""
        return {name: plain(fact) for name, fact in self._asdict().items()}

    def __str__(self) -> str:
        lines = [headline(self)]
        for seat in range(len(self.hand_sizes)):
            marker = ">" if seat == self.turn and not self.result else " "
            own = f": {self.hand}" if seat == self.seat and self.hand else ""
            lines.append(f"{marker} {_seat_line(self, seat)}{own}")
        return "\n".join([*lines, _piles_line(self)])

    def __repr__(self) -> str:
        whose = "an onlooker" if self.seat is None else f"seat {self.seat}"
        return f"<View of {whose}. {headline(self)}>"

    def _repr_svg_(self) -> str:
        return picture(self)


def headline(view: View) -> str:
    if view.result:
        seats = " and ".join(f"seat {seat}" for seat in view.result.winners)
        return f"Won by {seats} {'on points' if view.result.reason == 'points' else 'with an empty hand'}"
    task = f"play, the claim is {view.claim}" if view.claim else "open"
    return f"Seat {view.turn} to {task}"


def _seat_line(view: View, seat: int) -> str:
    size = view.hand_sizes[seat]
    points = f", {view.result.points[seat]} points" if view.result else ""
    return f"seat {seat}, {size} card{'' if size == 1 else 's'}{points}"


def _piles_line(view: View) -> str:
    return (
        f"Draw pile {view.draw_size}{' (has run out once)' if view.reshuffled else ''}, "
        f"discard pile {view.discard_size}, {'clockwise' if view.direction == 1 else 'anticlockwise'}"
    )


def picture(view: View) -> str:
    places = [
        stills.Place(_seat_line(view, seat), size, seat == view.turn and not view.result)
        for seat, size in enumerate(view.hand_sizes)
    ]
    return stills.of_table(headline(view), _piles_line(view), view.claim, places, view.hand, str(view))


@cache
def plays_as_seen(seat: int, move: Move, claim: str) -> tuple[Play, Play]:
    """A card being laid, as the others see it and as its player does."""
    assert move.card is not None
    own = Play(seat, move.card, claim, move.claim is not None, move.card.face_up)
    return own if own.face_up else own._replace(card=None), own
