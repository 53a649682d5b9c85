"""A game as a browser gets it. This is the one place where cards are chosen for sending."""

from collections.abc import Sequence
from typing import Any

from ..engine import Game, Play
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
    log = view.history[-LOG_LENGTH:]
    if open_hands:
        log = tuple(
            event._replace(card=move.card) if isinstance(event, Play) else event
            for event, move in zip(log, game.moves[-LOG_LENGTH:], strict=True)
        )
    return {
        **{name: plain(getattr(view, name)) for name in _SHOWN},
        "viewer": viewer,
        "seats": [seat.to_dict() for seat in seats],
        "hands": [plain(game.hand(seat)) for seat in range(game.players)] if open_hands else None,
        "moves": len(view.history),
        "log": plain(log),
    }
