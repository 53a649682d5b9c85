"""JSON files that people may have edited, and that say which format they are in."""

import json
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from .checks import whole_number
from .errors import RecordError, Refusal
from .files import MAX_BYTES, decode


@contextmanager
def blaming(field: str) -> Iterator[None]:
    """Turns a failed check into a refusal of the file that names this field."""
    try:
        yield
    except Refusal:
        raise
    except ValueError as error:
        raise RecordError("record.field", {"field": field, "cause": str(error)}) from None


def check_format(data: object, form: str, known: int) -> Mapping[str, Any]:
    """The data, if it has this format and a version up to `known`."""
    if not isinstance(data, Mapping) or str(data.get("format")).strip().lower() != form:
        raise RecordError("record.foreign")
    version = data.get("version")
    if isinstance(version, int) and version > known:
        raise RecordError("record.newer", {"version": version, "known": known})
    with blaming("version"):
        whole_number("version", version, 1, known)
    return data


def _fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if (key := name.strip().lower()) in fields:
            raise RecordError("record.twice", {"field": key[:24]})
        fields[key] = value
    return fields


def _number(digits: str) -> int | float:
    """Some editors write 7 as 7.0. Beyond 2**53 the last digits are lost, so that stays a float."""
    number = float(digits)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _ends_early(error: json.JSONDecodeError) -> bool:
    """The parser blames the start of the text, word or number that it could not finish."""
    rest = error.doc[error.pos :]
    if error.msg.startswith("Unterminated string"):
        return True
    if error.msg.startswith("Invalid \\uXXXX"):
        return bool(re.fullmatch(r"\\?u[0-9a-fA-F]{0,4}", rest))
    return error.msg != "Extra data" and any(
        word.startswith(rest) for word in ("true", "false", "null", "-", ".")
    )


def read_json(content: str | bytes, limit: int = MAX_BYTES) -> object:
    """Keys come in lower case. A `RecordError` says why there is nothing to read."""
    if not isinstance(content, str | bytes):
        raise RecordError("record.foreign")
    if len(content if isinstance(content, bytes) else content.encode(errors="replace")) > limit:
        raise RecordError("record.too_large")
    try:
        written = (decode(content) if isinstance(content, bytes) else content).lstrip("\ufeff").strip()
    except ValueError:
        raise RecordError("record.not_text") from None
    if not written:
        raise RecordError("record.empty")
    try:
        return json.loads(written, object_pairs_hook=_fields, parse_float=_number)
    except RecursionError:
        raise RecordError("record.too_deep") from None
    except json.JSONDecodeError as error:
        if not written.startswith("{") and "flunkern-" not in written:
            raise RecordError("record.foreign") from None
        if _ends_early(error):
            raise RecordError("record.cut_off", {"line": written.count("\n") + 1}) from None
        raise RecordError("record.not_json", {"line": error.lineno, "column": error.colno}) from None
    except RecordError:
        raise
    except ValueError:  # A number with thousands of digits.
        raise RecordError("record.foreign") from None


def lay_out(data: Mapping[str, Any], spread: Collection[str], indent: str = "") -> str:
    """JSON with a line for each field, and for each entry of the fields that are to be `spread`."""
    inner, lines = indent + "  ", []
    for name, value in data.items():
        if name not in spread or not value:
            written = json.dumps(value, ensure_ascii=False)
        elif isinstance(value, dict):
            written = lay_out(value, spread, inner)
        else:
            entries = (f"{inner}  {json.dumps(entry, ensure_ascii=False)}" for entry in value)
            written = "[\n" + ",\n".join(entries) + f"\n{inner}]"
        lines.append(f'{inner}"{name}": {written}')
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
