"""Writes the README's links to the site and to Binder, from the repository's address in pyproject.toml."""

import re
import sys
import tomllib
from pathlib import Path
from urllib.parse import quote

ROOT = Path(__file__).resolve().parents[1]
UNSET = """This copy is not online yet. To get its links, set `Repository` in `pyproject.toml`, run
`python binder/links.py`, and [switch on GitHub Pages](docs/site.md#github-pages)."""


def links(repository: str) -> str:
    address = repository.rstrip("/").removesuffix(".git")
    if "/OWNER/" in address:
        return UNSET
    on_github = re.fullmatch(r"https://github\.com/([^/]+)/([^/]+)", address)
    source = f"gh/{on_github[1]}/{on_github[2]}" if on_github else f"git/{quote(repository, safe='')}"
    app, lab = (
        f"https://mybinder.org/v2/{source}/main?urlpath={quote(path, safe='')}"
        for path in ("flunkern/", "lab/tree/notebooks/tour.ipynb")
    )
    binder = (
        f"Binder, which takes minutes to start, has [the app]({app})\nand [the tour in JupyterLab]({lab})."
    )
    if not on_github:
        return f"Put [the site](docs/site.md) on any web host.\n{binder}"
    host, name = f"{on_github[1].lower()}.github.io", on_github[2]
    return f"**[Open Flunkern](https://{host}/{'' if name.lower() == host else f'{name}/'})**.\n{binder}"


def with_links(readme: str, repository: str) -> str:
    block = r"(?s)(?<=<!-- links -->\n).*?(?=\n<!-- /links -->)"
    return re.sub(block, lambda _: links(repository), readme)


def main() -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8-sig"))["project"]
    readme = ROOT / "README.md"
    before = readme.read_text(encoding="utf-8")
    after = with_links(before, project["urls"]["Repository"])
    if "--check" not in sys.argv:
        readme.write_text(after, encoding="utf-8", newline="\n")
    elif after != before:
        sys.exit("The README's links are stale. Run: python binder/links.py")


if __name__ == "__main__":
    main()
