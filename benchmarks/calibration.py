"""Are beliefs right, and quick? `python -m benchmarks.calibration` also draws the plot for the docs."""

import sys
import time
from pathlib import Path
from random import Random
from statistics import fmean, median
from typing import NamedTuple

from flunkern_widgets import Game, bots, odds

from .report import Comparison, report

PLOT = Path(__file__).parents[1] / "docs" / "images" / "calibration.svg"


class Moment(NamedTuple):
    belief: float
    deck_only: float
    lie: bool
    seconds: float


def moments(style: bots.Style, count: int, players: int = 4) -> list[Moment]:
    """Every moment at which a player may accuse, in games between this style."""
    found: list[Moment] = []
    rng = Random(1)
    while len(found) < count:
        game = Game(players, rng.getrandbits(32))
        while not game.result:
            view = game.view(game.turn)
            if view.accusable:
                start = time.perf_counter()
                lie = float(odds.belief(view, assuming=style).lie)
                seconds = time.perf_counter() - start
                unseen = sum(c.kind == view.claim for c in view.deck) - sum(
                    c.kind == view.claim for c in view.hand
                )
                deck_only = 1 - unseen / (len(view.deck) - sum(bool(card.vegetable) for card in view.hand))
                found.append(
                    Moment(lie, deck_only, game.moves[-1].card.vegetable not in (None, view.claim), seconds)
                )
            game.play(style(view, rng))
    return found


def bins(found: list[Moment]) -> list[tuple[float, float, int]]:
    """For each tenth that is used: the mean belief, the share of lies, the number of moments."""
    tenths = [[m for m in found if min(int(m.belief * 10), 9) == tenth] for tenth in range(10)]
    return [(fmean(m.belief for m in part), fmean(m.lie for m in part), len(part)) for part in tenths if part]


def draw(rows: list[tuple[float, float, int]]) -> str:
    def at(said: float, seen: float) -> tuple[float, float]:
        return round(60 + 300 * said, 1), round(320 - 300 * seen, 1)

    marks = (
        '<path d="M60 20v300h300" fill="none" stroke="#8d826b"/><path d="M60 320L360 20" stroke="#ddd2b9"/>'
    )
    for tick in (0, 0.5, 1):
        x, y = at(tick, tick)
        marks += f'<text x="{x}" y="338">{tick:.0%}</text><text x="42" y="{y + 4}">{tick:.0%}</text>'
    for said, seen, count in rows:
        x, y = at(said, seen)
        marks += f'<circle cx="{x}" cy="{y}" r="5" fill="#1f6f4c"/>'
        marks += f'<text x="{x + 14}" y="{y + 18}" font-size="10">{count:,}</text>'
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 370" font-family="sans-serif" '
        f'font-size="12" text-anchor="middle"><rect width="400" height="370" fill="#fffdf6"/>{marks}'
        '<text x="210" y="358">believed chance of a lie (moments beside each point)</text>'
        '<text transform="translate(16 170) rotate(-90)">share that were lies</text></svg>\n'
    )


def main(count: int) -> int:
    comparisons = []
    for style in (bots.Style(bluff=0.3, accuse=0.1), bots.Style(bluff=0.05, accuse=0.3)):
        found, name = moments(style, count), f"bluff {style.bluff}, accuse {style.accuse}"
        rows, rate = bins(found), fmean(m.lie for m in found)
        brier = 1000 * fmean((m.belief - m.lie) ** 2 for m in found)
        gaps, sizes = [100 * abs(said - seen) for said, seen, _ in rows], [size for *_, size in rows]
        if not comparisons:
            PLOT.write_text(draw(rows), encoding="utf-8")
        comparisons += [
            Comparison(f"{name}: gap over ten bins, weighted by moments", fmean(gaps, sizes), 3, at_most=1),
            Comparison(f"the same unweighted (smallest bin: {min(sizes)})", fmean(gaps), 3),
            Comparison("Brier × 1000, against the base rate", brier, 1000 * rate * (1 - rate), at_most=1),
            Comparison(
                "Brier × 1000, against the deck alone",
                brier,
                1000 * fmean((m.deck_only - m.lie) ** 2 for m in found),
                at_most=1,
            ),
            Comparison("median ms for a belief", 1000 * median(m.seconds for m in found), 20, at_most=1),
        ]
    return report(*comparisons)


if __name__ == "__main__":
    raise SystemExit(main(int(sys.argv[1]) if sys.argv[1:] else 20_000))
