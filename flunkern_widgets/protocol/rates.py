"""Counts with their intervals."""

from ..analysis.results import wilson
from .screens.game import Rate


def rate(hits: int, trials: int) -> Rate:
    low, high = wilson(hits, trials) if trials else (0, 1)
    return {"hits": hits, "trials": trials, "low": low, "high": high}
