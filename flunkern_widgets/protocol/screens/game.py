"""What several screens share: a notice, a rate, and a game as one seat sees it."""

from typing import Literal, NotRequired, TypedDict

from ...common.texts import Words


class Notice(TypedDict):
    key: str
    values: dict[str, str | int | Words]


class Rate(TypedDict):
    """A count with its 95% interval."""

    hits: int
    trials: int
    low: float
    high: float
    mark: NotRequired[float]


class Sitter(TypedDict):
    name: str
    bot: str | None
    number: NotRequired[int]


class PlayEvent(TypedDict):
    type: Literal["play"]
    seat: int
    card: str | None
    claim: str
    named: bool
    face_up: bool


class Outcome(TypedDict):
    card: str
    claim: str
    double: bool
    verdict: str
    count: int
    owed: int


class AccusationEvent(Outcome):
    type: Literal["accusation"]
    seat: int
    accused: int
    taker: int
    ran_out: int
    taken: list[str] | None


class ConcessionEvent(TypedDict):
    type: Literal["concession"]
    seat: int
    winner: int


GameEvent = PlayEvent | AccusationEvent | ConcessionEvent


class GameResult(TypedDict):
    winners: list[int]
    reason: str
    points: list[int]


class Scene(TypedDict):
    """`log` has the latest events, oldest first, and `hands` every hand in a demonstration.

    A replay adds `reasons` for bots' moves and the lies that went `unnoticed`, both by a move's number.
    """

    seats: list[Sitter]
    viewer: int | None
    hand: list[str]
    hands: list[list[str]] | None
    legal_moves: list[str]
    hand_sizes: list[int]
    draw_size: int
    discard_size: int
    turn: int
    previous: int
    direction: int
    claim: str | None
    accusable: bool
    reshuffled: bool
    top: str | None
    result: GameResult | None
    moves: int
    log: list[GameEvent]
    own_device: NotRequired[bool]
    reasons: NotRequired[dict[int, str]]
    unnoticed: NotRequired[list[int]]
