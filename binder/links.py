"""Writes the README's Binder links from the repository's address in pyproject.toml."""

import re
import sys
import tomllib
from pathlib import Path
from urllib.parse import quote

ROOT = Path(__file__).resolve().parents[1]
PATHS = {"binder-app": "flunkern/", "binder-lab": "lab/tree/notebooks/tour.ipynb"}


def with_links(readme: str, repository: str) -> str:
    address = repository.rstrip("/").removesuffix(".git")
    on_github = address.removeprefix("https://github.com/")
    source = f"gh/{on_github}" if on_github != address else f"git/{quote(repository, safe='')}"
    for name, path in PATHS.items():
        link = f"https://mybinder.org/v2/{source}/main?urlpath={quote(path, safe='')}"
        readme = re.sub(rf"(?m)^\[{name}\]:.*$", f"[{name}]: {link}", readme)
    return readme


def main() -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8-sig"))["project"]
    readme = ROOT / "README.md"
    before = readme.read_text(encoding="utf-8")
    after = with_links(before, project["urls"]["Repository"])
    if "--check" not in sys.argv:
        readme.write_text(after, encoding="utf-8", newline="\n")
    elif after != before:
        sys.exit("The README's Binder links are stale. Run: python binder/links.py")


if __name__ == "__main__":
    main()
