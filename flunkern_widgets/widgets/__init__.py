"""The widgets. They hold no rules and no layout: sessions decide, and the browser draws."""

from .hand import Hand
from .pile import Pile
from .reveal import Reveal
from .table import Table

__all__ = ["Hand", "Pile", "Reveal", "Table"]
