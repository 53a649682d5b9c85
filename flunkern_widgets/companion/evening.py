"""An evening with the real cards: who plays, their scores, and the games that were followed.

docs/companion.md has the format.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from ..common.checks import refuse, whole_number
from ..common.errors import RecordError, Refusal
from ..common.files import MAX_BYTES
from ..common.json_files import blaming, check_format, lay_out, read_json
from ..common.shapes import ShapeError, read_shape
from ..engine import Cards, Tracker
from ..engine.cards import ACTION_POINTS, ACTIONS, DECK, read_cards
from ..engine.flow import result_of
from ..engine.names import clean_name
from ..engine.position import PLAYERS
from ..engine.watch import COPIES

FORMAT, VERSION = "flunkern-evening", 1
MAX_PEOPLE, MAX_REMEMBERED = 60, 24
MOST_POINTS = Cards(DECK).points + ACTION_POINTS * len(ACTIONS) * PLAYERS[-1]
Count = Cards | int | None
"""A hand that is being counted: its cards, a typed total, or nothing yet."""


class Scored(NamedTuple):
    seats: list[int]
    """Who played, as places in the evening's names."""
    points: list[int]

    @property
    def winners(self) -> list[int]:
        return [self.seats[seat] for seat in result_of(self.points).winners]


class Followed(NamedTuple):
    seats: list[int]
    tracker: Tracker

    @property
    def begun(self) -> bool:
        """Whether anything was noted, even if it is undone."""
        return bool(self.tracker.done or self.tracker.undone)

    def to_dict(self) -> dict[str, Any]:
        written = self.tracker.to_dict()
        del written["players"]  # The seats say it.
        return {"seats": self.seats, **written}


@dataclass
class _ScoredInFile:
    seats: list[int]
    points: list[int | str]


@dataclass
class _FollowedInFile:
    seats: list[int]
    steps: list[object]
    first: int = 0
    undone: list[object] = field(default_factory=list)


@dataclass
class _File:
    names: list[object]
    seats: list[int]
    scored: list[_ScoredInFile]
    followed: list[_FollowedInFile]
    remembered: list[object] = field(default_factory=list)
    counts: list[list[str] | int | str | None] = field(default_factory=list)
    editing: int | None = None
    revision: int = 0


