"""Lesson 6: When to accuse."""

from fractions import Fraction

from ...engine.cards import VEGETABLES, Cards
from ..dice import Dice
from ..notation import number
from ..pictures.bluffing import Wager, mean_value, true_cards
from ..pictures.scene import group, scene
from ..script import Script, Task, amount, chance
from ..words import joined, vegetable
from .common import accusing_always, claimed, laid_out

script = Script(6)


def _break_even(kind: str, worth: int) -> Task:
    mean = mean_value(kind)
    gaps = {"veg": vegetable(kind), "worth": worth, "mean": number(mean)}
    return chance(mean / (mean + worth), {"half": Fraction(1, 2)}, **gaps)


@script.role("guess")
def guess(dice: Dice) -> Task:
    could_be = group(true_cards("aubergine"), script.say("guess.deck"))
    felt = scene(group([None]), could_be, who="bluffer", says=script.say("guess.says"))
    return _break_even("aubergine", 2).on(felt)


@script.role("paper")
def paper(dice: Dice) -> Task:
    return accusing_always(dice, Wager("aubergine", Fraction(3, 5), 2))


def _mean(kind: str, pile: Cards) -> Task:
    values = sorted({card.value for card in pile})
    gaps = {"veg": vegetable(kind), "values": joined(", ", (card.value for card in pile)), "n": len(pile)}
    wrong = {"unweighted": Fraction(sum(values), len(values)), "sum": Fraction(pile.points)}
    return amount(Fraction(pile.points, len(pile)), wrong, **gaps, total=pile.points)


@script.role("worked")
def mean(dice: Dice) -> Task:
    return _mean("cucumber", Cards(true_cards("cucumber")))


@script.role("worked")
def cheap_claim(dice: Dice) -> Task:
    return _break_even("cucumber", 2).showing(claim="cucumber", worth=2, chance=0.6)


@script.role("exercise")
def last_few(dice: Dice) -> Task:
    kind = dice.pick(VEGETABLES)
    pile = Cards(dice.deal(true_cards(kind), dice.between(5, 8)))
    return _mean(kind, pile).on(laid_out(pile))


@script.role("exercise")
def cost(dice: Dice) -> Task:
    kind, lie, worth = dice.pick(VEGETABLES), dice.percent(30, 80, 10), dice.between(2, 4)
    value = dice.pick(true_cards(kind)).value
    yours, theirs = (1 - lie) * value, lie * worth
    wrong = {"added": yours + theirs, "yours_only": yours, "swapped": lie * value - (1 - lie) * worth}
    gaps = {"veg": vegetable(kind), "lie": lie, "truth": 1 - lie, "value": value, "worth": worth}
    return amount(yours - theirs, wrong, **gaps).on(claimed(kind))


@script.role("exercise")
def even(dice: Dice) -> Task:
    value, worth = dice.between(3, 10), dice.between(1, 6)
    wrong = {
        "half": Fraction(1, 2),
        "swapped": Fraction(worth, value + worth),
        "ratio": Fraction(worth, value),
    }
    return chance(Fraction(value, value + worth), wrong, value=value, worth=worth)


@script.role("away")
def wheel(dice: Dice) -> Task:
    fields, winning, prize, stake = (
        dice.pick((10, 20)),
        dice.between(1, 3),
        dice.between(5, 12),
        dice.between(2, 4),
    )
    payout = Fraction(winning * prize, fields)
    wrong = {"no_stake": payout, "stake_back": payout - stake * (1 - Fraction(winning, fields))}
    return amount(payout - stake, wrong, fields=fields, winning=winning, prize=prize, stake=stake)


script.explain("losing")
