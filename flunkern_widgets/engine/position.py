"""A position: where every card lies, and whose turn it is."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ..common.checks import flag, listed, one_of, refuse, way_round, whole_number
from .cards import VEGETABLES, Card, read_cards
from .events import plain

PLAYERS = range(2, 7)


class Position(NamedTuple):
    hands: list[list[Card]]
    draw_pile: list[Card]
    """Top first."""
    discard_pile: list[Card]
    """Top last."""
    turn: int = 0
    direction: int = 1
    claim: str | None = None
    accusable: bool = False
    reshuffled: bool = False

    def to_dict(self) -> dict[str, Any]:
        return {name: plain(fact) for name, fact in self._asdict().items()}


def read_position(data: object) -> Position:
    if not isinstance(data, Mapping):
        raise refuse("position", "a mapping with hands and draw_pile", data)
    for name in data:
        if name not in Position._fields:
            raise ValueError(f"{name}: not a field of a position, which has {', '.join(Position._fields)}")
    hands = listed("hands", data.get("hands"), f"a list of {PLAYERS[0]} to {PLAYERS[-1]} hands", PLAYERS)
    direction, claim = way_round("direction", data.get("direction", 1)), data.get("claim")
    position = Position(
        [read_cards(f"hands[{seat}]", hand) for seat, hand in enumerate(hands)],
        read_cards("draw_pile", data.get("draw_pile")),
        read_cards("discard_pile", data.get("discard_pile", [])),
        whole_number("turn", data.get("turn", 0), 0, len(hands) - 1),
        direction,
        None if claim is None else one_of("claim", claim, VEGETABLES),
        flag("accusable", data.get("accusable", False)),
        flag("reshuffled", data.get("reshuffled", False)),
    )
    _check_possible(position)
    return position


def _check_possible(position: Position) -> None:
    hands, draw_pile, discard_pile, turn, direction, claim, accusable, reshuffled = position
    if not draw_pile and (accusable or not reshuffled):
        raise ValueError("draw_pile: cannot be empty while the game runs, because it is reshuffled at once")
    if accusable and claim is None:
        raise ValueError("accusable: there is no claim to doubt")
    if accusable and (not discard_pile or discard_pile[-1].face_up):
        raise ValueError("accusable: needs a vegetable or a bomb on top of the discard_pile")
    empty = [seat for seat, hand in enumerate(hands) if not hand]
    if len(empty) > 1:
        raise ValueError("hands: only one can be empty")
    if empty and empty[0] == turn:
        raise ValueError(f"hands: seat {turn} has the turn but no cards")
    if empty and accusable and empty[0] != (turn - direction) % len(hands):
        raise ValueError(f"hands: seat {empty[0]} has no cards, so the game would be over")
