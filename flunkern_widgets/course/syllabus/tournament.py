"""Lesson 10: The tournament."""

from fractions import Fraction

from ...engine.cards import DECK, Cards
from ...odds import binomial
from ..dice import Dice
from ..notation import number
from ..pictures.base import HAND
from ..pictures.scene import group, scene
from ..script import Script, Task, chance, choice, count
from .common import rows

script = Script(10)
_BETTER, _EVENING, _LEVEL = Fraction(3, 5), 10, Fraction(95, 100)


@script.role("guess")
def guess(dice: Dice) -> Task:
    hand = group(Cards(dice.deal(DECK, HAND)))
    felt = scene(hand, who="expert", says=script.say("guess.says"))
    exact = binomial(_EVENING, _BETTER)
    gaps = {
        "rate": _BETTER,
        "n": _EVENING,
        "tie": exact[_EVENING // 2],
        "lost": exact.at_most(_EVENING // 2 - 1),
    }
    return chance(exact.at_least(_EVENING // 2 + 1), {"certain": Fraction(9, 10)}, **gaps).on(felt)


@script.role("paper")
def paper(dice: Dice) -> Task:
    evenings = rows(lambda: "expert" if dice.happens(_BETTER) else "bluffer", 8, _EVENING)
    won = sum(2 * evening.count("expert") > _EVENING for evening in evenings)
    exact = binomial(_EVENING, _BETTER).at_least(_EVENING // 2 + 1)
    return chance(Fraction(won, len(evenings)), won=won, n=len(evenings), exact=exact).printed(evenings)


@script.role("worked")
def margin(dice: Dice) -> Task:
    return chance(Fraction(1, 10), {"no_root": Fraction(1, 100)}, n=100, root=10, level=_LEVEL)


def _needed(points: int) -> Task:
    root = 100 // points
    return count(root**2, {"no_square": root}, points=points, root=root, margin=number(Fraction(points, 100)))


@script.role("worked")
def needed(dice: Dice) -> Task:
    return _needed(2)


@script.role("exercise")
def best_of_three(dice: Dice) -> Task:
    rate = dice.percent(55, 80)
    exact = binomial(3, rate)
    wrong = {"single": rate, "straight": rate**2, "just_two": exact[2]}
    return chance(exact.at_least(2), wrong, rate=rate, a=number(exact[2], 4), b=number(exact[3], 4))


def _lower_end(n: int, root: int, rate: Fraction) -> Task:
    wrong = {"upper": rate + Fraction(1, root), "no_root": rate - Fraction(1, n), "point": rate}
    gaps = {"n": n, "hits": int(n * rate), "rate": rate, "margin": Fraction(1, root)}
    return chance(rate - Fraction(1, root), wrong, **gaps)


@script.role("exercise")
def interval(dice: Dice) -> Task:
    root = dice.pick((5, 10))
    return _lower_end(root**2, root, dice.percent(32, 68, 4))


@script.role("exercise")
def precise(dice: Dice) -> Task:
    return _needed(dice.pick((4, 5, 20, 25)))


@script.role("away")
def poll(dice: Dice) -> Task:
    root, right = dice.pick((10, 20)), dice.pick(("open", "clear"))
    margin = Fraction(1, root)
    rate = Fraction(1, 2) + (dice.percent(1, 4, 1) if right == "open" else margin + dice.percent(2, 6, 1))
    gaps = {"n": root**2, "hits": int(root**2 * rate), "low": rate - margin, "high": rate + margin}
    return choice(right, ("clear", "open"), **gaps)


script.explain("tonight")
