"""A game written down: how it was dealt, who played, and the moves. docs/records.md has the format."""

import json
import os
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from ..common.checks import refuse, whole_number
from ..common.errors import Refusal
from ..common.files import MAX_BYTES, decode, write_text
from .cards import ACTIONS
from .deal import HAND_SIZE, Options, read_options
from .events import plain
from .game import Game
from .moves import IllegalMove, Move
from .position import Position, read_position

FORMAT, VERSION = "flunkern-record", 1
MAX_NAME = 24
_FIELDS = ("format", "version", "names", "bots", "options", "seed", "deal", "moves")


class RecordError(Refusal):
    """What is wrong with a file."""


def clean_name(name: object, field: str = "name") -> str:
    if isinstance(name, str) and len(name) <= 10 * MAX_NAME:
        spaced = " ".join(unicodedata.normalize("NFC", name).split())
        cleaned = "".join(letter for letter in spaced if unicodedata.category(letter) not in ("Cc", "Cs"))
        if len(cleaned) <= MAX_NAME:
            return cleaned
    raise refuse(field, f"a text of up to {MAX_NAME} characters", name)


def for_each_seat(field: str, entries: object, players: int) -> tuple[str, ...]:
    """Names, with an empty one where there is none."""
    if entries is None:
        return ("",) * players
    if isinstance(entries, str) or not isinstance(entries, Sequence) or len(entries) != players:
        raise refuse(field, f"a list of {players}", entries)
    return tuple("" if entry is None else clean_name(entry, field) for entry in entries)


@dataclass(frozen=True, repr=False)
class Record:
    """Made by `Game.record` or `Record.load`. It shows every hand."""

    names: tuple[str, ...]
    bots: tuple[str, ...]
    """For each seat the bot's character, or an empty text for a person."""
    options: Options | None
    """None for a staged position."""
    seed: int
    deal: Position
    moves: tuple[Move, ...]

    def replay(self, moves: int | None = None) -> Game:
        """The game after all its moves, or after the first few."""
        count = len(self.moves) if moves is None else whole_number("moves", moves, 0, len(self.moves))
        game = Game._dealt(self.deal, self.seed, self.options)
        for move in self.moves[:count]:
            game.play(move)
        return game

    def to_dict(self) -> dict[str, Any]:
        options = self.options and {name: plain(fact) for name, fact in self.options._asdict().items()}
        bots = [bot or None for bot in self.bots]
        facts = FORMAT, VERSION, list(self.names), bots, options, self.seed, self.deal.to_dict()
        return dict(zip(_FIELDS, (*facts, plain(self.moves)), strict=True))

    def dumps(self) -> str:
        """JSON with one hand, pile or move on each line."""
        content = lay_out(self.to_dict(), ("deal", "hands", "moves")) + "\n"
        if len(content.encode()) > MAX_BYTES:
            raise RecordError("record.too_large")
        return content

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the whole file, or leaves the old one as it was."""
        write_text(Path(path), self.dumps())

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        with Path(path).open("rb") as file:
            return cls.loads(file.read(MAX_BYTES + 1))

    @classmethod
    def loads(cls, content: str | bytes) -> Self:
        return cls.from_dict(read_json(content))

    @classmethod
    def from_dict(cls, data: object) -> Self:
        data = check_format(data, FORMAT, VERSION)
        try:
            seed = whole_number(field := "seed", data.get("seed"))
            deal = read_position(data.get(field := "deal"))
            players = len(deal.hands)
            options = _read_options(data.get(field := "options"), players)
            names = for_each_seat(field := "names", data.get("names"), players)
            bots = for_each_seat(field := "bots", data.get("bots"), players)
            if not isinstance(moves := data.get(field := "moves"), list):
                raise refuse(field, "a list", moves)
        except ValueError as error:
            raise RecordError("record.field", {"field": field, "cause": str(error)}) from None
        game = Game._dealt(deal, seed, options)
        for number, move in enumerate(moves, 1):
            try:
                game.play(move)
            except IllegalMove as error:
                blame = {"number": number, "move": error.move.strip("'"), "why": error.key}
                raise RecordError("record.move", blame) from None
        return cls(names, bots, options, seed, deal, game.moves)

    def __repr__(self) -> str:
        return f"<Record of {len(self.names)} players and {len(self.moves)} moves>"


def check_format(data: object, form: str, known: int) -> Mapping[str, Any]:
    if not isinstance(data, Mapping) or str(data.get("format")).strip().lower() != form:
        raise RecordError("record.foreign")
    version = data.get("version")
    if isinstance(version, int) and version > known:
        raise RecordError("record.newer", {"version": version, "known": known})
    try:
        whole_number("version", version, 1, known)
    except ValueError as error:
        raise RecordError("record.field", {"field": "version", "cause": str(error)}) from None
    return data


def _read_options(data: object, players: int) -> Options | None:
    if data is None:
        return None
    if not isinstance(data, Mapping) or not set(data) <= set(Options._fields):
        raise refuse("options", ", ".join(Options._fields), data)
    options = read_options(**Options(players, 0, HAND_SIZE, ACTIONS, None)._asdict() | dict(data))
    if options.players != players:
        raise refuse("players", f"{players}, as in the deal", options.players)
    return options


def _fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if (key := name.strip().lower()) in fields:
            raise RecordError("record.twice", {"field": key[:MAX_NAME]})
        fields[key] = value
    return fields


def _number(digits: str) -> int | float:
    """Some editors write 7 as 7.0. Beyond 2**53 the last digits are lost, so that stays a float."""
    number = float(digits)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def read_json(content: str | bytes, limit: int = MAX_BYTES, form: str = FORMAT) -> object:
    if not isinstance(content, str | bytes):
        raise RecordError("record.foreign")
    if len(content if isinstance(content, bytes) else content.encode(errors="replace")) > limit:
        raise RecordError("record.too_large")
    try:
        written = (decode(content) if isinstance(content, bytes) else content).lstrip("\ufeff").strip()
    except UnicodeError:
        raise RecordError("record.foreign") from None
    if not written:
        raise RecordError("record.empty")
    try:
        return json.loads(written, object_pairs_hook=_fields, parse_float=_number)
    except RecursionError:
        raise RecordError("record.too_deep") from None
    except json.JSONDecodeError as error:
        if not written.startswith("{") and form not in written:
            raise RecordError("record.foreign") from None
        if written.count("{") > written.count("}"):
            raise RecordError("record.cut_off", {"line": written.count("\n") + 1}) from None
        raise RecordError("record.not_json", {"line": error.lineno, "column": error.colno}) from None
    except RecordError:
        raise
    except ValueError:  # A number with thousands of digits.
        raise RecordError("record.foreign") from None


def lay_out(data: Mapping[str, Any], spread: Collection[str], indent: str = "") -> str:
    """JSON with a line for each field, and for each entry of the fields that are to be `spread`."""
    inner, lines = indent + "  ", []
    for name, value in data.items():
        if name not in spread or not value:
            written = json.dumps(value, ensure_ascii=False)
        elif isinstance(value, dict):
            written = lay_out(value, spread, inner)
        else:
            entries = (f"{inner}  {json.dumps(entry, ensure_ascii=False)}" for entry in value)
            written = "[\n" + ",\n".join(entries) + f"\n{inner}]"
        lines.append(f'{inner}"{name}": {written}')
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
