"""The names of players."""

import unicodedata

from ..common.checks import exactly, listed, refuse

MAX_NAME = 24


def clean_name(name: object, field: str = "name") -> str:
    if isinstance(name, str) and len(name) <= 10 * MAX_NAME:
        spaced = " ".join(unicodedata.normalize("NFC", name).split())
        cleaned = "".join(letter for letter in spaced if unicodedata.category(letter) not in ("Cc", "Cs"))
        if len(cleaned) <= MAX_NAME:
            return cleaned
    raise refuse(field, f"a text of up to {MAX_NAME} characters", name)


def for_each_seat(field: str, entries: object, players: int) -> tuple[str, ...]:
    """Names, with an empty one where there is none."""
    if entries is None:
        return ("",) * players
    names = listed(field, entries, f"a list of {players}", exactly(players))
    return tuple("" if name is None else clean_name(name, field) for name in names)
