"""The session that a page's address asks for."""

from ..engine import Game
from ..play.replay import ReplaySession, example
from ..play.seats import seat_players
from ..play.session import PlaySession
from ..play.table import TableSession
from ..play.tutorial import TutorialSession
from .address import Address


def table_at(address: Address) -> PlaySession:
    count = address.players or (3 if address.friends else 4)
    seats = seat_players([""] * count if address.friends else count)
    table = TableSession(Game(count, address.seed) if address.deals else None, seats, open_hands=address.demo)
    table.coach.on = address.coach
    return PlaySession("table", table)


def replay_at(address: Address) -> PlaySession:
    return PlaySession("replay", replay=ReplaySession(example(address.example) if address.example else None))


def tutorial_at(address: Address) -> PlaySession:
    tutorial = TutorialSession()
    if address.chapter:
        tutorial.go(address.chapter)
    return PlaySession("tutorial", tutorial=tutorial)


KEPT_IN_FILES = {"play": table_at, "replay": replay_at, "tutorial": tutorial_at}
