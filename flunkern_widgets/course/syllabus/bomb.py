"""Lesson 7: The bomb and the double."""

from fractions import Fraction

from ...engine.cards import VEGETABLES
from ..dice import Dice
from ..notation import number
from ..pictures.bluffing import MAX_PILE, Wager, mean_value
from ..pictures.scene import group, scene
from ..script import Script, Task, amount, choice
from ..words import vegetable
from .common import accusing_always, claimed

script = Script(7)
_WAGER = Wager("cucumber", Fraction(3, 5), 4, Fraction(1, 10), 30)


def _gaps(wager: Wager, value: Fraction | int) -> dict[str, object]:
    shares = {"lie": wager.lie, "bomb": wager.bomb, "truth": 1 - wager.lie - wager.bomb}
    return {
        **shares,
        "veg": vegetable(wager.claim),
        "worth": wager.worth,
        "pile": wager.pile,
        "value": number(value),
    }


def _without_bomb(wager: Wager, value: Fraction | int) -> Fraction:
    return (1 - wager.lie - wager.bomb) * value - wager.lie * wager.worth


@script.role("guess")
def guess(dice: Dice) -> Task:
    felt = scene(
        group([None], script.say("guess.pile"), pile=0), who="bluffer", says=script.say("guess.says")
    )
    value = mean_value(_WAGER.claim)
    edge = -_without_bomb(_WAGER, value)
    task = amount(
        edge / _WAGER.bomb,
        {"never": MAX_PILE},
        **_gaps(_WAGER, value),
        edge=number(edge),
        decimal=number(_WAGER.bomb),
    )
    return task._replace(most=MAX_PILE).on(felt)


@script.role("paper")
def paper(dice: Dice) -> Task:
    return accusing_always(dice, _WAGER)


@script.role("worked")
def bomb_share(dice: Dice) -> Task:
    bomb, pile = Fraction(5, 100), 36
    return amount(bomb * pile, {"whole_pile": pile}, bomb=bomb, pile=pile).showing(bomb=bomb, pile=pile)


@script.role("worked")
def better_odds(dice: Dice) -> Task:
    return choice("same", ("up", "same", "down"))


def _doubled(variance: Fraction | int) -> Task:
    return amount(4 * variance, {"twice": 2 * variance, "same": variance}, variance=number(variance), times=4)


@script.role("worked")
def variance(dice: Dice) -> Task:
    return _doubled(10)


def _wager(dice: Dice) -> tuple[Wager, int]:
    kind = dice.pick(VEGETABLES[3:])
    wager = Wager(
        kind, dice.percent(50, 70, 10), dice.between(4, 7), dice.percent(5, 20), dice.between(10, 40, 5)
    )
    return wager, dice.between(3, 5)


@script.role("exercise")
def three_ways(dice: Dice) -> Task:
    wager, value = _wager(dice)
    rest = _without_bomb(wager, value)
    total = rest + wager.bomb * wager.pile
    wrong = {"ignored": rest, "too_true": total + wager.bomb * value}
    return amount(total, wrong, **_gaps(wager, value)).on(claimed(wager.claim, wager.pile))


@script.role("exercise")
def limit(dice: Dice) -> Task:
    edge, bomb = Fraction(dice.between(12, 28, 2), 10), dice.pick((4, 5, 10, 20))
    return amount(
        edge * 100 / bomb, {"times": edge * bomb / 100}, edge=number(edge), bomb=Fraction(bomb, 100)
    )


@script.role("exercise")
def spread(dice: Dice) -> Task:
    lie, stake = dice.percent(50, 50), dice.between(2, 8)
    wrong = {"single": stake**2, "twice": 2 * stake**2, "unsquared": 2 * stake}
    return amount((2 * stake) ** 2, wrong, lie=lie, stake=stake, double=2 * stake)


@script.role("away")
def bicycle(dice: Dice) -> Task:
    price, theft = dice.between(400, 900, 100), dice.percent(2, 6, 1)
    repair, damage = dice.between(40, 80, 20), dice.percent(10, 30, 10)
    wrong = {"ignored": repair * damage, "unweighted": Fraction(price + repair, 2)}
    return amount(
        price * theft + repair * damage, wrong, price=price, theft=theft, repair=repair, damage=damage
    )


script.explain("tail")
