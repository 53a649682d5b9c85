"""A game as JSON data and back: how it began, and its moves."""

from collections.abc import Mapping
from typing import Any

from .checks import refuse, whole_number
from .deal import Options
from .events import plain
from .game import Game
from .moves import IllegalMove


def transcribe(game: Game) -> dict[str, Any]:
    if game._options is None:
        beginning = {"position": game._start.to_dict()}
    else:
        beginning = {"options": {name: plain(fact) for name, fact in game._options._asdict().items()}}
    return {**beginning, "seed": game.seed, "moves": plain(game.moves)}


def replay(data: object) -> Game:
    if not isinstance(data, Mapping):
        raise refuse("game", "a seed, options and moves", data)
    seed, options, moves = whole_number("seed", data.get("seed")), data.get("options"), data.get("moves")
    if "position" in data:
        game = Game.from_position(data["position"], seed)
    elif isinstance(options, Mapping) and set(options) <= set(Options._fields):
        game = Game(seed=seed, **options)
    else:
        raise refuse("options", ", ".join(Options._fields), options)
    if not isinstance(moves, list):
        raise refuse("moves", "a list", moves)
    for number, move in enumerate(moves, 1):
        try:
            game.play(move)
        except IllegalMove as error:
            raise ValueError(f"moves: move {number} is not possible. {error}") from None
    return game


def another(game: Game, players: int, seed: int | None = None) -> Game:
    """A new deal under the same house rules. A staged position has none, so it is an ordinary deal."""
    if game._options is None:
        return Game(players, seed)
    options = game._options._replace(players=players, first=game._options.first % players)
    return Game(seed=seed, **options._asdict())
