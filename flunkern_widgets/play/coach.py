"""The coach. It is handed a view and nothing else, so it cannot use a card that the player does not see."""

from dataclasses import replace
from fractions import Fraction

from ..common.checks import flag, whole_number
from ..engine import Record, View
from ..odds import belief
from ..odds.counting import liar_takes
from ..odds.style import Style
from ..protocol.screens.play import Advice, Band, CoachScreen, CoachSettings
from ..protocol.session import Intent
from .snapshots import Estimates

_BANDS = ((0, 33), (34, 66), (67, 100))


def in_hundred(*chances: Fraction | float) -> list[int]:
    """Whole numbers that still add up to 100."""
    parts = [int(100 * chance) for chance in chances]
    by_remainder = sorted(range(len(parts)), key=lambda place: parts[place] - 100 * chances[place])
    for place in by_remainder[: 100 - sum(parts)]:
        parts[place] += 1
    return parts


def read_estimates(stored: Estimates) -> dict[int, int]:
    return {move: whole_number("estimate", lie, 0, 100) for move, lie in stored}


class Coach:
    def __init__(self) -> None:
        self.on = self.asks = False
        self.assuming = Style()
        self.estimates: dict[int, int] = {}
        """The player's own chance of a lie in 100, by the number of the move that laid the card."""
        self.shown: View | None = None
        """Whoever has seen the answer for a card is not asked about it."""

    def adjust(self, settings: Intent) -> None:
        on, asks = (flag(name, settings.get(name, getattr(self, name))) for name in ("on", "asks"))
        if "bluff" in settings:
            bluff = whole_number("bluff", settings["bluff"], 0, 100)
            self.assuming = replace(self.assuming, bluff=bluff / 100)
        self.on, self.asks = on, asks

    def settings(self) -> CoachSettings:
        return {"on": self.on, "asks": self.asks, "bluff": round(100 * self.assuming.bluff)}

    def estimate(self, view: View, lie: object) -> None:
        if self.on and self.asks and view.accusable and view != self.shown:
            self.estimates.setdefault(len(view.history), whole_number("estimate", lie, 0, 100))

    def told(self, view: View) -> bool:
        """Whether it would ask about this card, had it not given the answer already."""
        return self.asks and view == self.shown and len(view.history) not in self.estimates

    def screen(self, view: View | None) -> CoachScreen:
        """`view` is that of the person who is deciding, if one is."""
        if not self.on or not view or not view.accusable:
            return {**self.settings(), "asking": False, "advice": None}
        asking = self.asks and len(view.history) not in self.estimates and view != self.shown
        return {**self.settings(), "asking": asking, "advice": None if asking else self.advice(view)}

    def advice(self, view: View) -> Advice | None:
        if not view.accusable:
            return None
        self.shown = view
        found = belief(view, self.assuming)
        lie, truth, bomb = in_hundred(found.lie, found.truth, found.bomb)
        penalty = found.penalty()
        gain = liar_takes(penalty)
        return {
            "estimate": self.estimates.get(len(view.history)),
            "lie": lie,
            "truth": truth,
            "bomb": bomb,
            "forced": min(round(100 * found.forced), lie),
            "bomb_rate": round(100 * self.assuming.bomb),
            "exact": found.exact,
            "counted": found.counted(),
            "gain": float(gain / found.lie) if lie else None,
            "loss": float((penalty.mean() + gain) / (1 - found.lie)) if lie < 100 else None,
        }


def calibration(record: Record, seat: int, estimates: dict[int, int]) -> list[Band]:
    """A seat's estimates in three bands: how many, what they said on average, and how many were lies."""
    game, judged = record.replay(0), []
    for number, move in enumerate(record.moves, 1):
        game.play(move)
        if number in estimates and game.turn == seat and move.card:
            claim = game.view(None).claim
            judged.append((estimates[number], move.card.vegetable not in (None, claim)))
    bands = ([(said, lie) for said, lie in judged if low <= said <= high] for low, high in _BANDS)
    return [
        {
            "n": len(band),
            "said": round(sum(s for s, _ in band) / len(band)),
            "lies": sum(lie for _, lie in band),
        }
        for band in bands
        if band
    ]
