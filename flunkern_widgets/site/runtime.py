"""Pyodide, from its npm package."""

import json
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from platformdirs import user_cache_path

from ..common.errors import Refusal

VERSION = "314.0.8"
"""The worker saves and restores Pyodide's memory, which is no stable part of it. So only this one will do."""
_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")


def find_runtime(given: Path | None) -> Path:
    folder = given or user_cache_path("flunkern", appauthor=False) / f"pyodide-{VERSION}"
    missing = [name for name in _FILES if not (folder / name).is_file()]
    if missing and given:
        raise Refusal("publish.no_runtime", {"path": folder, "name": missing[0], "version": VERSION})
    if missing:
        _fetch(folder)
    if f'"{VERSION}"'.encode() not in (folder / "pyodide.mjs").read_bytes():
        raise Refusal("publish.other_runtime", {"path": folder, "version": VERSION})
    return folder.resolve()


def _fetch(folder: Path) -> None:
    if not (npm := shutil.which("npm")):
        raise Refusal("publish.no_npm", {"version": VERSION})
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        command = [npm, "pack", f"pyodide@{VERSION}", "--ignore-scripts", "--loglevel=error"]
        done = subprocess.run(command, cwd=scratch, capture_output=True, text=True, errors="replace")
        if done.returncode:
            raise Refusal("publish.npm_failed", {"version": VERSION, "cause": done.stderr.strip()[:500]})
        with tarfile.open(next(Path(scratch).glob("*.tgz"))) as package:
            for name in _FILES:
                # A file is either whole or absent, so that the next run finds out.
                content = package.extractfile(f"package/{name}")
                (draft := Path(scratch, name)).write_bytes(content.read() if content else b"")
                draft.replace(folder / name)


def runtime_files(folder: Path) -> dict[str, bytes]:
    """Not the standard library, which is packed apart. Many hosts do not know `.mjs` for a script."""
    info = json.loads((folder / "pyodide-lock.json").read_bytes())["info"]
    return {
        "pyodide.js": (folder / "pyodide.mjs").read_bytes(),
        "pyodide.asm.js": (folder / "pyodide.asm.mjs").read_bytes(),
        "pyodide.asm.wasm": (folder / "pyodide.asm.wasm").read_bytes(),
        "pyodide-lock.json": json.dumps({"info": info, "packages": {}}).encode(),
    }
