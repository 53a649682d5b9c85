"""Still pictures and summaries of cards and games, for notebooks and terminals. They need no widget."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING

from ..common.texts import text

if TYPE_CHECKING:
    from .cards import Card
    from .view import View

ART = Path(__file__).parents[1] / "frontend" / "art"
_STEP_X, _STEP_Y, _PER_ROW = 76, 106, 9


def headline(view: "View") -> str:
    if view.result:
        seats = " and ".join(f"seat {seat}" for seat in view.result.winners)
        return f"Won by {seats} {'on points' if view.result.reason == 'points' else 'with an empty hand'}"
    task = f"play, the claim is {view.claim}" if view.claim else "open"
    return f"Seat {view.turn} to {task}"


def seat_line(view: "View", seat: int) -> str:
    size = view.hand_sizes[seat]
    points = f", {view.result.points[seat]} points" if view.result else ""
    return f"seat {seat}, {size} card{'' if size == 1 else 's'}{points}"


def piles_line(view: "View") -> str:
    return (
        f"Draw pile {view.draw_size}{' (has run out once)' if view.reshuffled else ''}, "
        f"discard pile {view.discard_size}, {'clockwise' if view.direction == 1 else 'anticlockwise'}"
    )


@cache
def drawing(name: str) -> str:
    return (ART / f"{name}.svg").read_text(encoding="utf-8")


def _art(name: str, x: int, y: int, width: int, height: int) -> str:
    return drawing(name).replace("<svg ", f'<svg x="{x}" y="{y}" width="{width}" height="{height}" ', 1)


def _words(words: str, x: int, y: int, size: int, colour: str = "#2b2620", anchor: str = "start") -> str:
    place = f'x="{x}" y="{y}" text-anchor="{anchor}"'
    return f'<text {place} font-size="{size}" fill="{colour}">{escape(words)}</text>'


def _face(card: "Card", copies: int) -> str:
    name = text(f"short.{card.kind}") if card.face_up else text(f"card.{card.kind}")
    return (
        '<rect x="1" y="1" width="68" height="98" rx="8" fill="#fffdf6" stroke="#b9ad97"/>'
        + _art(card.kind, 7, 22, 56, 56)
        + (_words(str(card.value), 7, 21, 18) if card.vegetable else "")
        + (_words(f"×{copies}", 64, 18, 12, anchor="end") if copies > 1 else "")
        + _words(name, 35, 91, 10, anchor="middle")
    )


def _row(cards: Sequence["Card"], x: int, y: int) -> tuple[str, int, int]:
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


def of_cards(cards: Sequence["Card"]) -> str:
    return _picture(*_row(cards, 0, 0), ", ".join(cards))


def of_view(view: "View") -> str:
    body = _words(headline(view), 20, 34, 18, "#fff") + _words(piles_line(view), 20, 58, 13, "#d9efe2")
    if view.claim:
        body += '<circle cx="676" cy="42" r="30" fill="#fffdf6"/>' + _art(view.claim, 652, 18, 48, 48)
    y = 78
    for seat, size in enumerate(view.hand_sizes):
        colour = "#ffd666" if seat == view.turn and not view.result else "#fff"
        body += _words(seat_line(view, seat), 20, y + 26, 14, colour)
        step = min(14, 440 // max(size, 1))
        body += "".join(_art("back", 240 + i * step, y, 28, 40) for i in range(min(size, 110)))
        y += 46
    faces, _, height = _row(view.hand, 20, y + 6)
    total = y + height + 16
    felt = f'<rect width="720" height="{total}" rx="18" fill="#1f6b4a"/>'
    return _picture(felt + body + faces, 720, total, str(view))
