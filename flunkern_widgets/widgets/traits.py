"""Traits that check cards, vegetables and languages."""

from typing import Any

from traitlets import TraitType

from ..common.checks import one_of
from ..common.texts import languages
from ..engine import VEGETABLES, Card
from ..engine.cards import read_card, read_cards


class OneCard(TraitType[Card | None, str | None]):
    default_value = None

    def validate(self, obj: object, value: object) -> Card:
        return read_card(str(self.name), value)


class ManyCards(TraitType[tuple[Card, ...], Any]):
    default_value = ()

    def validate(self, obj: object, value: object) -> tuple[Card, ...]:
        return tuple(read_cards(str(self.name), value))


class Vegetable(TraitType[str | None, str | None]):
    default_value = None

    def validate(self, obj: object, value: object) -> str:
        return one_of(str(self.name), value, VEGETABLES)


class Language(TraitType[str | None, str | None]):
    default_value = None

    def validate(self, obj: object, value: object) -> str:
        return one_of(str(self.name), value, languages())
