"""What the companion can say without having followed the game."""

from functools import cache

from ..common.checks import flag, one_of, refuse
from ..engine import VEGETABLES, Tracker
from ..engine.cards import ACTIONS, DECK, read_card
from ..engine.deal import HAND_SIZE
from ..engine.flow import Flow
from ..engine.position import PLAYERS
from ..engine.watch import MOST_CARDS
from ..protocol.screens.companion import Dealing, Ruling
from ..protocol.session import Intent

# Piles so large that no penalty runs short. The real ones are not known here.
_PLENTY = 1000
_ROLES = ("accused", "accuser")
_CIRCUMSTANCES = ("double", "last", "last_double")


def ruling(intent: Intent) -> Ruling:
    """Seat 1 accuses seat 0 in a game of its own."""
    card, claim = read_card("card", intent.get("card")), one_of("claim", intent.get("claim"), VEGETABLES)
    if card.face_up:
        raise refuse("card", "a vegetable or the bomb", card)
    double, last, last_double = (flag(name, intent.get(name, False)) for name in _CIRCUMSTANCES)
    hands = [0 if last else _PLENTY, 1 if double and last_double else _PLENTY]
    flow = Flow(hands, _PLENTY, _PLENTY, turn=1, claim=claim, accusable=True)
    found = flow.accuse(card, double)
    count = None if found.verdict == "bomb" else found.count
    return {
        "card": str(card),
        "claim": claim,
        "double": found.double,
        "verdict": found.verdict,
        "count": count,
        "taker": _ROLES[found.taker],
        "winner": _ROLES[flow.hand_sizes.index(0)] if flow.over else None,
    }


@cache
def setups() -> list[Dealing]:
    return [
        {
            "players": dealt.players,
            "deck": len(DECK),
            "vegetables": HAND_SIZE,
            "hand": dealt.hand_sizes[0],
            "draw": dealt.draw_size,
            "spare": MOST_CARDS - sum(dealt.hand_sizes) - dealt.draw_size,
        }
        for dealt in map(Tracker, PLAYERS)
    ]


def faces() -> list[str]:
    """Every different card of the box, for picking from."""
    return [*map(str, dict.fromkeys(DECK)), *ACTIONS]
