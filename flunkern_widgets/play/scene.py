"""A game as a browser gets it. This is the one place where cards are chosen for sending."""

from collections.abc import Iterable, Sequence

from ..engine import Accusation, Game, Play, View
from ..engine.events import Event, Result
from ..protocol.screens.game import GameEvent, GameResult, Scene
from .seats import Seat

LOG_LENGTH = 200


def scene(game: Game, seats: Sequence[Seat], viewer: int | None, open_hands: bool = False) -> Scene:
    view = game.view(viewer)
    shown = scene_of(view, seats)
    if open_hands:
        shown["hands"] = [_strings(game.hand(seat)) for seat in range(game.players)]
        shown["log"] = [
            _event(event._replace(card=move.card) if isinstance(event, Play) else event)
            for event, move in zip(view.history[-LOG_LENGTH:], game.moves[-LOG_LENGTH:], strict=True)
        ]
    return shown


def scene_of(view: View, seats: Sequence[Seat], log_length: int = LOG_LENGTH) -> Scene:
    return {
        "hand": _strings(view.hand),
        "legal_moves": _strings(view.legal_moves),
        "hand_sizes": list(view.hand_sizes),
        "draw_size": view.draw_size,
        "discard_size": view.discard_size,
        "turn": view.turn,
        "previous": view.previous,
        "direction": view.direction,
        "claim": view.claim,
        "accusable": view.accusable,
        "reshuffled": view.reshuffled,
        "top": view.top and str(view.top),
        "result": game_result(view.result),
        "viewer": view.seat,
        "seats": [seat.to_dict() for seat in seats],
        "hands": None,
        "moves": len(view.history),
        "log": [_event(event) for event in view.history[-log_length:]],
    }


def game_result(result: Result | None) -> GameResult | None:
    if not result:
        return None
    return {"winners": list(result.winners), "reason": result.reason, "points": list(result.points)}


def _strings(cards_or_moves: Iterable[str]) -> list[str]:
    return list(map(str, cards_or_moves))


def _event(event: Event) -> GameEvent:
    if isinstance(event, Play):
        return {
            "type": "play",
            "seat": event.seat,
            "card": event.card and str(event.card),
            "claim": event.claim,
            "named": event.named,
            "face_up": event.face_up,
        }
    if isinstance(event, Accusation):
        return {
            "type": "accusation",
            "seat": event.seat,
            "accused": event.accused,
            "claim": event.claim,
            "card": str(event.card),
            "double": event.double,
            "verdict": event.verdict,
            "taker": event.taker,
            "owed": event.owed,
            "count": event.count,
            "ran_out": event.ran_out,
            "taken": None if event.taken is None else _strings(event.taken),
        }
    return {"type": "concession", "seat": event.seat, "winner": event.winner}
