"""The packaged notebooks in any language.

A notebook holds the code and the English prose. `locales/LANG/notebooks/NAME.md` holds other prose, each
piece under a line `<!-- cell: ID -->` with the id of the cell that it replaces.
"""

from collections.abc import Iterator
from pathlib import Path

import nbformat

from ..common.files import read_text
from ..common.texts import LOCALES
from ..course.lesson_prose import read_prose

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the notebooks inside the package; a checkout has them beside it.
NOTEBOOKS = _PACKAGE / "notebooks" if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent / "notebooks"


def names() -> list[str]:
    return sorted(path.stem for path in NOTEBOOKS.glob("*.ipynb"))


def translation(name: str, lang: str) -> dict[str, str]:
    path = LOCALES / lang / "notebooks" / f"{name}.md"
    return read_prose(path) if path.exists() else {}


def read_notebook(name: str, lang: str) -> nbformat.NotebookNode:
    notebook: nbformat.NotebookNode = nbformat.reads(read_text(NOTEBOOKS / f"{name}.ipynb"), as_version=4)
    prose = translation(name, lang)
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = prose.get(cell.id, cell.source)
        elif cell.cell_type == "code":
            # Stored outputs are there for the tests; their widgets would show as errors until run.
            cell.outputs, cell.execution_count = [], None
    return notebook


def copy_out(folder: Path, lang: str) -> Iterator[tuple[Path, bool]]:
    """Yields each notebook's path, and whether it was written rather than already there."""
    folder.mkdir(parents=True, exist_ok=True)
    for name in names():
        path, content = folder / f"{name}.ipynb", nbformat.writes(read_notebook(name, lang))
        try:
            with path.open("x", encoding="utf-8", newline="\n") as file:
                file.write(content + "\n")
        except FileExistsError:
            yield path, False
        else:
            yield path, True
