"""A followed game on the companion's screen: what can be tapped, the odds, and who was caught."""

from collections.abc import Iterable, Sequence
from typing import Any

from ..engine import Accusation, Tracker
from ..engine.events import plain
from ..engine.observed import read_glimpse
from ..engine.watch import CORRECTABLE
from ..play.coach import Coach
from ..play.scene import scene_of
from ..play.seats import Seat
from ..protocol.rates import rate
from .evening import Followed

_LONE_DOUBLES = (read_glimpse("play double"), read_glimpse("play double as tomato"))


def screen(game: Followed, names: Sequence[str], coach: Coach) -> dict[str, Any]:
    tracker, now = game.tracker, game.tracker._now
    view = tracker.view()
    dealt = Tracker(tracker.players)
    whole = view._replace(history=tracker.history)
    return {
        "scene": scene_of(whole, [Seat(names[person]) for person in game.seats]) | {"top": plain(view.top)},
        "people": game.seats,
        "facts": {name: getattr(tracker, name) for name in CORRECTABLE},
        "in_game": sum(dealt.hand_sizes) + dealt.draw_size,
        "over": tracker.over,
        "out": [seat for seat, size in enumerate(tracker.hand_sizes) if not size and tracker.over],
        "last_card": now.flow.last_card,
        "lone_double": not all(map(now.doubt, _LONE_DOUBLES)),
        "done": tracker._done,
        "undone": len(tracker._steps) - tracker._done,
        "corrected": bool(tracker._done and not now.event),
        "afresh": view.actions is None,
        "advice": None if tracker.over else coach.advice(view),
    }


def statistics(games: Iterable[Followed]) -> list[dict[str, Any]]:
    """How many of each person's turned cards were lies, and how many of their accusations found one."""
    people: dict[int, tuple[list[bool], list[bool]]] = {}
    for seats, tracker in games:
        lists = [people.setdefault(person, ([], [])) for person in seats]
        for event in tracker.history:
            if isinstance(event, Accusation):
                lists[event.accused][0].append(event.verdict == "lie")
                lists[event.seat][1].append(event.verdict == "lie")
    return [
        {"person": person, "caught": rate(sum(met), len(met)), "right": rate(sum(made), len(made))}
        for person, (met, made) in people.items()
    ]
