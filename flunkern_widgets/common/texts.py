"""The texts in `locales/`: one folder a language, with English behind whatever is missing."""

import gettext
import json
import tomllib
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from .files import read_text

LOCALES = Path(__file__).parents[1] / "locales"
Text = str | Mapping[str, str]
"""What an author hands in: one text for everyone, or one for each language."""


class Words(dict[str, str]):
    """One text in every language, so that a browser can switch without asking."""


@cache
def languages() -> tuple[str, ...]:
    found = {path.parent.name for path in LOCALES.glob("*/texts.toml")}
    return ("en", *sorted(found - {"en"}))


def _flatten(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{name}.")
        else:
            yield prefix + name, str(value)


def read_texts(path: Path) -> dict[str, str]:
    """One file's texts by dotted key."""
    try:
        # The site's worker gets them as JSON, which no TOML file can be, and saves half a second.
        if (content := path.read_bytes()).startswith(b"{"):
            return dict(json.loads(content))
        return dict(_flatten(tomllib.loads(read_text(path))))
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None


def own_texts(lang: str) -> dict[str, str]:
    files = sorted((LOCALES / lang).glob("*.toml"))
    return {key: words for path in files for key, words in read_texts(path).items()}


@cache
def texts(lang: str) -> dict[str, str]:
    own = own_texts(lang)
    return own if lang == "en" else texts("en") | own


@cache
def _plural_rule(lang: str) -> Callable[[int], int]:
    return gettext.c2py(texts(lang)["plural.rule"])


def form(table: Mapping[str, str], key: str, lang: str, n: object = None) -> str:
    """The text under this key, or the one of its plural forms that fits `n`."""
    if key in table:
        return table[key]
    name = texts(lang)["plural.forms"].split()[_plural_rule(lang)(abs(n))] if isinstance(n, int) else "other"
    return table.get(f"{key}.{name}") or table[f"{key}.other"]


def text(key: str, lang: str = "en", /, **values: object) -> str:
    """`n` chooses the plural form."""
    return form(texts(lang), key, lang, values.get("n")).format(**values)


def each(render: Callable[[str], str]) -> Words:
    return Words({lang: render(lang) for lang in languages()})


def in_every_language(key: str) -> Words:
    """With its gaps left open."""
    return each(lambda lang: texts(lang)[key])


def authored(given: Text) -> Words:
    """A language that an author's text lacks gets the first one given."""
    return each(lambda lang: given if isinstance(given, str) else given.get(lang, next(iter(given.values()))))


def catalogue(*sections: str) -> dict[str, dict[str, str]]:
    """These sections or single keys in every language, so that a browser can switch without asking."""
    wanted = {"language", *sections}
    return {
        lang: {key: value for key, value in texts(lang).items() if wanted & {key, key.partition(".")[0]}}
        for lang in languages()
    }


def best_language(*wishes: str) -> str:
    """The first of tags such as `de-CH` or `it_IT.UTF-8` that we speak, else English."""
    for wish in wishes:
        tag = wish.strip().lower().replace("_", "-").partition(".")[0]
        for candidate in (tag, tag.partition("-")[0]):
            if candidate in languages():
                return candidate
    return "en"
