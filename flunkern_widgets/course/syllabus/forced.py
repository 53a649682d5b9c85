"""Lesson 3: Forced to lie."""

from fractions import Fraction
from math import comb

from ...engine.cards import DECK, VEGETABLES, Cards
from ...odds import in_hand
from ..dice import Dice
from ..pictures.base import HAND
from ..pictures.bluffing import true_cards
from ..pictures.scene import group, scene
from ..script import Script, Task, chance
from ..words import joined, phrase, vegetable
from .common import SIZE, copies, laid_out

script = Script(3)
_HITS = copies("aubergine")
_NONE = in_hand("aubergine", HAND)[0]


def _misses(hits: int, deck: int, draws: int) -> object:
    return joined(" · ", (f"{deck - hits - drawn}/{deck - drawn}" for drawn in range(draws)))


@script.role("guess")
def guess(dice: Dice) -> Task:
    hand = group([None] * HAND, phrase("picture.wall.hand"))
    felt = scene(hand, who="bluffer", says=script.say("guess.says"))
    gaps = {"deck": SIZE, "hits": _HITS, "hand": HAND, "path": _misses(_HITS, SIZE, HAND)}
    wrong = {"added": 1 - Fraction(HAND * _HITS, SIZE), "put_back": (1 - Fraction(_HITS, SIZE)) ** HAND}
    return chance(_NONE, wrong, **gaps).on(felt)


@script.role("paper")
def paper(dice: Dice) -> Task:
    hands = [Cards(dice.deal(DECK, HAND)) for _ in range(10)]
    without = sum(all(card.kind != "aubergine" for card in hand) for hand in hands)
    return chance(Fraction(without, len(hands)), n=len(hands), without=without, exact=_NONE).printed(hands)


@script.role("worked")
def third(dice: Dice) -> Task:
    hits, deck = _HITS - 2, SIZE - 2
    wrong = {"same": Fraction(_HITS, SIZE), "half": Fraction(hits, SIZE), "path": in_hand("aubergine", 3)[3]}
    return chance(Fraction(hits, deck), wrong, hits=hits, deck=deck).showing(draws=3, put_back=False)


def _exactly_one(kind: str, hits: int, deck: int) -> Task:
    path, both = Fraction(hits * (deck - hits), deck * (deck - 1)), Fraction(comb(hits, 2), comb(deck, 2))
    gaps = {"veg": vegetable(kind), "hits": hits, "deck": deck, "rest": deck - hits, "less": deck - 1}
    task = chance(2 * path, {"one_path": path, "or_both": 2 * path + both}, **gaps)
    return task._replace(near={"put_back": Fraction(2 * hits * (deck - hits), deck**2)})


@script.role("worked")
def just_one(dice: Dice) -> Task:
    return _exactly_one("aubergine", _HITS, SIZE).showing(draws=2, put_back=False)


@script.role("worked")
def safe(dice: Dice) -> Task:
    wrong = {"added": Fraction(HAND * _HITS, SIZE), "put_back": 1 - (1 - Fraction(_HITS, SIZE)) ** HAND}
    task = chance(1 - _NONE, wrong, hand=HAND, none=_NONE)
    return task.showing(draws=HAND, put_back=False)


@script.role("exercise")
def pair(dice: Dice) -> Task:
    kind, other = dice.deal(VEGETABLES, 2)
    hits, rest = dice.between(3, 5), dice.between(2, 6)
    deck, pile = hits + rest, Cards([*dice.deal(true_cards(kind), hits), *dice.deal(true_cards(other), rest)])
    first, then = Fraction(hits, deck), Fraction(hits - 1, deck - 1)
    wrong = {"put_back": first**2, "added": first + then, "half": first * Fraction(hits - 1, deck)}
    gaps = {"veg": vegetable(kind), "path": f"{hits}/{deck} · {hits - 1}/{deck - 1}"}
    return chance(first * then, wrong, **gaps).on(laid_out(pile))


@script.role("exercise")
def forced(dice: Dice) -> Task:
    kind, draws, deck, hits = dice.pick(VEGETABLES), 3, dice.between(10, 18), dice.between(2, 4)
    wrong = {"put_back": (1 - Fraction(hits, deck)) ** draws, "added": 1 - Fraction(draws * hits, deck)}
    gaps = {
        "veg": vegetable(kind),
        "hits": hits,
        "deck": deck,
        "hand": draws,
        "path": _misses(hits, deck, draws),
    }
    none = Fraction(comb(deck - hits, draws), comb(deck, draws))
    return chance(none, wrong, **gaps).on(scene(group([None], pile=deck), group([None] * draws), slim=True))


@script.role("exercise")
def one_of_two(dice: Dice) -> Task:
    return _exactly_one(dice.pick(VEGETABLES), dice.between(3, 8), dice.between(15, 30))


@script.role("away")
def raffle(dice: Dice) -> Task:
    size, prizes, bought = dice.between(8, 16), dice.between(2, 4), 3
    none = Fraction(comb(size - prizes, bought), comb(size, bought))
    wrong = {
        "added": Fraction(bought * prizes, size),
        "ticket_back": 1 - (1 - Fraction(prizes, size)) ** bought,
    }
    return chance(
        1 - none, wrong, size=size, prizes=prizes, bought=bought, path=_misses(prizes, size, bought)
    )


script.explain("detour")
