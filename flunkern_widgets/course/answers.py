"""Numbers as people type them. The text is matched against patterns, and never evaluated."""

import re
import unicodedata
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product
from math import ceil, floor
from typing import NamedTuple

from ..common.texts import languages
from .notation import rounded
from .words import template

MAX_TYPED = 60
_PLAIN = str.maketrans({"\u2044": "/", "\u2215": "/", "÷": "/", "−": "-", "–": "-", "’": "'", "\u200b": None})
_NUMBER = r"(?:\d{1,3}(?:[ ']\d{3})+(?:[.,]\d+)?|\d+(?:[.,]\d+)*|[.,]\d+)"


class Typed(NamedTuple):
    values: tuple[Fraction, ...]
    """More than one where the writing is ambiguous, as in 1,250."""
    bare: bool
    """Neither a percentage nor a ratio."""


def _words(key: str) -> str:
    """Every language's words count on every page: a keyboard may not match the lesson."""
    found = {word.strip() for lang in languages() for word in template(key, lang).casefold().split(",")}
    return "|".join(map(re.escape, sorted(found, key=lambda word: (-len(word), word))))


@cache
def _numerals() -> dict[str, str]:
    counted = (
        enumerate(template("words.typed.numbers", lang).casefold().split(","), 1) for lang in languages()
    )
    return {word.strip(): str(n) for numbers in counted for n, words in numbers for word in words.split("/")}


@cache
def _pattern() -> re.Pattern[str]:
    return re.compile(
        rf"(?:[a-z](?:\([^()]*\))? ?(?=[=≈]))?(?:[=≈~]|{_words('words.typed.about')})? ?"
        r"(?P<sign>[-+±]|\+/?-)? ?"
        rf"(?:(?P<whole>\d+) (?=\d+ ?/))?(?P<top>{_NUMBER})"
        rf"(?: ?(?:[/:]|(?:(?:{_words('words.typed.unit')}) )?(?:{_words('words.typed.over')})) ?"
        rf"(?P<bottom>{_NUMBER}))?(?:\.\.\.)?"
        rf" ?(?P<percent>%|{_words('words.typed.percent')})? ?(?:{_words('words.typed.unit')})?[.!]?",
        re.ASCII,
    )


def _readings(digits: str) -> list[Fraction]:
    digits, found = re.sub("[ ']", "", digits), []
    for point, comma in (".,", ",."):
        grouped = rf"[1-9]\d{{0,2}}(?:[{comma}]\d{{3}})+"
        if re.fullmatch(rf"(?:\d*|{grouped})(?:[{point}]\d+)?", digits):
            found.append(Fraction(digits.replace(comma, "").replace(point, ".")))
    return found


def read_number(text: str) -> Typed | None:
    """None if the text is not one number."""
    if len(text) > MAX_TYPED or re.search("[²³¹⁰⁴-⁹]", text):
        return None
    spaced = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)
    plain = " ".join(unicodedata.normalize("NFKC", spaced).translate(_PLAIN).casefold().split())
    plain = re.sub(r"[^\W\d]+", lambda word: _numerals().get(word[0], word[0]), plain)
    if not (match := _pattern().fullmatch(plain)):
        return None
    scale = Fraction(-1 if match["sign"] == "-" else 1, 100 if match["percent"] else 1)
    pairs = product(_readings(match["top"]), _readings(match["bottom"] or "1"))
    values = dict.fromkeys(
        scale * (int(match["whole"] or 0) + top / bottom) for top, bottom in pairs if bottom
    )
    return Typed(tuple(values), not (match["percent"] or match["bottom"])) if values else None


@lru_cache(maxsize=1024)
def accepted(exact: Fraction) -> frozenset[Fraction]:
    """The number itself, rounded to two significant digits or more, or cut off after three or more.

    From 0.05 up it may also have two decimals, which is whole percent, and below 0.1 it may be "1 in n".
    """
    size, found = abs(exact), {abs(exact)}
    if size:
        first = len(str(ceil(10 / size) - 1)) if size < 10 else 0
        for places in range(first, first + 20):
            found |= {rounded(size, places), Fraction(floor(size * 10 ** (places + 1)), 10 ** (places + 1))}
        if size >= Fraction(1, 20):
            found.add(rounded(size, 2))
        if size < Fraction(1, 10):
            found.add(1 / rounded(1 / size, 0))
    return frozenset(-value if exact < 0 else value for value in found)
