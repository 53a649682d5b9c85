"""Who sits at the table."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import cycle, islice
from typing import Any, NamedTuple

from .. import bots
from ..bots.reasons import CAST, character_of
from ..bots.tactics import Bot
from ..common.checks import listed, one_of, refuse, whole_number
from ..engine import Game, Record
from ..engine.names import MAX_NAME, clean_name
from ..engine.position import PLAYERS
from ..protocol.screens.game import Sitter


class Seat(NamedTuple):
    name: str = ""
    """Empty for the default, which the browser words in its language."""
    bot: Bot | None = None

    def to_dict(self) -> Sitter:
        return {"name": self.name, "bot": character_of(self.bot) if self.bot else None}


def _checked(seats: object) -> list[Any]:
    return listed("players", seats, f"{PLAYERS[0]} to {PLAYERS[-1]} players", PLAYERS)


def seat_players(players: int | Sequence[str | Bot]) -> list[Seat]:
    """A number is one human against bots. In a list, a name is a human and a function is a bot."""
    if not isinstance(players, Iterable):
        count = whole_number("players", players, PLAYERS[0], PLAYERS[-1])
        return [Seat(), *(Seat("", bot) for bot in islice(cycle(CAST.values()), count - 1))]
    return [
        Seat("" if player in CAST.values() else getattr(player, "__name__", "")[:MAX_NAME], player)
        if callable(player)
        else Seat(clean_name(player))
        for player in _checked(players)
    ]


def read_seats(data: object, known: Sequence[Seat] = ()) -> list[Seat]:
    """Seats from JSON data. A bot written in Python can only stay in the seat that it has in `known`."""
    seats = []
    for place, entry in enumerate(_checked(data)):
        if not isinstance(entry, Mapping):
            raise refuse("players", "a name and a bot", entry)
        character = entry.get("bot")
        if character == "custom" and place < len(known) and known[place].bot:
            bot = known[place].bot
        else:
            bot = None if character is None else CAST[one_of("bot", character, CAST)]
        seats.append(Seat(clean_name(entry.get("name", "")), bot))
    return seats


def record_of(game: Game, seats: Sequence[Seat]) -> Record:
    record = game.record([seat.name for seat in seats])
    return replace(record, bots=tuple(seat.to_dict()["bot"] or "" for seat in seats))


def seats_of(record: Record) -> list[Seat]:
    """A file cannot hold a bot that was written in Python, so the closer stands in for any we do not know."""
    return [
        Seat(name, CAST.get(bot.lower(), bots.closer) if bot else None)
        for name, bot in zip(record.names, record.bots, strict=True)
    ]
