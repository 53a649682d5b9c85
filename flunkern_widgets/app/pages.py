"""Pages that need no kernel, and the frame that all pages share."""

import os
import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jupyter_server.base.handlers import JupyterHandler
from markupsafe import Markup
from tornado.web import HTTPError, StaticFileHandler, authenticated

from ..common.files import BUILT
from ..common.texts import best_language, catalogue, languages, text
from ..engine.cards import DECK, VEGETABLES
from ..engine.stills import drawing
from ..pages.address import Address, read_address
from .network import qr_picture
from .shared import Shared

YEAR = 365
TEMPLATES = Path(__file__).parents[1] / "pages" / "templates"
_PAGE_TEXTS = (
    "address",
    "app",
    "card",
    "course",
    "home",
    "join.title",
    "phone",
    "privacy",
    "rules",
    "sheet",
    "short",
    "step",
    "tools",
    "trouble",
)
_templates = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True, undefined=StrictUndefined)


def _art(name: str) -> Markup:
    return Markup('<span class="fk-art" data-art="{}"></span>').format(name)


class Page(JupyterHandler):
    def initialize(self, shared: Shared) -> None:
        self.shared = shared

    @property
    def content_security_policy(self) -> str:
        # The browser itself refuses any request that would leave this server.
        own = "default-src 'self' blob: data: 'unsafe-inline' 'unsafe-eval'"
        return f"{super().content_security_policy}; {own}"

    @property
    def standalone(self) -> bool:
        return "serverapp" not in self.settings

    @cached_property
    def address(self) -> Address:
        return read_address(self.request.query)

    @cached_property
    def lang(self) -> str:
        # Browsers list their languages best first.
        accepted = re.findall(r"(?:^|,)\s*([\w-]+)", self.request.headers.get("Accept-Language", ""))
        return best_language(self.address.lang or "", self.get_cookie("flunkern-lang") or "", *accepted)

    def draw(
        self, template: str, *, texts: Sequence[str] = _PAGE_TEXTS, guest: bool = False, **values: object
    ) -> str:
        def say(key: str, **fill: object) -> Markup:
            """A text that the page's script can swap when the language changes."""
            data = Markup("").join(Markup(' data-{}="{}"').format(*pair) for pair in fill.items())
            return Markup('<span data-text="{}"{}>{}</span>').format(key, data, text(key, self.lang, **fill))

        def asset(name: str) -> str:
            settings = {"static_path": str(BUILT), "static_url_prefix": f"{self.shared.root}assets/"}
            return StaticFileHandler.make_static_url(settings, name)

        theme = self.get_cookie("flunkern-theme")
        self.set_header("Cache-Control", "no-store")
        return _templates.get_template(template).render(
            root=self.shared.root,
            command=os.environ.get("FLUNKERN_COMMAND", "flunkern"),
            standalone=self.standalone,
            lang=self.lang,
            languages={lang: text("language", lang) for lang in languages()},
            theme=theme if theme in ("light", "dark") else None,
            problems=self.address.problems,
            t=lambda key, **fill: text(key, self.lang, **fill),
            say=say,
            art=_art,
            icon=drawing("tomato"),
            asset=asset,
            catalogue=catalogue(*texts),
            guest=guest,
            **values,
        )

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        trouble = {404: "missing", 405: "missing", 503: "full"}.get(status_code, "broken")
        self.finish(self.draw("trouble.html", trouble=trouble))


class OpenPage(Page):
    """For students, who have no key and no login. Jupyter's own `prepare` would give each a cookie."""

    async def prepare(self, **_: object) -> None:
        self.current_user = self._jupyter_current_user = None
        if not self.check_host():
            raise HTTPError(403)


class HomePage(Page):
    @authenticated
    def get(self) -> None:
        self.finish(self.draw("home.html"))


class RulesPage(Page):
    @authenticated
    def get(self) -> None:
        deck = {kind: [card.value for card in DECK if card.kind == kind] for kind in VEGETABLES}
        self.finish(self.draw("rules.html", deck=deck))


class PhonePage(Page):
    @authenticated
    def get(self) -> None:
        key, home = self.shared.key, self.shared.public_url
        url = key and home and f"{home}companion?key={key.secret}"
        self.finish(self.draw("phone.html", url=url, code=url and qr_picture(url)))


class MissingPage(Page):
    @authenticated
    def get(self) -> None:
        raise HTTPError(404)
