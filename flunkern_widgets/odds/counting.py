"""Odds that come from counting cards."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import comb

from ..common.checks import flag, one_of, whole_number
from ..common.numbers import chance
from ..engine.cards import BOMB, DECK, MAX_CARDS, VEGETABLES, Card, read_cards
from ..engine.flow import judge
from .distribution import Distribution

Deck = Iterable[str] | Mapping[str, int] | None


def unseen(deck: Deck, seen: Iterable[str] = ()) -> list[Card]:
    """The deck without the cards seen. Action cards that were dealt beside the deck are passed over."""
    left = Counter(DECK if deck is None else read_cards("deck", deck))
    for card in read_cards("seen", seen):
        if card.vegetable and not left[card]:
            raise ValueError(f"seen: more copies of {card} than the deck has")
        left[card] -= 1
    return list(left.elements())


def hypergeometric(cards: int, hits: int, draws: int) -> Distribution:
    return Distribution({n: comb(hits, n) * comb(cards - hits, draws - n) for n in range(draws + 1)})


def in_hand(vegetable: str, draws: int = 8, *, seen: Iterable[str] = (), deck: Deck = None) -> Distribution:
    """How many of a vegetable are among `draws` cards dealt from what you have not seen."""
    kind, cards = one_of("vegetable", vegetable, VEGETABLES), unseen(deck, seen)
    draws = whole_number("draws", draws, 0, len(cards))
    return hypergeometric(len(cards), sum(card.kind == kind for card in cards), draws)


def stakes(top: Iterable[tuple[Card, Fraction]], claim: str, double: bool, discard_size: int) -> Distribution:
    """The cards that an accuser takes, given the chance of each top card. A liar's count as negative."""
    judged = ((judge(card, claim, double, discard_size), p) for card, p in top)
    return Distribution((-owed if verdict == "lie" else owed, p) for (verdict, owed), p in judged)


def liar_takes(staked: Distribution) -> Fraction:
    """The liar's part of these stakes, averaged over all accusations, right or wrong."""
    return -sum((cards * p for cards, p in staked.items() if cards < 0), Fraction())


def penalty(
    claim: str,
    *,
    lie: float | Fraction,
    bomb: float | Fraction = 0,
    double: bool = False,
    discard_size: int = 1,
    lies_with: Iterable[str] | None = None,
    seen: Iterable[str] = (),
    deck: Deck = None,
) -> Distribution:
    """The cards that an accuser takes; those that a caught liar takes count as negative.

    `lie` and `bomb` are the chances for the top card. A true card is any unseen one of the claim, and a lie
    any of `lies_with`, by default any other unseen vegetable.
    """
    claim, cards = one_of("claim", claim, VEGETABLES), unseen(deck, seen)
    lying, bombing = chance("lie", lie), chance("bomb", bomb)
    if lying + bombing > 1:
        raise ValueError("lie: together with bomb it is more than 1")
    false = cards if lies_with is None else read_cards("lies_with", lies_with)
    groups = {
        "claim": (1 - lying - bombing, [card for card in cards if card.kind == claim]),
        "lies_with": (lying, [card for card in false if card.vegetable not in (None, claim)]),
        "bomb": (bombing, [BOMB]),
    }
    for field, (p, group) in groups.items():
        if p and not group:
            raise ValueError(f"{field}: no such card is left, so it cannot have a chance of {p}")
    top = ((card, p / len(group)) for p, group in groups.values() for card in group)
    return stakes(
        top, claim, flag("double", double), whole_number("discard_size", discard_size, 1, MAX_CARDS)
    )
