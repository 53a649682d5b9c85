"""Still pictures of cards and games, for notebooks. They need no widget."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from html import escape
from pathlib import Path
from typing import NamedTuple, Protocol

from ..common.files import read_text
from ..common.texts import text

ART = Path(__file__).parents[1] / "frontend" / "art"
_STEP_X, _STEP_Y, _PER_ROW = 76, 106, 9


class Face(Protocol):
    """What is printed on a card."""

    kind: str
    vegetable: str | None
    value: int
    face_up: bool


class Place(NamedTuple):
    """A seat at the table."""

    label: str
    cards: int
    to_move: bool


@cache
def drawing(name: str) -> str:
    return read_text(ART / f"{name}.svg")


def _art(name: str, x: int, y: int, width: int, height: int) -> str:
    return drawing(name).replace("<svg ", f'<svg x="{x}" y="{y}" width="{width}" height="{height}" ', 1)


def _words(words: str, x: int, y: int, size: int, colour: str = "#2b2620", anchor: str = "start") -> str:
    place = f'x="{x}" y="{y}" text-anchor="{anchor}"'
    return f'<text {place} font-size="{size}" fill="{colour}">{escape(words)}</text>'


def _face(card: Face, copies: int) -> str:
    name = text(f"short.{card.kind}") if card.face_up else text(f"card.{card.kind}")
    return (
        '<rect x="1" y="1" width="68" height="98" rx="8" fill="#fffdf6" stroke="#b9ad97"/>'
        + _art(card.kind, 7, 22, 56, 56)
        + (_words(str(card.value), 7, 21, 18) if card.vegetable else "")
        + (_words(f"×{copies}", 64, 18, 12, anchor="end") if copies > 1 else "")
        + _words(name, 35, 91, 10, anchor="middle")
    )


def _row(cards: Sequence[Face], x: int, y: int) -> tuple[str, int, int]:
    """The cards with equal ones stacked, and the width and height that they take."""
    stacks = Counter(cards)
    faces = "".join(
        f'<g transform="translate({x + i % _PER_ROW * _STEP_X} {y + i // _PER_ROW * _STEP_Y})">'
        f"{_face(card, copies)}</g>"
        for i, (card, copies) in enumerate(stacks.items())
    )
    return faces, min(len(stacks), _PER_ROW) * _STEP_X, -(-len(stacks) // _PER_ROW) * _STEP_Y


def _picture(body: str, width: int, height: int, label: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="system-ui, sans-serif" font-weight="600" role="img">'
        f"<title>{escape(label)}</title>{body}</svg>"
    )


def of_cards(cards: Sequence[Face]) -> str:
    return _picture(*_row(cards, 0, 0), ", ".join(map(str, cards)))


def of_table(
    title: str, piles: str, claim: str | None, places: Sequence[Place], hand: Sequence[Face], label: str
) -> str:
    body = _words(title, 20, 34, 18, "#fff") + _words(piles, 20, 58, 13, "#d9efe2")
    if claim:
        body += '<circle cx="676" cy="42" r="30" fill="#fffdf6"/>' + _art(claim, 652, 18, 48, 48)
    y = 78
    for place in places:
        colour = "#ffd666" if place.to_move else "#fff"
        body += _words(place.label, 20, y + 26, 14, colour)
        step = min(14, 440 // max(place.cards, 1))
        body += "".join(_art("back", 240 + i * step, y, 28, 40) for i in range(min(place.cards, 110)))
        y += 46
    faces, _, height = _row(hand, 20, y + 6)
    total = y + height + 16
    felt = f'<rect width="720" height="{total}" rx="18" fill="#1f6b4a"/>'
    return _picture(felt + body + faces, 720, total, label)
