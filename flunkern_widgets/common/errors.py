"""Errors that a page can word in its reader's language."""

from .texts import text


class Refusal(ValueError):
    """A no, as the key of a text and the values for its gaps."""

    def __init__(self, key: str, values: dict[str, object] | None = None) -> None:
        super().__init__(key, values)
        self.key, self.values = key, values or {}

    def __str__(self) -> str:
        why = {"why": text(str(self.values["why"]))} if "why" in self.values else {}
        return text(self.key, **self.values | why)


class RecordError(Refusal):
    """What is wrong with a file."""
