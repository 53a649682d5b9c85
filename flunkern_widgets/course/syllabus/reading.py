"""Lesson 8: Reading an opponent."""

from fractions import Fraction
from math import comb

from ...odds import bayes, binomial
from ..dice import Dice
from ..notation import fraction, number
from ..pictures.bluffing import false_cards, true_cards
from ..pictures.mystery import CLAIM, SUSPECTS, beliefs
from ..pictures.scene import group, scene
from ..script import Script, Task, chance, choice
from .common import rows

script = Script(8)
_PROMISE, _LEVEL, _STREAK = Fraction(1, 5), Fraction(1, 20), 3


@script.role("guess")
def guess(dice: Dice) -> Task:
    lies = group(dice.deal(false_cards(CLAIM), _STREAK), script.say("guess.cards"))
    felt = scene(lies, who="mystery", says=script.say("guess.says"))
    fits = {bot: rate**_STREAK for bot, rate in SUSPECTS.items()}
    gaps = {
        "n": _STREAK,
        "bots": len(SUSPECTS),
        "fit": int(1000 * fits["bluffer"]),
        "sum": int(1000 * sum(fits.values())),
        "tests": 1000,
    }
    wrong = {"certain": Fraction(95, 100), "turned": fits["bluffer"]}
    return chance(beliefs([True] * _STREAK)["bluffer"], wrong, **gaps, **SUSPECTS).on(felt)


@script.role("paper")
def paper(dice: Dice) -> Task:
    rate = SUSPECTS["closer"]
    shown = rows(
        lambda: dice.pick(false_cards(CLAIM) if dice.happens(rate) else true_cards(CLAIM)), 16, _STREAK
    )
    alike = sum(len({card.kind == CLAIM for card in row}) == 1 for row in shown)
    gaps = {"rate": rate, "n": len(shown), "alike": alike, "exact": rate**_STREAK + (1 - rate) ** _STREAK}
    return chance(Fraction(alike, len(shown)), **gaps).printed(shown)


@script.role("worked")
def verdict(dice: Dice) -> Task:
    tail = binomial(10, _PROMISE).at_least(5)
    gaps = {"promise": _PROMISE, "n": 10, "lies": 5, "level": _LEVEL, "tail": tail}
    return choice("reject" if tail <= _LEVEL else "keep", ("keep", "reject", "proved"), **gaps).showing(
        trials=10, at_least=5
    )


def _two_suspects(often: Fraction, seldom: Fraction, lies: int) -> Task:
    half, fits = Fraction(1, 2), {"often": often**lies, "seldom": seldom**lies}
    posterior = bayes({"often": half, "seldom": half}, fits)["often"]
    gaps = {"a": number(half * fits["often"], 5), "b": number(half * fits["seldom"], 5)}
    wrong = {"turned": fits["often"], "product": half * fits["often"]}
    return chance(posterior, wrong, **gaps, often=often, seldom=seldom, n=lies)


@script.role("worked")
def one_lie(dice: Dice) -> Task:
    return _two_suspects(SUSPECTS["bluffer"], SUSPECTS["sceptic"], 1)


@script.role("exercise")
def two_lies(dice: Dice) -> Task:
    return _two_suspects(dice.percent(50, 90, 10), dice.percent(10, 40, 10), 2)


@script.role("exercise")
def exactly(dice: Dice) -> Task:
    rate, n, lies = dice.percent(20, 40, 10), dice.between(4, 6), dice.between(1, 3)
    exact = binomial(n, rate)
    wrong = {"one_order": exact[lies] / comb(n, lies), "or_more": exact.at_least(lies)}
    gaps = {
        "rate": rate,
        "n": n,
        "lies": lies,
        "orders": comb(n, lies),
        "one": number(exact[lies] / comb(n, lies), 5),
    }
    return chance(exact[lies], wrong, **gaps)


@script.role("exercise")
def promise(dice: Dice) -> Task:
    rate, n = dice.percent(20, 50, 10), dice.between(3, 5)
    exact = binomial(n, rate)
    wrong = {"just": exact[n - 1], "all": exact[n]}
    gaps = {"rate": rate, "n": n, "lies": n - 1, "a": number(exact[n - 1], 5), "b": number(exact[n], 5)}
    return chance(exact.at_least(n - 1), wrong, **gaps)


@script.role("away")
def tasting(dice: Dice) -> Task:
    glasses, people = dice.between(3, 5), dice.between(8, 24, 4)
    one = Fraction(1, 2**glasses)
    gaps = {"glasses": glasses, "people": people, "one": fraction(one), "not_one": fraction(1 - one)}
    return chance(1 - (1 - one) ** people, {"single": one, "added": people * one}, **gaps)


script.explain("proof")
