"""An exact distribution over whole numbers."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from math import lcm
from operator import index

from ..common.numbers import exact, ratio


class Distribution(Mapping[int, Fraction]):
    """Outcomes and their probabilities, from weights in any scale. An impossible outcome looks up as 0."""

    def __init__(self, weights: Mapping[int, Fraction | int] | Iterable[tuple[int, Fraction | int]]) -> None:
        merged: dict[int, Fraction] = {}
        for given, weight in weights.items() if isinstance(weights, Mapping) else weights:
            outcome = index(given) if hasattr(given, "__index__") else given
            merged[outcome] = merged.get(outcome, Fraction(0)) + exact(weight)
        if not any(merged.values()) or min(merged.values()) < 0:
            raise ValueError("weights: none may be negative, and one must be above 0")
        # Whole numbers, because reducing a fraction of thousands of digits at every step is slow.
        scale = lcm(*(weight.denominator for weight in merged.values()))
        self._weights = {
            outcome: int(merged[outcome] * scale) for outcome in sorted(merged) if merged[outcome]
        }
        self._total = sum(self._weights.values())

    def __getitem__(self, outcome: int) -> Fraction:
        return ratio(self._weights.get(outcome, 0), self._total)

    def __contains__(self, outcome: object) -> bool:
        return outcome in self._weights

    def __iter__(self) -> Iterator[int]:
        return iter(self._weights)

    def __len__(self) -> int:
        return len(self._weights)

    def _moment(self, power: int) -> int:
        return sum(outcome**power * weight for outcome, weight in self._weights.items())

    def mean(self) -> Fraction:
        """The expected value."""
        return ratio(self._moment(1), self._total)

    def variance(self) -> Fraction:
        """The expected squared distance from the mean."""
        return ratio(self._moment(2) * self._total - self._moment(1) ** 2, self._total**2)

    def at_least(self, bound: int) -> Fraction:
        """The chance of an outcome of `bound` or more."""
        return ratio(
            sum(weight for outcome, weight in self._weights.items() if outcome >= bound), self._total
        )

    def at_most(self, bound: int) -> Fraction:
        """The chance of an outcome of `bound` or less."""
        return ratio(
            sum(weight for outcome, weight in self._weights.items() if outcome <= bound), self._total
        )

    def _rounded(self) -> dict[int, float]:
        return {outcome: weight / self._total for outcome, weight in self._weights.items()}

    def __str__(self) -> str:
        return "\n".join(
            f"{outcome:>4} {p:7.2%} {'#' * round(40 * p)}".rstrip() for outcome, p in self._rounded().items()
        )

    def __repr__(self) -> str:
        return f"<Distribution from {min(self)} to {max(self)}, mean {float(self.mean()):.3g}>"

    def _repr_svg_(self) -> str:
        chances = self._rounded()
        tallest, bars = max(chances.values()), ""
        for place, (outcome, p) in enumerate(chances.items()):
            x, height = 12 + 48 * place, 130 * p / tallest
            bars += (
                f'<rect x="{x + 4}" y="{160 - height:.1f}" width="40" height="{height:.1f}" fill="#1f6f4c"/>'
                f'<text x="{x + 24}" y="{154 - height:.1f}" font-size="11">{p:.1%}</text>'
                f'<text x="{x + 24}" y="179" font-size="14" font-weight="700">{outcome}</text>'
            )
        width = 24 + 48 * len(self)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="190" viewBox="0 0 {width} 190" '
            f'role="img" font-family="system-ui, sans-serif" text-anchor="middle" fill="#2b2620">'
            f'<title>{self}</title><rect width="{width}" height="190" rx="12" fill="#fffdf6"/>{bars}</svg>'
        )
