"""A packaged notebook as a page: Voilà runs it, inside our frame."""

import secrets
from functools import cache
from pathlib import Path
from typing import Any

from tornado.web import authenticated
from traitlets.config import Config
from voila.configuration import VoilaConfiguration
from voila.handler import VoilaHandler
from voila.paths import collect_template_paths

from ..common.texts import languages
from ..course.script import Script
from ..pages.prose import as_html
from .kernels import Full, Place
from .notebooks import read_notebook, translation
from .pages import YEAR, Page
from .shared import Shared

_CELLS = "<!-- cells -->"
_OWN_FRAME = ("companion", "teach")


@cache
def _voila() -> dict[str, Any]:
    configuration = VoilaConfiguration(
        allow_template_override="NO",
        allow_theme_override="NO",
        extension_allowlist=[
            "@jupyter-widgets/jupyterlab-manager",
            "@voila-dashboards/widgets-manager8",
            "anywidget",
        ],
    )
    paths = [str(Path(__file__).with_name("voila")), *collect_template_paths(["voila", "nbconvert"], "lab")]
    return {"voila_configuration": configuration, "template_paths": paths, "config": Config()}


class _Packaged:
    """All that Voilà needs of a contents manager."""

    def __init__(self, lang: str) -> None:
        self._lang = lang

    def get(self, path: str) -> dict[str, Any]:
        name = path.removesuffix(".ipynb")
        notebook = read_notebook(name, "en")
        notebook.cells = [
            cell for cell in notebook.cells if "not-in-app" not in cell.metadata.get("tags", ())
        ]
        # The prose goes out in every language, so that switching needs no new kernel.
        translations = {lang: translation(name, lang) for lang in languages()}
        for cell in notebook.cells:
            if cell.cell_type == "markdown":
                cell.metadata.prose = [
                    {
                        "lang": lang,
                        "hidden": lang != self._lang,
                        "html": as_html(prose.get(cell.id, cell.source)),
                    }
                    for lang, prose in translations.items()
                ]
        return {"type": "notebook", "path": path, "content": notebook}


class NotebookPage(Page, VoilaHandler):
    _place: Place
    _gone = False

    def initialize(self, shared: Shared, name: str) -> None:  # type: ignore[override]
        Page.initialize(self, shared)
        VoilaHandler.initialize(self, notebook_path=f"{name}.ipynb", **_voila())
        self._name = name
        self.page_config_hook = self._configure

    def _configure(self, page_config: dict[str, Any], **_: object) -> dict[str, Any]:
        # Without an address for MathJax, Voilà uses its own copy rather than a CDN.
        return page_config | {
            "kernelId": self._place.kernel_id,
            "fullMathjaxUrl": None,
            "mathjaxConfig": None,
        }

    @property
    def contents_manager(self) -> Any:
        return _Packaged(self.lang)

    @property
    def kernel_manager(self) -> Any:
        return self._place

    def on_connection_close(self) -> None:
        self._gone = True

    def _visitor(self) -> str:
        visitor = self.get_cookie("flunkern-visitor") or secrets.token_urlsafe(24)
        self.set_cookie(
            "flunkern-visitor",
            visitor,
            path=self.shared.root,
            expires_days=YEAR,
            httponly=True,
            samesite="Lax",
        )
        return visitor

    @authenticated
    async def get(self) -> None:
        # Reading the token sets its cookie, without which the page's goodbye to its kernel is refused.
        _ = self.xsrf_token
        game = self.address.game or secrets.token_hex(4)
        table_file = self.shared.table_file(self._visitor(), f"{self._name}/{game}/{self.address.request}")
        try:
            async with self.shared.kernels.place(table_file.stem) as self._place:
                self._place.env["FLUNKERN_TABLE_FILE"] = str(table_file)
                if not self._gone:
                    await self._stream(game)
                if self._gone:
                    await self.shared.kernels.end(self._place)
        except Full:
            self.send_error(503)

    def frame(self, **values: Any) -> str:
        return self.draw(
            f"{self._name if self._name in _OWN_FRAME else 'notebook'}.html", page=self._name, **values
        )

    async def _stream(self, game: str) -> None:
        top, bottom = self.frame(game=game, base_url=self.base_url).split(_CELLS)
        # The browser draws the frame and fetches scripts while the kernel starts.
        self.write(top)
        self.flush()
        async for html in self.get_generator():  # type: ignore[no-untyped-call]
            self.write(html)
            self.flush()
        self.write(bottom)


class LessonPage(NotebookPage):
    def initialize(self, shared: Shared, script: Script) -> None:  # type: ignore[override]
        super().initialize(shared, f"lesson-{script.number:02}")
        self._script = script

    def frame(self, **values: Any) -> str:
        lesson: dict[str, Any] = {
            "number": self._script.number,
            "title": self._script.say("title"),
            "seed": self.address.lesson_seed,
        }
        return self.draw("lesson.html", page="lessons", projector=self.address.projector, **lesson, **values)
