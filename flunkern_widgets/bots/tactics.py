"""The pieces that the characters are made of."""

from collections import Counter
from collections.abc import Callable
from functools import wraps
from random import Random

from ..engine import VEGETABLES, Card, Move, Play, View
from ..engine.moves import ACCUSE, ACCUSE_DOUBLE

Bot = Callable[[View, Random], str]


class BotError(RuntimeError):
    """A bot raised an error or chose a move that it does not have."""


def name_of(bot: Bot) -> str:
    return str(getattr(bot, "__name__", bot))


def on_turn(bot: Callable[[View, Random], Move]) -> Callable[[View, Random], Move]:
    """What every character does alike: it refuses to move out of turn, and doubts a last card."""

    @wraps(bot)
    def checked(view: View, rng: Random) -> Move:
        if not view.legal_moves:
            raise ValueError(f"view: seat {view.seat} has no move; give the bot game.view(game.turn)")
        return accusation(view, double=True) if last_card_waits(view) else bot(view, rng)

    return checked


def last_card_waits(view: View) -> bool:
    return view.accusable and view.hand_sizes[view.previous] == 0


def had_to_follow(view: View) -> bool:
    """Whether the top card is open to doubt and its player had no say in the claim."""
    last = view.history[-1] if view.history else None
    return view.accusable and isinstance(last, Play) and not last.named


def accusation(view: View, double: bool) -> Move:
    return ACCUSE_DOUBLE if double and ACCUSE_DOUBLE in view.legal_moves else ACCUSE


def vegetables(view: View) -> list[Card]:
    return [card for card in view.hand if card.vegetable]


def favourite(view: View, rng: Random) -> str:
    """The claim that the hand can follow for longest."""
    held = Counter(card.kind for card in vegetables(view))
    return held.most_common(1)[0][0] if held else rng.choice(VEGETABLES)


def lay(view: View, card: str, claim: str) -> Move:
    """Lay a card, naming `claim` only if the rules ask for a name."""
    return next(m for m in view.legal_moves if m.card == card and m.claim in (None, claim))


def dearest_truth(view: View, rng: Random) -> Move | None:
    claim = view.claim or favourite(view, rng)
    true = [card for card in view.hand if card.kind == claim]
    return lay(view, true[-1], claim) if true else None


def cheapest_lie(view: View, claim: str) -> Move | None:
    false = [card for card in vegetables(view) if card.kind != claim]
    return lay(view, min(false, key=lambda card: card.value), claim) if false else None


def action(view: View, rng: Random, *cards: str) -> Move | None:
    """The first of these action cards that is in the hand."""
    return next((lay(view, card, favourite(view, rng)) for card in cards if card in view.hand), None)


def whatever_is_left(view: View, rng: Random) -> Move:
    """A cheap lie, else an action card, else a double."""
    move = cheapest_lie(view, view.claim or favourite(view, rng))
    move = move or action(view, rng, "choice", "reverse", "bomb")
    return move or (ACCUSE_DOUBLE if view.accusable else view.legal_moves[0])
