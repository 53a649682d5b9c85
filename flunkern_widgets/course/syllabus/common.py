"""What the lessons' questions are made of."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import TypeVar

from ...engine.cards import DECK, Card
from ...engine.flow import judge
from ...protocol.screens.drawings import ScenePanel
from ..dice import Dice
from ..notation import number
from ..pictures.bluffing import Wager, true_cards
from ..pictures.scene import group, scene
from ..script import Task, amount
from ..words import phrase, vegetable

SIZE = len(DECK)
Item = TypeVar("Item")


def copies(kind: str) -> int:
    return len(true_cards(kind))


def counted(event: Callable[[Card], bool]) -> int:
    return sum(map(event, DECK))


def rows(make: Callable[[], Item], down: int, across: int) -> list[list[Item]]:
    return [[make() for _ in range(across)] for _ in range(down)]


def laid_out(cards: Sequence[Card | None], mark: str | None = None) -> ScenePanel:
    return scene(group(cards, mark=mark), slim=True)


def claimed(kind: str, pile: int | None = None) -> ScenePanel:
    says = phrase("picture.call.says", veg=vegetable(kind))
    return scene(group([None], pile=pile), who="bluffer", says=says, slim=True)


def accusing_always(dice: Dice, wager: Wager) -> Task:
    """An experiment on paper: the mean cost of accusing each of the printed cards."""
    printed = rows(lambda: wager.card(dice), 2, 10)
    judged = [judge(card, wager.claim, False, wager.pile) for row in printed for card in row]
    costs = [-owed if verdict == "lie" else owed for verdict, owed in judged]
    gaps = {"veg": vegetable(wager.claim), "pile": wager.pile, "n": len(costs), "total": number(sum(costs))}
    mean = Fraction(sum(costs), len(costs))
    return amount(mean, **gaps, exact=number(wager.cost().mean())).printed(printed)