@dataclass
class Evening:
    names: list[str] = field(default_factory=lambda: [""] * 4)
    """Everyone who has been at the table. An empty name is worded by the browser."""
    seats: list[int] = field(default_factory=lambda: list(range(4)))
    """Who is there now, clockwise."""
    remembered: list[str] = field(default_factory=list)
    """Names from earlier evenings, the latest first."""
    scored: list[Scored] = field(default_factory=list)
    followed: list[Followed] = field(default_factory=list)
    """The last is the one on the screen."""
    counts: dict[int, Count] = field(default_factory=dict)
    editing: int | None = None
    """The scored game that the counts will replace."""
    revision: int = 0

    @property
    def counted(self) -> list[int]:
        return self.seats if self.editing is None else self.scored[self.editing].seats

    @property
    def begun(self) -> bool:
        return bool(self.scored or self.counts or any(game.begun for game in self.followed))

    def totals(self) -> dict[int, int]:
        totals: dict[int, int] = {}
        for game in self.scored:
            for person, points in zip(game.seats, game.points, strict=True):
                totals[person] = totals.get(person, 0) + points
        return totals

    def known_names(self) -> list[str]:
        return distinct([*self.names, *self.remembered])

    def _seatings(self) -> list[list[int]]:
        return [game.seats for game in self.scored] + [game.seats for game in self.followed]

    def played(self) -> set[int]:
        return {person for seats in self._seatings() for person in seats} | set(self.counts)

    def seat(self, entries: Sequence[tuple[int | None, str]]) -> None:
        """A new order at the table. An entry with a person renames them; one without is found by its name."""
        names, seats = self.names.copy(), []
        for person, name in entries:
            if person is not None:
                names[person] = name
        for person, name in entries:
            folded = [known.casefold() for known in names]
            if person is None:
                person = folded.index(name.casefold()) if name and name.casefold() in folded else len(names)
                names += [name] * (person == len(names))
            seats.append(person)
        kept = sorted({*self.played(), *seats})
        _check_names([names[person] for person in kept])
        if len(set(seats)) < len(seats):
            raise Refusal("evening.same_name", {"who": names[max(seats, key=seats.count)]})
        self.remembered = distinct([*(n for p, n in enumerate(names) if p not in kept), *self.remembered])
        self._renumber(names, seats, kept)

    def _renumber(self, names: list[str], seats: list[int], kept: list[int]) -> None:
        """Whoever left without having played is no part of the evening."""
        self.names, self.seats = [names[person] for person in kept], [kept.index(p) for p in seats]
        self.counts = {kept.index(person): count for person, count in self.counts.items()}
        for earlier in self._seatings():
            earlier[:] = map(kept.index, earlier)

    def next_evening(self) -> Self:
        names = [self.names[person] for person in self.seats]
        return type(self)(names, list(range(len(names))), self.known_names())

    def to_dict(self) -> dict[str, Any]:
        counts = [self.counts.get(person) for person in range(len(self.names))]
        return {
            "format": FORMAT,
            "version": VERSION,
            "names": self.names,
            "seats": self.seats,
            "remembered": self.remembered,
            "scored": [game._asdict() for game in self.scored],
            "followed": [game.to_dict() for game in self.followed],
            "counts": counts,
            "editing": self.editing,
            "revision": self.revision,
        }

    def dumps(self) -> str:
        """JSON with one game on each line."""
        content = lay_out(self.to_dict(), ("scored", "followed")) + "\n"
        if len(content.encode()) > MAX_BYTES:
            raise RecordError("evening.full")
        return content

    @classmethod
    def loads(cls, content: str | bytes) -> Self:
        """Whatever is wrong with the content is a `RecordError`."""
        try:
            return cls._from_file(read_shape(_File, check_format(read_json(content), FORMAT, VERSION)))
        except ShapeError as error:
            raise RecordError("record.field", {"field": error.path[0], "cause": str(error)}) from None
        except Refusal as error:
            key = "evening.foreign" if error.key == "record.foreign" else error.key
            raise RecordError(key, error.values) from None

    @classmethod
    def _from_file(cls, file: _File) -> Self:
        evening, people = cls(), len(file.names)
        with blaming("names"):
            evening.names = [clean_name(name or "") for name in file.names]
            _check_names(evening.names)
        with blaming("seats"):
            evening.seats = _seats(file.seats, people)
        with blaming("remembered"):
            evening.remembered = [clean_name(name) for name in file.remembered[:MAX_REMEMBERED]]
        with blaming("scored"):
            for game in file.scored:
                if len(game.points) != len(_seats(game.seats, people)):
                    raise refuse("points", f"a list of {len(game.seats)}", game.points)
                evening.scored.append(Scored(game.seats, [read_points(total) for total in game.points]))
        with blaming("followed"):
            for noted in file.followed:
                players = len(_seats(noted.seats, people))
                tracker = Tracker.from_dict(vars(noted) | {"players": players})
                evening.followed.append(Followed(noted.seats, tracker))
        with blaming("counts"):
            evening.counts = {
                whole_number("counts", person, 0, people - 1): read_count(count)
                for person, count in enumerate(file.counts)
                if count is not None
            }
        with blaming("editing"):
            if file.editing is not None:
                evening.editing = whole_number("editing", file.editing, 0, len(file.scored) - 1)
        with blaming("revision"):
            evening.revision = whole_number("revision", file.revision, 0, 2**52)
        return evening


def distinct(names: Sequence[str]) -> list[str]:
    known: dict[str, str] = {}
    for name in filter(None, names):
        known.setdefault(name.casefold(), name)
    return list(known.values())[:MAX_REMEMBERED]


def _seats(seats: list[int], people: int) -> list[int]:
    for person in seats:
        whole_number("seats", person, 0, people - 1)
    if len(set(seats)) != len(seats) or len(seats) not in PLAYERS:
        raise refuse("seats", f"{PLAYERS[0]} to {PLAYERS[-1]} different people", seats)
    return seats


def _check_names(names: Sequence[str]) -> None:
    if len(names) > MAX_PEOPLE:
        raise Refusal("evening.crowded", {"n": MAX_PEOPLE})
    folded = [name.casefold() for name in names]
    for name in filter(None, names):
        if folded.count(name.casefold()) > 1:
            raise Refusal("evening.same_name", {"who": name})


def read_points(typed: object) -> int:
    """A total as people type it: 23, or 10 + 7 + 6."""
    if isinstance(typed, str):
        terms = unicodedata.normalize("NFKC", typed[:400]).strip().rstrip("+=").split("+")
        if all(re.fullmatch(r"\s*\d{1,9}\s*", term) for term in terms) and len(typed) <= 400:
            typed = sum(map(int, terms))
    try:
        return whole_number("points", typed, 0, MOST_POINTS)
    except ValueError:
        shown = str(typed)[:20].encode(errors="replace").decode()
        raise Refusal("pad.unread", {"typed": shown, "most": MOST_POINTS}) from None


def read_count(count: object) -> Count:
    if isinstance(count, str | Mapping) or not isinstance(count, Iterable):
        return read_points(count)
    cards = Cards(read_cards("cards", count))
    for card in set(cards):
        if cards.count(card) > (most := COPIES[card] if card.vegetable else PLAYERS[-1]):
            raise Refusal("pad.copies", {"n": most})
    return cards
