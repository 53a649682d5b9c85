"""Bots. A bot is a function of its seat's view and a `random.Random` that returns a legal move."""

from .bluffer import bluffer
from .closer import closer
from .honest import honest
from .sceptic import sceptic

__all__ = ["bluffer", "closer", "honest", "sceptic"]
