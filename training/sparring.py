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
    shed_at: int
    """With no more vegetables than this, it takes any."""
    order: tuple[str, ...]
    """In which it spends its unstoppable cards."""

    def __call__(self, view: View, rng: Random) -> Move:
        if view.accusable:
            threat = view.hand_sizes[view.previous] <= self.stop_at
            stuck = "double" in view.hand and (
                len(tactics.vegetables(view)) <= self.shed_at or rng.random() < self.shed
            )
            if threat or stuck or rng.random() < self.accuse:
                return tactics.accusation(view, double=True)
        move = tactics.dearest_truth(view, rng)
        if not move and sum(card in UNSTOPPABLE for card in view.hand) > self.keep:
            move = tactics.action(view, rng, *self.order)
        return move or tactics.whatever_is_left(view, rng)


def opponents(rng: Random) -> list[Bot]:
    count = rng.choice((3, 3, 3, 3, 3, 3, 1, 2, 4, 5))
    kind = rng.random()
    if kind < 0.1:
        return [bots.closer] * count
    if kind < 0.25:
        return rng.choices([bots.honest, bots.bluffer, bots.sceptic, bots.closer, bots.Style()], k=count)
    keep, accuse = (3, 0.0) if kind < 0.4 else (1, rng.choice((0, 0.02, 0.03, 0.05, 0.05, 0.1, 0.2, 0.25)))
    stop_at, shed = rng.choice((0, 0, 0, 1, 2, 3)), rng.choice((0, 0, 0, 0.1, 0.5))
    order = tuple(rng.sample(UNSTOPPABLE, 3))
    return [Partner(keep, accuse, stop_at, shed, rng.choice((0, 1, 2, 3)), order)] * count
