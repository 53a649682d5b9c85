"""The rules of Flunkern. Everything else in the package asks here and decides nothing itself."""

from .cards import VEGETABLES, Card, Cards
from .events import Accusation, Concession, Event, Play, Result
from .game import Game, Record
from .moves import IllegalMove, Move
from .tracker import Tracker
from .view import View

__all__ = [
    "VEGETABLES",
    "Accusation",
    "Card",
    "Cards",
    "Concession",
    "Event",
    "Game",
    "IllegalMove",
    "Move",
    "Play",
    "Record",
    "Result",
    "Tracker",
    "View",
]
