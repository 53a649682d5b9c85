"""What the expert looks at, and the few kinds of move that it chooses between."""

from random import Random

from ..engine import Accusation, Move, Play, View
from ..engine.moves import ACCUSE, ACCUSE_DOUBLE
from .tactics import action, dearest_truth, favourite, lay, vegetables

PLANS = ("truth", "rare_truth", "cheap_lie", "dear_lie", "bomb", "choice", "reverse", "accuse", "double")


def candidates(view: View, rng: Random) -> list[Move | None]:
    """A move for each of the `PLANS`, or None where the hand has none."""
    held = vegetables(view)
    claim = view.claim or favourite(view, rng)
    false = sorted((card for card in held if card.kind != claim), key=lambda card: card.value)
    dearest = max(held, key=lambda card: card.value, default=None)
    return [
        dearest_truth(view, rng),
        lay(view, dearest, dearest.kind) if dearest and not view.claim and dearest.kind != claim else None,
        lay(view, false[0], claim) if false and view.claim else None,
        lay(view, false[-1], claim) if false and false[-1].value > false[0].value else None,
        *(action(view, rng, card) for card in ("bomb", "choice", "reverse")),
        ACCUSE if view.accusable else None,
        ACCUSE_DOUBLE if view.accusable and "double" in view.hand else None,
    ]


def _share(part: float, whole: float) -> float:
    return min(part / whole, 1.5)


def features(view: View) -> list[float]:
    """Numbers of about 0 to 1. Changing any of them means training again."""
    me, sizes, claim = view.turn, view.hand_sizes, view.claim
    players = len(sizes)
    before, after = view.previous, (me + view.direction) % players
    chances, doubts, face_up, doubles, shown, lies, claimed, drawn = ([0] * players for _ in range(8))
    lacks = [False] * players
    run = own_truths = 0
    accusable = False
    for event in view.history:
        seat = event.seat
        chances[seat] += accusable
        accusable = False
        if isinstance(event, Play):
            run = 0 if event.named else run + 1
            accusable = not event.face_up
            face_up[seat] += event.face_up
            claimed[seat] += accusable and event.claim == claim
            own_truths += event.card is not None and event.card.kind == claim
        elif isinstance(event, Accusation):
            doubts[seat] += not event.double
            doubles[seat] += event.double
            shown[event.accused] += 1
            lies[event.accused] += event.verdict == "lie"
            drawn[event.taker] += event.count
            lacks[event.taker] = event.verdict == "lie" and event.claim == claim

    held = vegetables(view)
    true = [card.value for card in held if card.kind == claim]
    false = sorted(card.value for card in held if card.kind != claim)
    copies = [card.value for card in view.deck if card.kind == claim]
    unseen = max(len(copies) - len(true) - own_truths, 0) / len(view.deck)
    expected = (8 + drawn[before]) * unseen - claimed[before]
    others = [seat for seat in range(players) if seat != me]
    leader = min(others, key=lambda seat: (sizes[seat], (seat - me) * view.direction % players))
    last = view.history[-1] if view.history else None
    size = sizes[me]
    return [
        *(_share(count, 20) for count in (size, sizes[before], sizes[after], sizes[leader])),
        *(_share(count, 6) for count in (size, sizes[before], sizes[after], sizes[leader], len(held))),
        *(max(-1.5, _share(size - sizes[seat], 4)) for seat in (before, after, leader)),
        *(float(size <= sizes[seat]) for seat in (before, leader)),
        float(leader == before),
        float(leader == after),
        *(_share(view.hand.count(card), 1) for card in ("bomb", "choice", "reverse", "double")),
        float(claim is None),
        float(isinstance(last, Play) and last.named and view.accusable),
        _share(len(true), 3),
        _share(max(true, default=0), 10),
        *(_share(false[place] if false else 0, 10) for place in (0, len(false) // 2, -1)),
        _share(len({card.kind for card in held}), 6),
        _share(view.hand.points, 80),
        _share(sum(copies), 10 * len(copies) or 1),
        _share(unseen, 0.25),
        max(-1.5, _share(expected, 2)),
        _share(claimed[before], 3),
        _share(run, 10),
        float(lacks[before]),
        _share(lies[before] + 1, shown[before] + 2),
        *(_share(doubts[seat] + 0.3, 0.3 * (chances[seat] + 3)) for seat in (before, after)),
        _share(sum(doubts) - doubts[me] + 0.5, 0.3 * (sum(chances) - chances[me] + 5)),
        *(_share(face_up[seat], 2) for seat in (before, after, leader)),
        *(float(doubles[seat] > 0) for seat in (before, after, leader)),
        _share(view.discard_size, 30),
        _share(view.draw_size, 40),
        float(view.reshuffled),
        float(view.reshuffled) * max(0, 1 - view.draw_size / 15),
        (players - 4) / 4,
    ]
