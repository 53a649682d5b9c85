"""How a class plays the duel, beside the equilibrium."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from ...course.notation import number, out_of, percent
from ...course.pictures.base import table
from ...course.pictures.charts import Column, bars, shares
from ...course.poll import figure
from ...course.words import phrase
from ...engine import Card
from ...engine.cards import DECK
from ...protocol.rates import rate
from ...protocol.screens.results import Pooled
from .pair import equilibrium


def habits(claim: str, drawn: Sequence[tuple[Card, bool]], accused: Sequence[bool], told: bool) -> Pooled:
    """`drawn` has each card, and whether it was laid. Unless `told`, the equilibrium is left out."""

    def column_of(card: Card) -> int:
        """A false card's value, and 0 for every true one."""
        return card.value * (card.kind != claim)

    solved = equilibrium(claim)
    best = {column_of(card): solved.lay[card] for card in DECK}
    had, laid = (
        Counter(column_of(card) for card, _ in drawn),
        Counter(column_of(card) for card, lay in drawn if lay),
    )
    columns, numbers = [], []
    for value in [*sorted(filter(None, best)), 0]:
        name, look = (number(value), "second") if value else (phrase("live.duel.true"), "plain")
        lays, draws = laid[value], had[value]
        columns.append(
            Column(name, Fraction(lays, draws or 1), best[value] if told else None, f"{lays}/{draws}", look)
        )
        numbers.append((name, out_of(lays, draws), percent(best[value]) if told else "?"))

    share = percent(Fraction(sum(accused), len(accused))) if accused else "–"
    accusing = figure("accused", phrase("live.duel.accused"), share)
    accusing["rate"] = rate(sum(accused), len(accused))
    if told:
        accusing["rate"]["mark"] = float(solved.accuse_rate)
        accusing["exact"] = phrase("live.duel.best", value=percent(solved.accuse_rate))
    head = [phrase("live.duel.axis"), phrase("live.duel.laid"), phrase("live.duel.equilibrium")]
    key = {"second": phrase("live.duel.lied"), "outlined": head[2] if told else None}
    return {
        "chart": bars(columns, shares(), head[0], key=key),
        "figures": [accusing],
        "table": table(head, numbers),
        "assumes": phrase("live.duel.assumes"),
    }
