"""A game as a browser gets it. This is the one place where cards are chosen for sending."""

from collections.abc import Sequence
from typing import Any

from ..engine import Game, Play, View
from ..engine.events import plain
from .seats import Seat

LOG_LENGTH = 200
_SHOWN = (
    "hand",
    "legal_moves",
    "hand_sizes",
    "draw_size",
    "discard_size",
    "turn",
    "previous",
    "direction",
    "claim",
    "accusable",
    "reshuffled",
    "top",
    "result",
)


def scene(game: Game, seats: Sequence[Seat], viewer: int | None, open_hands: bool = False) -> dict[str, Any]:
    view = game.view(viewer)
    if not open_hands:
        return scene_of(view, seats)
    log = [
        event._replace(card=move.card) if isinstance(event, Play) else event
        for event, move in zip(view.history[-LOG_LENGTH:], game.moves[-LOG_LENGTH:], strict=True)
    ]
    hands = [game.hand(seat) for seat in range(game.players)]
    return scene_of(view, seats) | {"hands": plain(hands), "log": plain(log)}


def scene_of(view: View, seats: Sequence[Seat], log_length: int = LOG_LENGTH) -> dict[str, Any]:
    return {
        **{name: plain(getattr(view, name)) for name in _SHOWN},
        "viewer": view.seat,
        "seats": [seat.to_dict() for seat in seats],
        "hands": None,
        "moves": len(view.history),
        "log": plain(view.history[-log_length:]),
    }
