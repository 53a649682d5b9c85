"""Many games at once: the simulator, and the review of one game's decisions."""

from .simulation import simulate

__all__ = ["simulate"]
