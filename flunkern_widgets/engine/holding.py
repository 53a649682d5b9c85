"""A hand as a running game keeps it: built so that listing its moves is one copy of a list."""

from .cards import PLACE, Card, Cards
from .moves import FOLLOWING, Move


class Holding:
    __slots__ = ("_in_order", "bits", "copies", "plays")

    def __init__(self, cards: list[Card]) -> None:
        self.copies: dict[Card, int] = {}
        self.bits = 0
        """The sum of the bits of the different cards."""
        self.plays: list[Move] = []
        """For each different vegetable card, in order, the move that follows a claim with it."""
        self._in_order: list[Card] | None = None
        self.take(cards)

    def take(self, cards: list[Card]) -> None:
        if self._in_order is not None:
            self._in_order += cards
            self._in_order.sort(key=PLACE)
        copies, bits = self.copies, self.bits
        for card in cards:
            if card in copies:
                copies[card] += 1
                continue
            copies[card] = 1
            if card.vegetable:
                self.plays.insert((bits % card.bit).bit_count(), FOLLOWING[card])
            bits |= card.bit
        self.bits = bits

    def lay(self, card: Card) -> None:
        if self._in_order:
            self._in_order.remove(card)
        if self.copies[card] > 1:
            self.copies[card] -= 1
            return
        del self.copies[card]
        self.bits ^= card.bit
        if card.vegetable:
            del self.plays[(self.bits % card.bit).bit_count()]

    def cards(self) -> list[Card]:
        return [card for card, copies in self.copies.items() for _ in range(copies)]

    def in_order(self) -> Cards:
        """Sorted when first asked for and then kept so, which costs a playout without views nothing."""
        if self._in_order is None:
            self._in_order = sorted(self.cards(), key=PLACE)
        return tuple.__new__(Cards, self._in_order)
