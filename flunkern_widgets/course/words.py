"""Sentences, made in every language at once so that a browser can switch without asking.

The texts are in `locales/LANG/course/PART.toml`, and a key begins with its part. A part is read when it is
first needed, so that no page waits for the words of another.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from ..common.checks import refuse
from ..common.texts import LOCALES, Words, authored, each, form, languages, read_texts

MAX_TEXT = 2000


class Noun(str):
    """A vegetable in a sentence: `{veg}`, `{veg.a}`, `{veg.no}` or `{veg.many}`."""

    a: str
    no: str
    many: str


@cache
def part(name: str, lang: str) -> dict[str, str]:
    path = LOCALES / lang / "course" / f"{name}.toml"
    found = read_texts(path) if path.exists() else {}
    return found if lang == "en" else part(name, "en") | found


def has(key: str) -> bool:
    name, _, rest = key.partition(".")
    return rest in part(name, "en")


def template(key: str, lang: str, n: object = None) -> str:
    name, _, rest = key.partition(".")
    return form(part(name, lang), rest, lang, n)


def grouped(whole: int, lang: str) -> str:
    return f"{whole:,}".replace(",", template("words.thousands", lang))


def _filling(value: object, lang: str) -> object:
    if isinstance(value, int):
        return grouped(value, lang)
    return value[lang] if isinstance(value, Words) else value


def phrase(key: str, /, **values: object) -> Words:
    """A text with its gaps filled by words or whole numbers. `n` chooses the plural form."""
    return each(
        lambda lang: template(key, lang, values.get("n")).format(
            **{name: _filling(value, lang) for name, value in values.items()}
        )
    )


def capital(words: Words) -> Words:
    return each(lambda lang: words[lang][:1].upper() + words[lang][1:])


def joined(between: str, pieces: Iterable[Words | str | int]) -> Words:
    listed = list(pieces)
    return each(lambda lang: between.join(str(_filling(piece, lang)) for piece in listed))


@cache
def vegetable(kind: str) -> Words:
    def noun(lang: str) -> Noun:
        word = Noun(template(f"words.{kind}.bare", lang))
        word.a, word.no, word.many = (template(f"words.{kind}.{case}", lang) for case in ("a", "no", "many"))
        return word

    return each(noun)


def cards(n: int) -> Words:
    return phrase("words.cards", n=n)


def own(field: str, text: object) -> Words:
    """An author's text. A language that it lacks gets the first one given."""
    given: Mapping[Any, Any] = text if isinstance(text, Mapping) else {"en": text}
    if not given or not all(isinstance(words, str) and len(words) <= MAX_TEXT for words in given.values()):
        raise refuse(field, f"a text of up to {MAX_TEXT} characters, or a dict of them by language", text)
    if unknown := set(given) - set(languages()):
        raise refuse(field, f"languages out of {', '.join(languages())}", min(map(str, unknown)))
    return authored(given)
