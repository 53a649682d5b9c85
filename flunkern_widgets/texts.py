"""The texts in `locales/`: one folder a language, with English behind whatever is missing."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from .files import read_text

LOCALES = Path(__file__).parent / "locales"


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


def text(key: str, lang: str = "en", /, **values: object) -> str:
    return texts(lang)[key].format(**values)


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
