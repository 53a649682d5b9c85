"""Bots. A bot is a function of its seat's view and a `random.Random` that returns a legal move."""

from ..odds.style import Style
from .bluffer import bluffer
from .closer import closer
from .expert import expert
from .honest import honest
from .reasons import why
from .sceptic import sceptic

__all__ = ["Style", "bluffer", "closer", "expert", "honest", "sceptic", "why"]
