"""The whole deck as a wall of cards."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from ...common.checks import flag, one_of, refuse, whole_number
from ...engine.cards import DECK, VALUES, VEGETABLES, Card, Cards
from ...odds import in_hand
from ...protocol.screens.drawings import Cell, TablePanel, WallPanel
from ...protocol.screens.picture_work import Facts
from ..dice import Dice
from ..notation import number
from ..words import capital, cards, phrase, vegetable
from .base import HAND, Display, Guess, Picture, button, do, likely, put, share, table
from .controls import Choice, Slider, vegetables
from .scene import group, scene

ORDERS = ("shuffled", "vegetable", "value")
EVENTS: dict[str, Callable[[bool, bool], bool]] = {
    "a": lambda a, b: a,
    "not_a": lambda a, b: not a,
    "b": lambda a, b: b,
    "and": lambda a, b: a and b,
    "or": lambda a, b: a or b,
}
_MIXED = Dice("wall").deal(range(len(DECK)), len(DECK))


def _wall(order: str, states: Sequence[str], *, keyboard: bool) -> WallPanel:
    places = range(len(DECK))
    groups = {
        "shuffled": [_MIXED],
        "vegetable": [[p for p in places if DECK[p].kind == kind] for kind in VEGETABLES],
        "value": [[p for p in places if DECK[p].value == value] for value in VALUES],
    }[order]
    return {
        "type": "wall",
        "order": order,
        "cards": DECK,
        "groups": groups,
        "states": states,
        "keys": keyboard,
    }


def _tally(counted: Sequence[Card], heading: str) -> TablePanel:
    def row(kind: str) -> list[Cell]:
        return [
            capital(vegetable(kind)),
            *(number(sum(c.kind == kind for c in some)) for some in (DECK, counted)),
        ]

    return table(
        [phrase("picture.vegetable"), phrase("picture.wall.in_deck"), phrase(heading)], map(row, VEGETABLES)
    )


def _tapped(value: object) -> int | None:
    return value if type(value) is int and 0 <= value < len(DECK) else None


class Wall(Picture):
    """Event A is a vegetable, and event B a least value."""

    def __init__(self, kind: str, order: str, events: bool, at_least: int) -> None:
        orders = Choice(phrase("picture.wall.order"), {key: phrase(f"picture.order.{key}") for key in ORDERS})
        self._events, self._order = flag("events", events), orders.read("order", order)
        if events:
            choices = {key: phrase(f"picture.event.{key}") for key in EVENTS}
            super().__init__(
                vegetable=(vegetables(phrase("picture.wall.a")), kind),
                at_least=(Slider(phrase("picture.wall.b"), VALUES), at_least),
                event=(Choice(phrase("picture.wall.event"), choices), "a"),
            )
            self.tour = [put("event", key) for key in ("not_a", "b", "and", "or")]
        else:
            super().__init__(order=(orders, order), vegetable=(vegetables(), kind))
            self.tour = [put("order", "vegetable")]

    def do(self, action: str, value: object) -> None:
        if action == "tap" and (place := _tapped(value)) is not None:
            self.set("vegetable", DECK[place].kind)

    def _holds(self, event: str, card: Card) -> bool:
        return EVENTS[event](card.kind == self["vegetable"], card.value >= self.values.get("at_least", 1))

    @property
    def truth(self) -> Fraction:
        return Fraction(sum(self._holds(self.values.get("event", "a"), card) for card in DECK), len(DECK))

    def display(self, guess: Guess | None) -> Display:
        event = self.values.get("event", "a")
        gaps = {"veg": vegetable(self["vegetable"]), "value": self.values.get("at_least", 1)}
        listed = dict.fromkeys(["a", "b", event]) if self._events else [event]
        figures = [
            share(
                key,
                phrase(f"picture.means.{key}", **gaps) if self._events else gaps["veg"],
                sum(self._holds(key, card) for card in DECK),
                len(DECK),
            )
            for key in listed
        ]
        chosen = [card for card in DECK if self._holds(event, card)]
        twice = [card for card in chosen if event == "or" and self._holds("and", card)]
        states = ["twice" if card in twice else "in" if card in chosen else "out" for card in DECK]
        return Display(
            [_wall(self.values.get("order", self._order), states, keyboard=False), *self.gauge(guess)],
            figures,
            _tally(chosen, "picture.wall.chosen"),
            remark=phrase("picture.wall.twice", n=len(twice)) if twice else None,
            assumes=phrase("picture.wall.assumes"),
        )


class HandWall(Picture):
    """Your own cards leave the wall, and the others are dealt from what is left."""

    def __init__(self, kind: str, holding: int | None, whole: bool, seed: int) -> None:
        self._whole = flag("whole_hand", whole)
        self._kind, self._empty = one_of("vegetable", kind, VEGETABLES), holding is None
        held = Slider(capital(phrase("picture.holding", veg=vegetable(self._kind))), range(HAND + 1))
        self.tour = [do("deal"), put("holding", 0), put("holding", 3), put("holding", 6)]
        super().__init__(seed, holding=(held, holding or 0))

    def start(self) -> None:
        self._hand: list[int] = []
        if not self._empty:
            self.changed("holding")

    def changed(self, name: str) -> None:
        """Swaps as few cards as it must."""
        hand = []
        for wanted, count in ((True, self["holding"]), (False, HAND - self["holding"])):
            fitting = [p for p, card in enumerate(DECK) if (card.kind == self._kind) == wanted]
            kept = [p for p in self._hand if p in fitting][:count]
            hand += kept + self.dice.deal([p for p in fitting if p not in kept], count - len(kept))
        self._hand = hand

    def do(self, action: str, value: object) -> None:
        place = _tapped(value)
        if action == "deal":
            self._hand = self.dice.deal(range(len(DECK)), HAND)
        elif action == "clear":
            self._hand = []
        elif action == "tap" and place in self._hand:
            self._hand.remove(place)
        elif action == "tap" and place is not None:
            self._hand = [*self._hand[1 - HAND :], place]
        self.values["holding"] = sum(DECK[p].kind == self._kind for p in self._hand)

    def facts(self) -> Facts:
        return {"hand": list(self._hand)}

    def resume(self, facts: Facts) -> None:
        hand = [whole_number("hand", p, 0, len(DECK) - 1) for p in facts["hand"]]
        if len(set(hand)) < len(hand) or len(hand) > HAND:
            raise refuse("hand", f"up to {HAND} different cards", hand)
        self._hand = hand

    @property
    def truth(self) -> Fraction:
        return in_hand(self._kind, HAND, seen=[DECK[p] for p in self._hand])[0]

    def display(self, guess: Guess | None) -> Display:
        veg, hand = vegetable(self._kind), Cards(DECK[p] for p in self._hand)
        left = [card for place, card in enumerate(DECK) if place not in self._hand]
        states = [
            "gone" if place in self._hand else "in" if card.kind == self._kind else "plain"
            for place, card in enumerate(DECK)
        ]
        label = phrase("picture.wall.hand" if hand else "picture.wall.no_hand")
        return Display(
            [
                scene(group(hand, label, mark=self._kind), slim=True),
                _wall("vegetable", states, keyboard=True),
                *self.gauge(guess),
            ],
            [
                share(
                    "one",
                    phrase("picture.wall.one", veg=veg),
                    sum(c.kind == self._kind for c in left),
                    len(left),
                ),
                *[likely("none", phrase("picture.wall.none", veg=veg), self.truth)] * self._whole,
            ],
            _tally(left, "picture.wall.unseen"),
            [
                button("deal", phrase("picture.wall.deal")),
                button("clear", phrase("picture.wall.clear"), off=not hand),
            ],
            assumes=phrase("picture.wall.dealt", cards=cards(HAND)),
        )
