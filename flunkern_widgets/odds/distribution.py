"""An exact distribution over whole numbers."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from numbers import Real

from ..common.checks import refuse


def chance(field: str, value: object) -> Fraction:
    """A probability, with 0.3 read as 3/10 rather than as its nearest float."""
    if isinstance(value, bool) or not isinstance(value, Real) or not 0 <= float(value) <= 1:
        raise refuse(field, "a probability from 0 to 1", value)
    return value if isinstance(value, Fraction) else Fraction(str(float(value)))


class Distribution(Mapping[int, Fraction]):
    """Outcomes and their probabilities, from weights in any scale. An impossible outcome looks up as 0."""

    def __init__(self, weights: Mapping[int, Fraction | int] | Iterable[tuple[int, Fraction | int]]) -> None:
        merged: dict[int, Fraction] = {}
        for outcome, weight in weights.items() if isinstance(weights, Mapping) else weights:
            merged[outcome] = merged.get(outcome, Fraction(0)) + Fraction(weight)
        total = sum(merged.values())
        if not total or min(merged.values()) < 0:
            raise ValueError("weights: none may be negative, and one must be above 0")
        self._chances = {outcome: merged[outcome] / total for outcome in sorted(merged) if merged[outcome]}

    def __getitem__(self, outcome: int) -> Fraction:
        return self._chances.get(outcome, Fraction(0))

    def __contains__(self, outcome: object) -> bool:
        return outcome in self._chances

    def __iter__(self) -> Iterator[int]:
        return iter(self._chances)

    def __len__(self) -> int:
        return len(self._chances)

    def mean(self) -> Fraction:
        """The expected value."""
        return sum((outcome * p for outcome, p in self.items()), Fraction(0))

    def variance(self) -> Fraction:
        """The expected squared distance from the mean."""
        return sum((outcome**2 * p for outcome, p in self.items()), Fraction(0)) - self.mean() ** 2

    def at_least(self, bound: int) -> Fraction:
        """The chance of an outcome of `bound` or more."""
        return sum((p for outcome, p in self.items() if outcome >= bound), Fraction(0))

    def at_most(self, bound: int) -> Fraction:
        """The chance of an outcome of `bound` or less."""
        return sum((p for outcome, p in self.items() if outcome <= bound), Fraction(0))

    def __str__(self) -> str:
        return "\n".join(
            f"{outcome:>4} {float(p):7.2%} {'#' * round(40 * p)}".rstrip() for outcome, p in self.items()
        )

    def __repr__(self) -> str:
        return f"<Distribution from {min(self)} to {max(self)}, mean {float(self.mean()):.3g}>"

    def _repr_svg_(self) -> str:
        tallest, bars = max(self.values()), ""
        for place, (outcome, p) in enumerate(self.items()):
            x, height = 12 + 48 * place, float(130 * p / tallest)
            bars += (
                f'<rect x="{x + 4}" y="{160 - height:.1f}" width="40" height="{height:.1f}" fill="#1f6f4c"/>'
                f'<text x="{x + 24}" y="{154 - height:.1f}" font-size="11">{float(p):.1%}</text>'
                f'<text x="{x + 24}" y="179" font-size="14" font-weight="700">{outcome}</text>'
            )
        width = 24 + 48 * len(self)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="190" viewBox="0 0 {width} 190" '
            f'role="img" font-family="system-ui, sans-serif" text-anchor="middle" fill="#2b2620">'
            f'<title>{self}</title><rect width="{width}" height="190" rx="12" fill="#fffdf6"/>{bars}</svg>'
        )
