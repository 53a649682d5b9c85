"""How strong the bots are: `python -m benchmarks.strength`.

The expert did not train on these rivals, but its sparring partners were widened after a look at the first
seven. The last two played no part in any choice.
"""

import time
from collections import Counter
from dataclasses import dataclass
from random import Random

from flunkern_widgets import Game, bots, simulate
from flunkern_widgets.bots.reasons import CAST
from flunkern_widgets.engine import View

from .report import Comparison, report

GAMES = 2000
UNSTOPPABLE = ("bomb", "choice", "reverse")


@dataclass(frozen=True)
class Rival:
    """Written apart from the package's bots. It lays true cards, else spare action cards, else cheap lies."""

    keeps: tuple[str, ...]
    accuses: float
    stops: int = 0
    sheds_at_once: bool = False
    spends_first: bool = False
    lies_at_random: bool = False

    def __call__(self, view: View, rng: Random) -> str:
        held = sorted((card for card in view.hand if card.vegetable), key=lambda card: card.value)
        if view.accusable:
            sheds = "double" in view.hand and (self.sheds_at_once or len(held) <= 1)
            if sheds or view.hand_sizes[view.previous] <= self.stops or rng.random() < self.accuses:
                return "accuse double" if "double" in view.hand else "accuse"
        best = Counter(card.kind for card in held).most_common(1)[0][0] if held else "cucumber"
        true = [card for card in held if card.kind == (view.claim or best)][::-1]
        actions = [card for card in view.hand if card in UNSTOPPABLE]
        spare = [card for card in actions if card not in self.keeps]
        if self.lies_at_random:
            rng.shuffle(held)
        card = [*(spare + true if self.spends_first else true + spare), *held, *actions, "double"][0]
        return f"play {card} as {best}" if card == "choice" or not view.claim else f"play {card}"


RIVALS = [
    ("our closer", bots.closer, 30),
    ("a closer that sheds its double at once", Rival(UNSTOPPABLE, 0, 1, sheds_at_once=True), 30),
    ("a closer that sheds it late", Rival(UNSTOPPABLE, 0, 3), 30),
    ("keep the bomb, accuse 1 in 30", Rival(("bomb",), 1 / 30), 70),
    ("keep choice, spend the rest first, accuse 1 in 20", Rival(("choice",), 0.05, 1, spends_first=True), 70),
    ("keep the bomb, accuse 1 in 5", Rival(("bomb",), 0.2), 55),
    ("keep reverse, spend the rest first, accuse 1 in 5", Rival(("reverse",), 0.2, 1, spends_first=True), 55),
    ("keep reverse, lie with any card, accuse 1 in 25", Rival(("reverse",), 0.04, lies_at_random=True), 70),
    ("keep choice, stop at two cards, accuse 1 in 5", Rival(("choice",), 0.2, 2), 55),
]


def slowest_move() -> float:
    rng, slowest = Random(0), 0.0
    for seed in range(100):
        game = Game(4, seed)
        while not game.result and len(game.moves) < 2000:
            view, start = game.view(game.turn), time.perf_counter()
            game.play(bots.expert(view, rng))
            slowest = max(slowest, time.perf_counter() - start)
    return 1000 * slowest


def main() -> int:
    def one_against_three(one, other):
        results = simulate([one, other, other, other], GAMES, seed=2026, progress=False)
        return 100 * results.win_rates[0], "{:.0f}–{:.0f}".format(
            *(100 * end for end in results.intervals[0])
        )

    print(f"| one of these, against three of | {' | '.join(CAST)} |\n|---|{'---|' * len(CAST)}")
    for name, bot in CAST.items():
        cells = [
            "" if other is bot else "{:.0f} ({})".format(*one_against_three(bot, other))
            for other in CAST.values()
        ]
        print(f"| {name} | {' | '.join(cells)} |", flush=True)
    comparisons = []
    for name, rival, target in RIVALS:
        rate, interval = one_against_three(bots.expert, rival)
        comparisons.append(
            Comparison(f"% won ({interval}) against three of: {name}", rate, target, at_least=1)
        )
    return report(*comparisons, Comparison("slowest move, ms", slowest_move(), 200, at_most=1))


if __name__ == "__main__":
    raise SystemExit(main())
