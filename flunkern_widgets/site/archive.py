"""ZIP files that are the same whenever their contents are."""

import gzip
import io
import zipfile
from collections.abc import Mapping


def zipped(files: Mapping[str, bytes], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    with zipfile.ZipFile(made := io.BytesIO(), "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, files[name], method, 9)
    return made.getvalue()


def zipped_as_one(files: Mapping[str, bytes]) -> bytes:
    """A ZIP in gzip. Hundreds of small files shrink far better together, and the browser undoes it itself."""
    return gzip.compress(zipped(files, zipfile.ZIP_STORED), mtime=0)


def unzipped(content: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
