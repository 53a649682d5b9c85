"""The widgets that show one part of a game."""

from typing import TypedDict

from .game import Outcome


class HandScreen(TypedDict):
    """Face down, it has no `cards`."""

    size: int
    cards: list[str] | None
    value: str | None
    disabled: bool


class PileScreen(TypedDict):
    size: int
    top: str | None
    claim: str | None


class RevealScreen(TypedDict):
    claim: str
    accused: str
    accuser: str
    outcome: Outcome | None
