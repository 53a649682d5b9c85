"""The fields of a record's file. docs/records.md has the format."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ..common.checks import refuse, whole_number
from ..common.json_files import blaming, check_format
from .cards import ACTIONS
from .deal import HAND_SIZE, Options, read_options
from .events import plain
from .moves import Move
from .names import for_each_seat
from .position import Position, read_position

FORMAT, VERSION = "flunkern-record", 1


@dataclass(frozen=True, repr=False)
class Setup:
    """All that a record holds before the first move."""

    names: tuple[str, ...]
    bots: tuple[str, ...]
    """For each seat the bot's character, or an empty text for a person."""
    options: Options | None
    """None for a staged position."""
    seed: int
    deal: Position
    simulated: bool = field(default=False, kw_only=True)
    """The game is from a class's rehearsal."""


def write_fields(setup: Setup, moves: tuple[Move, ...]) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "version": VERSION,
        **({"simulated": True} if setup.simulated else {}),
        "names": list(setup.names),
        "bots": [bot or None for bot in setup.bots],
        "options": setup.options and {name: plain(fact) for name, fact in setup.options._asdict().items()},
        "seed": setup.seed,
        "deal": setup.deal.to_dict(),
        "moves": plain(moves),
    }


def read_fields(data: object) -> tuple[Setup, list[Any]]:
    """The moves come as they are written: only playing them can check them."""
    data = check_format(data, FORMAT, VERSION)
    with blaming("seed"):
        seed = whole_number("seed", data.get("seed"))
    with blaming("deal"):
        deal = read_position(data.get("deal"))
    players = len(deal.hands)
    with blaming("options"):
        options = _read_options(data.get("options"), players)
    with blaming("names"):
        names = for_each_seat("names", data.get("names"), players)
    with blaming("bots"):
        bots = for_each_seat("bots", data.get("bots"), players)
    with blaming("moves"):
        if not isinstance(moves := data.get("moves"), list):
            raise refuse("moves", "a list", moves)
    # Older readers skip this field, so no value of it may be a reason to refuse the file.
    simulated = str(data.get("simulated")).strip().lower() in ("true", "1")
    return Setup(names, bots, options, seed, deal, simulated=simulated), moves


def _read_options(data: object, players: int) -> Options | None:
    if data is None:
        return None
    if not isinstance(data, Mapping) or not set(data) <= set(Options._fields):
        raise refuse("options", ", ".join(Options._fields), data)
    options = read_options(**Options(players, 0, HAND_SIZE, ACTIONS, None)._asdict() | dict(data))
    if options.players != players:
        raise refuse("players", f"{players}, as in the deal", options.players)
    return options
