"""Predictions in the tutorial. The engine plays the move on a copy, and so knows the answer."""

from typing import NamedTuple

from ..engine import Accusation, Game, Move

KINDS = ("penalty", "turn", "winner", "leader")


class Option(NamedTuple):
    seat: int | None
    """None for "nobody yet"."""
    cards: int | None
    wrong: str | None
    """The key of the text that says why not. None for a right answer."""


def options(kind: str, before: Game, move: Move | None) -> list[Option]:
    view, after = before.view(None), before.record().replay()
    seats = range(before.players)
    if kind == "leader":
        return [
            Option(s, None, None if view.hand_sizes[s] == min(view.hand_sizes) else "why.leader")
            for s in seats
        ]
    if move is None:
        raise ValueError(f"ask: {kind} needs the move that it is about")
    after.play(move)
    event = after.view(None).history[-1]
    if kind == "penalty":
        if not isinstance(event, Accusation):
            raise ValueError(f"ask: penalty is about an accusation, not {move}")
        return _penalties(event, view.discard_size, view.draw_size)
    if kind == "turn":
        if after.result:
            raise ValueError(f"ask: nobody has a turn after {move}, which ends the game")
        why = "why.reverse" if move.card == "reverse" else "why.next"
        why = "why.taker_opens" if isinstance(event, Accusation) else why
        return [Option(seat, None, None if seat == after.turn else why) for seat in seats]
    winners: list[int | None] = [*after.result.winners] if after.result else [None]
    why = "why.goes_on"
    if after.result:
        why = "why.points" if after.result.reason == "points" else "why.empty_hand"
    return [Option(seat, None, None if seat in winners else why) for seat in (*seats, None)]


def _penalties(event: Accusation, discard_size: int, draw_size: int) -> list[Option]:
    """Both players, each with the right number and with the likeliest mistake."""
    if event.verdict == "bomb":
        mistake = 2 * discard_size if event.double else event.card.value
        why = "why.double_bomb" if event.double else "why.whole_pile"
    elif event.ran_out:
        mistake, why = draw_size, "why.reshuffle"
    elif event.double:
        mistake, why = event.card.value, "why.doubled"
    else:
        mistake, why = discard_size, "why.value"
    counts = sorted((event.count, mistake if mistake != event.count else mistake + 1))
    return [
        Option(
            seat,
            count,
            f"why.{event.verdict}" if seat != event.taker else None if count == event.count else why,
        )
        for seat in sorted((event.accused, event.seat))
        for count in counts
    ]
