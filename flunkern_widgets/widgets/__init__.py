"""The widgets. They hold no rules and no layout: sessions decide, and the browser draws."""

from .classroom import Classroom
from .companion import Companion
from .hand import Hand
from .markbook import Markbook
from .pile import Pile
from .replay import Replay
from .reveal import Reveal
from .simulator import Simulator
from .table import Table
from .tutorial import Tutorial

__all__ = [
    "Classroom",
    "Companion",
    "Hand",
    "Markbook",
    "Pile",
    "Replay",
    "Reveal",
    "Simulator",
    "Table",
    "Tutorial",
]
