"""The companion. A `person` is a place in the evening's names."""

from typing import TypedDict

from .game import Notice, Rate, Scene
from .play import Advice


class Ruling(TypedDict):
    """For a bomb there is no `count`."""

    card: str
    claim: str
    double: bool
    verdict: str
    count: int | None
    taker: str
    winner: str | None


class Dealing(TypedDict):
    players: int
    deck: int
    vegetables: int
    hand: int
    draw: int
    spare: int


class Facts(TypedDict):
    hand_sizes: list[int]
    draw_size: int
    discard_size: int
    turn: int
    direction: int
    claim: str | None
    accusable: bool
    reshuffled: bool


class Following(TypedDict):
    scene: Scene
    people: list[int]
    facts: Facts
    in_game: int
    over: bool
    out: list[int]
    last_card: bool
    lone_double: bool
    done: int
    undone: int
    corrected: bool
    afresh: bool
    advice: Advice | None


class Statistic(TypedDict):
    person: int
    caught: Rate
    right: Rate


class CountedHand(TypedDict):
    person: int
    points: int | None
    cards: list[str]


class ScoredGame(TypedDict):
    seats: list[int]
    points: list[int]
    winners: list[int]


class Total(TypedDict):
    person: int
    points: int
    games: int
    wins: int
    leads: bool


class PadScreen(TypedDict):
    counts: list[CountedHand]
    editing: int | None
    games: list[ScoredGame]
    totals: list[Total]


class Doubted(TypedDict):
    key: str
    move: str
    overrulable: bool


class Peek(TypedDict, total=False):
    """The answer to a private hand: sharper odds, or the key of a text that says why not."""

    advice: Advice | None
    refused: str


class CompanionScreen(TypedDict):
    """`replaced` is the file of the evening that has just given way to this one."""

    notice: Notice | None
    replaced: str | None
    names: list[str]
    seats: list[int]
    known_names: list[str]
    remembers: bool
    max_name: int
    begun: bool
    faces: list[str]
    setups: list[Dealing]
    ruling: Ruling | None
    pad: PadScreen
    just_scored: int | None
    follow: Following
    earlier_games: int
    bluff: int
    doubt: Doubted | None
    statistics: dict[str, list[Statistic]]
