"""Join codes: short enough to read from a projector and type on a phone."""

import secrets
import time
import unicodedata

from ..common.checks import refuse
from . import limits

# Nothing that looks like something else, and no vowels to spell a word with.
ALPHABET = "CDFHJKMNPRTWXY3479"
LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def read_code(typed: object) -> str:
    if not isinstance(typed, str | None):
        raise refuse("code", "a text", typed)
    letters = unicodedata.normalize("NFKC", (typed or "")[:100])
    return "".join(filter(str.isalnum, letters)).upper()


class WrongCodes:
    """Counts the wrong codes from each address, and starts afresh every minute."""

    def __init__(self) -> None:
        self._counts: dict[str, int] = {}
        self._since = time.monotonic()

    def exceeded(self, address: str) -> bool:
        if time.monotonic() - self._since > 60:
            self._counts, self._since = {}, time.monotonic()
        return self._counts.get(address, 0) >= limits.WRONG_CODES_A_MINUTE

    def add(self, address: str) -> None:
        self._counts[address] = self._counts.get(address, 0) + 1
