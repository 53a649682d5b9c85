"""Chapters from data. Each is played through once on reading, so a mistake is found before a lesson."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ..common.checks import flag, one_of, refuse, whole_number
from ..common.files import read_text
from ..common.texts import Words, authored, in_every_language
from ..engine import Accusation, Game, Move, Record
from ..engine.names import for_each_seat
from ..protocol.screens.play import Fact
from .predictions import KINDS, Option, options
from .seats import Seat, seat_players

PARTS = ("hand", "seats", "draw", "discard", "claim", "direction", "reshuffled", "accuse", "move")
_CHAPTER_FIELDS = ("id", "title", "position", "names", "seat", "steps")
_STEP_FIELDS = ("say", "why", "point", "position", "play", "move", "ask", "open_hands")


class ChapterStep(NamedTuple):
    start: Record
    """The game as the step begins."""
    staged: bool
    """It begins from a new position."""
    play: tuple[Move, ...]
    say: Words
    why: Words | None
    facts: dict[str, Fact]
    """What the engine found for the gaps in the texts."""
    point: str | None
    move: Move | None
    ask: str | None
    options: list[Option]
    open_hands: bool


class Chapter(NamedTuple):
    id: str
    title: Words
    seats: list[Seat]
    seat: int
    steps: list[ChapterStep]


def _known(data: object, fields: Sequence[str], what: str) -> Mapping[str, Any]:
    if not isinstance(data, Mapping):
        raise refuse(what, f"a mapping with some of {', '.join(fields)}", data)
    for name in data:
        if name not in fields:
            raise ValueError(f"{name}: not a field of a {what}, which has {', '.join(fields)}")
    return data


def _caption(field: str, words: object) -> Words:
    given = {"en": words} if isinstance(words, str) else words
    if not isinstance(given, Mapping) or not given or not all(isinstance(v, str) for v in given.values()):
        raise refuse(field, "a text, or a mapping from language to text", words)
    return authored(given)


def _facts(game: Game, captions: Sequence[Words]) -> dict[str, Fact]:
    """Only those that a text uses: the others may be secret."""
    view, pile = game.view(None), game.position()["discard_pile"]
    known: dict[str, Fact] = {f"seat{seat}": {"seats": [seat]} for seat in range(game.players)}
    known |= {f"points{seat}": game.hand(seat).points for seat in range(game.players)}
    known |= {"turn": {"seats": [view.turn]}, "previous": {"seats": [view.previous]}}
    known |= {"draw_pile": {"cards": view.draw_size}, "discard_pile": {"cards": view.discard_size}}
    if view.claim:
        known["claim"] = {"vegetable": view.claim}
    if pile:
        known["card"] = {"card": pile[-1]}
    if last := next((event for event in reversed(view.history) if isinstance(event, Accusation)), None):
        known |= {
            "taker": {"seats": [last.taker]},
            "penalty": {"cards": last.count},
            "value": last.card.value,
        }
    if view.result:
        known["winner"] = {"seats": view.result.winners}
    gaps = {
        gap for caption in captions for words in caption.values() for gap in re.findall(r"\{(\w+)\}", words)
    }
    if unknown := gaps - set(known):
        raise ValueError(f"say: {{{min(unknown)}}} is not known here; there are {', '.join(known)}")
    return {gap: known[gap] for gap in gaps}


def _step(data: Mapping[str, Any], game: Game, seat: int) -> ChapterStep:
    """Reads a step and plays it on `game`."""
    start, play = game.record(), data.get("play", ())
    if not isinstance(play, Sequence):
        raise refuse("play", "a move or a list of moves", play)
    moves = tuple(map(Move, [play] if isinstance(play, str) else play))
    for earlier in moves:
        game.play(earlier)
    say, why = _caption("say", data.get("say")), _caption("why", data["why"]) if "why" in data else None
    move = Move(data["move"]) if "move" in data else None
    ask = one_of("ask", data["ask"], KINDS) if "ask" in data else None
    if move and not ask and game.turn != seat:
        raise ValueError(f"move: the learner has seat {seat}, but it is the turn of seat {game.turn}")
    step = ChapterStep(
        start=start,
        staged="position" in data,
        play=moves,
        say=say,
        why=why,
        facts=_facts(game, [say, why or Words()]),
        point=one_of("point", data["point"], PARTS) if "point" in data else None,
        move=move,
        ask=ask,
        options=options(ask, game, move) if ask else [],
        open_hands=flag("open_hands", data.get("open_hands", False)),
    )
    if move:
        game.play(move)
    return step


def _chapter(source: object, number: int) -> Chapter:
    where = f"chapter {number}"
    try:
        data = _known(source, _CHAPTER_FIELDS, "chapter")
        game = Game.from_position(data.get("position"))  # type: ignore[arg-type]  # Checked there.
        players, entries = game.players, data.get("steps")
        seat = whole_number("seat", data.get("seat", 0), 0, players - 1)
        bots = [other.bot for other in seat_players(players)[1:]]
        cast = [*bots[:seat], None, *bots[seat:]]
        seats = list(map(Seat, for_each_seat("names", data.get("names"), players), cast))
        title = _caption("title", data.get("title", ""))
        if isinstance(entries, str) or not isinstance(entries, Sequence) or not entries:
            raise refuse("steps", "a list of steps", entries)
        steps = []
        for count, entry in enumerate(entries, 1):
            where = f"chapter {number}, step {count}"
            fields = _known({"say": entry} if isinstance(entry, str) else entry, _STEP_FIELDS, "step")
            if "position" in fields:
                game = Game.from_position(fields["position"])
                if game.players != players:
                    raise refuse("hands", f"{players}, as in the rest of the chapter", game.players)
            steps.append(_step(fields, game, seat))
        if steps[-1].move or steps[-1].ask:
            steps.append(_step({"say": in_every_language("tutorial.well_done")}, game, seat))
    except ValueError as error:
        raise ValueError(f"{where}: {error}") from None
    return Chapter(str(data.get("id", number)), title, seats, seat, steps)


def read_chapters(data: object) -> list[Chapter]:
    sources = [data] if isinstance(data, Mapping) else data
    if isinstance(sources, str) or not isinstance(sources, Sequence) or not sources:
        raise refuse("chapters", "a chapter or a list of chapters", data)
    chapters = [_chapter(source, number) for number, source in enumerate(sources, 1)]
    if len({chapter.id for chapter in chapters}) < len(chapters):
        raise ValueError("id: two chapters have the same")
    return chapters


@cache
def our_data() -> dict[str, Any]:
    return tomllib.loads(read_text(Path(__file__).with_name("chapters.toml")))


@cache
def our_chapters() -> list[Chapter]:
    """chapters.toml, with the texts that it names and its usual draw pile filled in."""

    def filled(data: dict[str, Any], chapter: str) -> dict[str, Any]:
        words = {
            field: in_every_language(f"chapter.{chapter}.{data[field]}")
            for field in ("say", "why")
            if field in data
        }
        position = {"position": our_data()["usual"] | data["position"]} if "position" in data else {}
        return data | words | position

    return read_chapters(
        [
            filled(chapter, name)
            | {
                "id": name,
                "title": in_every_language(f"chapter.{name}.title"),
                "steps": [filled(step, name) for step in chapter["steps"]],
            }
            for name, chapter in our_data()["chapters"].items()
        ]
    )
