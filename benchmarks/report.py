"""Ratios to a baseline that was measured in the same run."""

import os
import platform
from typing import NamedTuple


class Comparison(NamedTuple):
    what: str
    ours: float
    baseline: float
    at_least: float = 0
    at_most: float = float("inf")

    @property
    def holds(self) -> bool:
        return self.at_least <= self.ours / self.baseline <= self.at_most


def report(*comparisons: Comparison) -> int:
    """Prints a table, and returns the exit status."""
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    print("| measure | ours | baseline | ratio | target |\n|---|---|---|---|---|")
    for row in comparisons:
        target = f"≥ {row.at_least}" if row.at_least else f"≤ {row.at_most}"
        target = "none" if target == "≤ inf" else target
        figures = f"{row.ours:,.1f} | {row.baseline:,.1f} | {row.ours / row.baseline:.2f}"
        print(f"| {row.what} | {figures} | {target}{'' if row.holds else ' MISSED'} |")
    return 0 if all(row.holds for row in comparisons) else 1
