"""The expert's sparring partners: a family of sensible players, drawn anew for each game."""

from dataclasses import dataclass
from random import Random

from flunkern_widgets import bots
from flunkern_widgets.bots import tactics
from flunkern_widgets.bots.tactics import Bot
from flunkern_widgets.engine import Move, View

UNSTOPPABLE = ("bomb", "choice", "reverse")


@dataclass(frozen=True)
class Partner:
    keep: int
    """Unstoppable cards that are saved for the end; the others replace lies."""
    accuse: float
    stop_at: int
    """Accuses anyone who is down to this many cards."""
    shed: float
    """The chance of taking an opportunity to use the double."""

    def __call__(self, view: View, rng: Random) -> Move:
        if view.accusable:
            threat = view.hand_sizes[view.previous] <= self.stop_at
            stuck = "double" in view.hand and (not tactics.vegetables(view) or rng.random() < self.shed)
            if threat or stuck or rng.random() < self.accuse:
                return tactics.accusation(view, double=True)
        move = tactics.dearest_truth(view, rng)
        if not move and sum(card in UNSTOPPABLE for card in view.hand) > self.keep:
            move = tactics.action(view, rng, *rng.sample(UNSTOPPABLE, 3))
        return move or tactics.whatever_is_left(view, rng)


def opponents(rng: Random) -> list[Bot]:
    count = rng.choice((3, 3, 3, 3, 3, 3, 1, 2, 4, 5))
    kind = rng.random()
    if kind < 0.2:
        return [bots.closer] * count
    if kind < 0.35:
        return rng.choices([bots.honest, bots.bluffer, bots.sceptic, bots.closer], k=count)
    keep, accuse = (3, 0.0) if kind < 0.55 else (1, rng.choice((0, 0.03, 0.05, 0.1, 0.2, 0.2, 0.25)))
    return [Partner(keep, accuse, rng.choice((0, 0, 1, 1, 2, 3)), rng.choice((0.0, 0.1, 0.3, 1)))] * count
