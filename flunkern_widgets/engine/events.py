"""What happens in a game, as its history tells it."""

from typing import Any, NamedTuple

from .cards import Card


class Play(NamedTuple):
    """A card is laid. `card` is None for someone who did not see it."""

    seat: int
    card: Card | None
    claim: str
    named: bool
    """Whether the player chose the claim, rather than repeating it."""
    face_up: bool


class Accusation(NamedTuple):
    """`seat` accuses, the top card is shown, and `taker` takes `count` cards."""

    seat: int
    accused: int
    claim: str
    card: Card
    double: bool
    verdict: str
    """`lie`, `truth` or `bomb`."""
    taker: int
    owed: int
    """How many cards the rules ask for."""
    count: int  # type: ignore[assignment]  # Hides tuple.count, which an event has no use for.
    """Less than `owed` only when both piles are used up."""
    ran_out: int
    """How often this penalty emptied the draw pile."""
    taken: tuple[Card, ...] | None = None
    """The cards in the order they lay, which only the taker sees."""


class Concession(NamedTuple):
    """`seat` lets the last card of `winner` pass."""

    seat: int
    winner: int


Event = Play | Accusation | Concession
"""One entry of a game's history."""


class Result(NamedTuple):
    """Who won and why, with the points left in each seat's hand."""

    winners: list[int]
    reason: str
    """`empty_hand` or `points`."""
    points: list[int]


def plain(value: Any) -> Any:
    """JSON data from cards, moves, results, events and sequences of them."""
    if isinstance(value, str):
        return str(value)
    if not isinstance(value, (tuple, list)):
        return value
    if isinstance(value, (Play, Accusation, Concession, Result)):
        fields = dict(zip(value._fields, map(plain, value), strict=True))
        return fields if isinstance(value, Result) else {"type": type(value).__name__.lower(), **fields}
    return list(map(plain, value))
