"""Which moves a player has, and why not the others.

A hand is given as `held`, the sum of the bits of its different cards.
"""

from collections.abc import Mapping

from .cards import CARDS, CHOICE, DOUBLE, Card
from .flow import Flow
from .moves import ACCUSE, ACCUSE_DOUBLE, CONCEDE, FOLLOWING, NAMING, Move

_ORDER = tuple(CARDS.values())
_DOUBLE = DOUBLE.bit


class _Plays(dict[int, tuple[Move, ...]]):
    """The plays for a slice of `held`, remembered. A slice is one vegetable, or the action cards."""

    def __init__(self, moves: Mapping[Card, tuple[Move, ...]], start: int) -> None:
        self._moves = [moves[card] for card in _ORDER[start : start + 10]]

    def __missing__(self, bits: int) -> tuple[Move, ...]:
        plays = self[bits] = tuple(m for i, moves in enumerate(self._moves) if bits >> i & 1 for m in moves)
        return plays


_OPENER = tuple(_Plays(NAMING | {DOUBLE: ()}, start) for start in range(0, 70, 10))
_FOLLOWER = tuple(
    _Plays(FOLLOWING | {CHOICE: NAMING[CHOICE], DOUBLE: ()}, start) for start in range(0, 70, 10)
)


def legal_moves(flow: Flow, held: int) -> tuple[Move, ...]:
    """Plays in the order of a sorted hand, then accusations."""
    if flow.over:
        return ()
    answers: tuple[Move, ...] = ()
    if flow.accusable:
        answers = (ACCUSE, ACCUSE_DOUBLE) if held & _DOUBLE else (ACCUSE,)
        if flow.last_card:
            return (*answers, CONCEDE)
    elif held == _DOUBLE:
        return FOLLOWING[DOUBLE] if flow.claim else NAMING[DOUBLE]
    # Unrolled, because playouts spend most of their time here.
    a, b, c, d, e, f, actions = _FOLLOWER if flow.claim else _OPENER
    return (
        a[held & 1023]
        + b[held >> 10 & 1023]
        + c[held >> 20 & 1023]
        + d[held >> 30 & 1023]
        + e[held >> 40 & 1023]
        + f[held >> 50 & 1023]
        + actions[held >> 60]
        + answers
    )


def refusal(flow: Flow, held: int, move: Move) -> str | None:
    """The reason against a move, or None if it is legal."""
    if flow.over:
        return "over"
    card = move.card
    if card is not None and not held & card.bit:
        return "not_in_hand" if move.action == "play" else "no_double"
    if move.action == "play":
        if flow.last_card:
            return "last_card"
        if card is DOUBLE and (flow.accusable or held != _DOUBLE):
            return "double_alone"
        if move.claim:
            return "claim_stands" if flow.claim and card is not CHOICE else None
        if not flow.claim:
            return "opener_names"
        return "choice_names" if card is CHOICE else None
    if move is CONCEDE:
        return None if flow.last_card else "nothing_to_concede"
    if flow.accusable:
        return None
    return "face_up" if flow.claim else "opener_accuses"
