"""A picture of two learners settling on a duel's equilibrium."""

from collections.abc import Mapping, Sequence
from html import escape
from math import log

_COLOURS = ("#c43a22", "#1b66c9", "#1b7a45", "#7b45a8")


class Convergence:
    """`curves` has, for each chance that is mixed in the equilibrium, its value after every round."""

    def __init__(self, curves: Mapping[str, Sequence[float]], targets: Mapping[str, float]) -> None:
        self.curves, self._targets = dict(curves), targets

    def __repr__(self) -> str:
        return "\n".join(
            f"{name}: {curve[-1]:.2f} after {len(curve)} rounds, {self._targets[name]:.2f} in equilibrium"
            for name, curve in self.curves.items()
        )

    def _repr_svg_(self) -> str:
        """The curves are drawn as you watch. Rounds are on a logarithmic scale."""
        body = ""
        for place, (name, curve) in enumerate(self.curves.items()):
            rounds = sorted({round(len(curve) ** (step / 150)) for step in range(151)})
            points = " ".join(
                f"{50 + 440 * log(n, len(curve)):.1f},{220 - 200 * curve[n - 1]:.1f}" for n in rounds
            )
            colour, y = _COLOURS[place % len(_COLOURS)], 220 - 200 * self._targets[name]
            body += (
                f'<g fill="none" stroke="{colour}"><path d="M50 {y:.1f}h440" stroke-dasharray="3 4"/>'
                f'<polyline class="fk-learning" points="{points}" pathLength="1" stroke-width="2"/></g>'
                f'<text x="500" y="{30 + 18 * place}" fill="{colour}">{escape(name)}</text>'
            )
        length = len(next(iter(self.curves.values())))
        return (
            '<svg xmlns="http://www.w3.org/2000/svg" width="620" height="250" viewBox="0 0 620 250" '
            f'role="img" font-family="system-ui, sans-serif" font-size="13">'
            f"<title>{escape(repr(self))}</title>"
            "<style>@keyframes fk-learn{from{stroke-dashoffset:1}}"
            "@media(prefers-reduced-motion:no-preference)"
            "{.fk-learning{stroke-dasharray:1;animation:fk-learn 6s linear}}</style>"
            '<rect width="620" height="250" rx="12" fill="#fffdf6"/>'
            f'<path d="M50 20v200h440" fill="none" stroke="#8d826b"/>{body}<g text-anchor="end">'
            '<text x="44" y="25">100%</text><text x="44" y="224">0%</text>'
            f'<text x="56" y="239">1</text><text x="500" y="239">{length}</text></g></svg>'
        )
