"""What the generators share."""

import sys
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).parents[1]


def write_or_check(files: Mapping[Path, str], folder: Path, pattern: str) -> int:
    """Makes these the only files of their kind in the folder. With `--check` it only names the stale ones."""
    present = {path: path.read_text(encoding="utf-8") for path in folder.glob(pattern)}
    stale = sorted(path for path in {*files, *present} if files.get(path) != present.get(path))
    if "--check" in sys.argv[1:]:
        for path in stale:
            print(f"{path.relative_to(ROOT)} is stale. Run `python -m tools` and commit the result.")
        return int(bool(stale))
    for path in stale:
        if path in files:
            path.write_text(files[path], encoding="utf-8", newline="\n")
        else:
            path.unlink()
    return 0
