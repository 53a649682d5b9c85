"""Reading text files as people's editors save them, and writing them whole or not at all."""

import os
import re
import secrets
import shutil
from pathlib import Path

from charset_normalizer import from_bytes

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
# In UTF-8: an accented letter, or two letters of another script.
_UTF8_LETTERS = re.compile(rb"(?:[\xc3-\xc5]|\xe1[\xb8-\xbb])[\x80-\xbf]|(?:[\xc2-\xf4][\x80-\xbf]{1,3}){2}")
MAX_BYTES = 1_000_000
BUILT = Path(__file__).parents[1] / "frontend" / "built"


def decode(data: bytes) -> str:
    """Text with plain newlines, from UTF-8, UTF-16, UTF-32 or Windows-1252. Else a `ValueError`."""
    # The default threshold is meant for prose, and takes a list of accented names for noise.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1, preemptive_behaviour=False)
    # Rare letters look noisier to the library than their garbled bytes, but valid UTF-8 is no accident.
    found = next((r for r in readings if r.encoding == "utf_8" and "\0" not in str(r)), readings.best())
    # UTF-8 with one bad byte passes for Windows-1252, with every accent garbled.
    if found is None or (found.encoding == "cp1252" and _UTF8_LETTERS.search(data)):
        raise ValueError("the file is not text, or it is damaged: save it again as UTF-8")
    return str(found).replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise ValueError(f"{path.name} is larger than 1 MB")
    return decode(data)


def write_text(path: Path, text: str, *, wait_for_disk: bool = True) -> None:
    """Replace the file in one step, so that a crash leaves the old content."""
    target = path.resolve()
    if not target.parent.is_dir():
        raise FileNotFoundError(f"{target.parent} is not a folder")
    draft = target.with_name(f".flunkern-{secrets.token_hex(8)}")
    try:
        with draft.open("x", encoding="utf-8", newline="\n") as file:
            file.write(text)
            if wait_for_disk:
                file.flush()
                os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
