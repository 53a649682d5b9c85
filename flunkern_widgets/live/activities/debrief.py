"""What the class's own games say: how often a card was a lie, and whether accusing beat guessing."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb
from typing import NamedTuple, Self

from ...bots.tactics import last_card_waits
from ...course.notation import percent
from ...course.words import phrase
from ...engine import VEGETABLES, Move, View
from ...engine.flow import judge
from ...protocol.rates import rate
from ...protocol.screens.live_teacher import Debrief
from .base import CsvRow

_UNLIKELY = Fraction(1, 20)


class Moment(NamedTuple):
    """A move, with what its player held and faced."""

    by: int | None
    move: Move
    claim: str | None
    lie: bool | None
    """None unless a card went face down. A bomb is no lie."""
    held_true: bool
    faced_lie: bool | None
    """None unless the player was free to accuse or to play on."""

    @classmethod
    def of(cls, view: View, move: Move, by: int | None, before: Self | None) -> Self:
        claim, card = move.claim or view.claim, move.card
        lie = judge(card, str(claim), False, 0)[0] == "lie" if card and not card.face_up else None
        free = (
            view.accusable and not last_card_waits(view) and any(m.action == "play" for m in view.legal_moves)
        )
        held = any(other.kind == claim for other in view.hand)
        return cls(by, move, claim, lie, held, before.lie if before and free else None)

    def row(self, told: bool) -> CsvRow:
        """Unless `told`, only what an onlooker saw."""

        def bit(fact: bool | None) -> int | None:
            return None if fact is None else int(fact)

        card = self.move.card
        seen: CsvRow = {
            "student": self.by,
            "move": "accuse double" if self.move == "accuse double" else self.move.action,
            "claim": self.claim,
            "card": card if told or (card and card.face_up) else None,
        }
        hidden = {
            "lie": bit(self.lie),
            "held_true_card": None if self.lie is None else bit(self.held_true),
            "could_accuse": bit(self.faced_lie is not None),
            "top_was_lie": bit(self.faced_lie),
        }
        return {**seen, **hidden} if told else seen


def by_luck(cards: int, lies: int, accusations: int, hits: int) -> Fraction:
    """The chance of at least this many hits, had as many of the cards been accused at random."""
    honest, first = cards - lies, max(hits, accusations - (cards - lies))
    # Each term from the one before: the whole distribution of a long activity would take seconds.
    ways, total = comb(lies, first) * comb(honest, accusations - first), 0
    for found in range(first, min(lies, accusations) + 1):
        total += ways
        ways = (
            ways
            * (lies - found)
            * (accusations - found)
            // ((found + 1) * (honest - accusations + found + 1))
        )
    return Fraction(total, comb(cards, accusations))


def debrief(moments: Sequence[Moment], games: int) -> Debrief:
    laid = [moment for moment in moments if moment.lie is not None]
    claimed = {kind: [moment for moment in laid if moment.claim == kind] for kind in VEGETABLES}
    faced = [moment for moment in moments if moment.faced_lie is not None]
    accused = [moment for moment in faced if moment.move.action == "accuse"]
    lies, hits = (sum(bool(moment.faced_lie) for moment in group) for group in (faced, accused))
    luck = by_luck(len(faced), lies, len(accused), hits)
    verdict = "live.debrief.beat" if luck < _UNLIKELY else "live.debrief.luck"
    return {
        "games": games,
        "claims": [
            {
                "claim": kind,
                "rate": rate(sum(bool(moment.lie) for moment in group), len(group)),
                "forced": sum(
                    bool(moment.lie) and not (moment.held_true or moment.move.claim) for moment in group
                ),
            }
            for kind, group in claimed.items()
        ],
        "accusing": rate(hits, len(accused)),
        "guessing": rate(lies, len(faced)),
        "luck": float(luck),
        "verdict": phrase(verdict, chance=percent(luck), hits=hits)
        if accused
        else phrase("live.debrief.none"),
    }
