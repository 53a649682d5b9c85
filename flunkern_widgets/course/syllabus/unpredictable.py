"""Lesson 9: Be unpredictable."""

from fractions import Fraction
from math import floor

from ...engine.cards import DECK, Card
from ...odds import duel
from ...odds.duels import payoffs
from ..dice import Dice
from ..notation import number
from ..pictures.bluffing import false_cards
from ..pictures.duel import laying
from ..pictures.scene import group, scene
from ..script import Script, Task, amount, chance, count
from .common import SIZE, copies, laid_out, rows

script = Script(9, rules=False)
_CLAIM = "tomato"


@script.role("guess")
def guess(dice: Dice) -> Task:
    true, false = Card("tomato-7"), Card("potato-4")
    ways = [
        ("believed", None, 1),
        *((how, c, payoffs(c, _CLAIM)[2]) for how, c in (("true", true), ("false", false))),
    ]
    scores = (group([c], script.say(f"guess.{how}", score=number(n, signed=True))) for how, c, n in ways)
    felt = scene(*scores, who="sceptic", says=script.say("guess.says"))
    rate = duel(_CLAIM).accuse_rate
    return chance(
        rate, {"always": 1}, value=int(1 / rate), gain=1, lying=1 - Fraction(copies(_CLAIM), SIZE)
    ).on(felt)


@script.role("paper")
def paper(dice: Dice) -> Task:
    drawn = rows(lambda: dice.pick(DECK), 2, 10)
    gains = [
        int(sum(laying(card, _CLAIM, Fraction(rate)) for row in drawn for card in row)) for rate in (0, 1)
    ]
    return count(gains[1], gain=1, believed=number(gains[0], signed=True)).printed(drawn)


def _edge(card: Card, accuse: Fraction) -> Task:
    value = card.value
    wrong = {"no_point": 1 - accuse - accuse * value, "loss_only": accuse * (1 - value)}
    gaps = {"value": value, "accuse": accuse, "believe": 1 - accuse, "caught": number(1 - value), "gain": 1}
    return amount(laying(card, _CLAIM, accuse), wrong, **gaps)


@script.role("worked")
def edge(dice: Dice) -> Task:
    return _edge(Card("potato-5"), Fraction(1, 10)).showing(accuse=0.1)


def _indifferent(value: int) -> Task:
    wrong = {"half": Fraction(1, 2), "loss_only": Fraction(1, value - 1), "no_point": Fraction(1, value + 1)}
    return chance(Fraction(1, value), wrong, value=value, caught=number(1 - value), gain=1)


@script.role("worked")
def indifferent(dice: Dice) -> Task:
    return _indifferent(4).showing(accuse=0.25)


@script.role("exercise")
def worth_it(dice: Dice) -> Task:
    card = dice.pick([card for card in false_cards(_CLAIM) if card.value > 2])
    return _edge(card, dice.percent(20, 40, 10)).on(laid_out([card]))


@script.role("exercise")
def deter(dice: Dice) -> Task:
    return _indifferent(dice.pick((5, 6, 7, 8, 9, 10)))


@script.role("exercise")
def dearest(dice: Dice) -> Task:
    accuse = Fraction(dice.pick((11, 12, 13, 15, 16, 18, 22, 24, 28, 30, 35, 40)), 100)
    value = floor(1 / accuse)
    return count(value, {"one_more": value + 1}, accuse=accuse, limit=number(1 / accuse), gain=1)


@script.role("away")
def penalty_kick(dice: Dice) -> Task:
    left, right = dice.percent(40, 70, 10), dice.percent(20, 60, 10)
    share = (1 - right) / (2 - left - right)
    return chance(share, {"half": Fraction(1, 2), "best": 1}, left=left, right=right, sure=Fraction(1))


script.explain("mixing")
