"""Lesson 2: Luck evens out."""

from fractions import Fraction

from ...engine.cards import DECK, VEGETABLES
from ..dice import Dice
from ..pictures.bluffing import false_cards
from ..pictures.scene import group, scene
from ..script import Script, Task, chance, choice, count
from ..words import joined, vegetable
from .common import SIZE, copies, laid_out, rows

script = Script(2)
_CUCUMBER = Fraction(copies("cucumber"), SIZE)
_SPELL = 6


@script.role("guess")
def guess(dice: Dice) -> Task:
    spell = group([*(dice.pick(false_cards("cucumber")) for _ in range(_SPELL)), None])
    felt = scene(spell, who="honest", says=script.say("guess.says"))
    return chance(_CUCUMBER, {"due": Fraction(3, 4)}, spell=_SPELL, hits=copies("cucumber"), deck=SIZE).on(
        felt
    )


@script.role("paper")
def paper(dice: Dice) -> Task:
    drawn = rows(lambda: dice.pick(DECK), 6, 10)
    hits = [sum(card.kind == "cucumber" for card in row) for row in drawn]
    return chance(Fraction(sum(hits), 60), hits=joined(", ", hits), n=60, exact=_CUCUMBER).printed(drawn)


@script.role("worked")
def expect(dice: Dice) -> Task:
    n, hits = 5 * SIZE, copies("cucumber")
    return count(n * _CUCUMBER, {"deck": hits}, n=n, hits=hits, deck=SIZE)


@script.role("worked")
def narrower(dice: Dice) -> Task:
    return count(200, {"double": 100}, n=50, times=4)


@script.role("exercise")
def frequency(dice: Dice) -> Task:
    kind, n = dice.pick(VEGETABLES), dice.pick((40, 50, 80, 200))
    exact = Fraction(copies(kind), SIZE)
    hits = max(2, sum(dice.happens(exact) for _ in range(n)))
    wrong = {"absolute": Fraction(hits), "theory": exact, "against": Fraction(hits, n - hits)}
    return chance(Fraction(hits, n), wrong, veg=vegetable(kind), n=n, hits=hits)


@script.role("exercise")
def due(dice: Dice) -> Task:
    kind, spell = dice.pick(VEGETABLES), dice.between(7, 11)
    hits, exact = copies(kind), Fraction(copies(kind), SIZE)
    wrong = {"kept": Fraction(hits, SIZE - spell), "whole_run": 1 - (1 - exact) ** (spell + 1)}
    felt = laid_out([*(dice.pick(false_cards(kind)) for _ in range(spell)), None])
    return chance(exact, wrong, veg=vegetable(kind), spell=spell, hits=hits, deck=SIZE).on(felt)


@script.role("away")
def coin(dice: Dice) -> Task:
    n, lead = dice.pick((50, 100, 200)), dice.between(6, 12, 2)
    half = (n - lead) // 2
    wrong = {"evens": n // 2, "rest": half}
    return count(lead + half, wrong, n=n, lead=lead, rest=n - lead, half=half)


@script.role("away")
def wards(dice: Dice) -> Task:
    small, large = dice.between(8, 16, 2), dice.between(50, 90, 10)
    first, second = dice.deal((small, large), 2)
    gaps = {"a": first, "b": second, "share": dice.percent(60, 70), "small": small}
    return choice("first" if first == small else "second", ("first", "second", "same"), **gaps)


script.explain("evens_out")
