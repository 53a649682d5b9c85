"""Every CSV file that we write. A spreadsheet expects its system's separator, so the user chooses."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable
from fractions import Fraction

from .checks import one_of

SEPARATORS = {
    "comma": (",", "."),
    "semicolon": (";", ","),
    "semicolon-point": (";", "."),
    "tab": ("\t", "."),
}
"""By name, what stands between cells and the decimal mark. The third is Switzerland's."""
_SIGNS = {",": "comma", ";": "semicolon", "\t": "tab", "\\t": "tab"}


def read_separator(value: object) -> str:
    """A key of `SEPARATORS`, from that name or from the sign itself. Else a `ValueError`."""
    return one_of("separator", _SIGNS.get(value, value) if isinstance(value, str) else value, SEPARATORS)


def _as_text(cell: str) -> str:
    """Keeps a spreadsheet from taking a name for a formula, a number or a date."""
    risky = re.match(r"\s*(?:[-=+@]|[\d.,][-\d\s.,:/%e]*$)", unicodedata.normalize("NFKC", cell), re.I)
    return f"'{cell}" if risky else cell


def as_csv(rows: Iterable[Iterable[object]], separator: str = "comma") -> str:
    """The mark at the start makes Excel read UTF-8."""
    between, point = SEPARATORS[read_separator(separator)]

    def written(cell: object) -> object:
        if isinstance(cell, float | Fraction):
            return float(cell) if point == "." else str(float(cell)).replace(".", point)
        return _as_text(cell) if isinstance(cell, str) else cell

    content = io.StringIO()
    # Texts are quoted, because some spreadsheets split at commas and semicolons alike.
    writer = csv.writer(content, delimiter=between, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(written, row) for row in rows)
    return "\ufeff" + content.getvalue()
