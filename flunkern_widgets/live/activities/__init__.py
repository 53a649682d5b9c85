from .ask import Ask
from .base import Activity
from .draw import Draw
from .duel import Duels
from .tables import Tables

KINDS: dict[str, type[Activity]] = {"ask": Ask, "draw": Draw, "duel": Duels, "tables": Tables}
