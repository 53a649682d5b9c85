"""What every page's handler shares, and the pages that need no kernel."""

import os
import re
from functools import cached_property, partial
from typing import Any, ClassVar

from jupyter_server.base.handlers import JupyterHandler
from tornado.web import HTTPError, StaticFileHandler, authenticated, stream_request_body

from ..common.files import BUILT
from ..common.texts import best_language
from ..pages.address import read_address
from ..pages.qr import qr_picture
from ..pages.render import Visit, render, rules_page
from .shared import Shared

YEAR = 365


class Page(JupyterHandler):
    def initialize(self, shared: Shared) -> None:
        self.shared = shared

    @property
    def content_security_policy(self) -> str:
        # The browser itself refuses any request that would leave this server.
        own = "default-src 'self' blob: data: 'unsafe-inline' 'unsafe-eval'"
        return f"{super().content_security_policy}; {own}"

    def set_default_headers(self) -> None:
        super().set_default_headers()
        self.set_header("Cache-Control", "no-store")

    @cached_property
    def visit(self) -> Visit:
        address, theme = read_address(self.request.query), self.get_cookie("flunkern-theme")
        # Browsers list their languages best first.
        accepted = re.findall(r"(?:^|,)\s*([\w-]+)", self.request.headers.get("Accept-Language", ""))
        assets = {"static_path": str(BUILT), "static_url_prefix": f"{self.shared.root}assets/"}
        return Visit(
            root=self.shared.root,
            asset=partial(StaticFileHandler.make_static_url, assets),
            lang=best_language(address.lang or "", self.get_cookie("flunkern-lang") or "", *accepted),
            address=address,
            theme=theme if theme in ("light", "dark") else None,
            standalone="serverapp" not in self.settings,
            command=os.environ.get("FLUNKERN_COMMAND", "flunkern"),
        )

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        trouble = {404: "missing", 405: "missing", 503: "full"}.get(status_code, "broken")
        self.finish(render("trouble.html", self.visit, trouble=trouble))


class OpenPage(Page):
    """For students, who have no key and no login. Jupyter's own `prepare` would give each a cookie."""

    async def prepare(self, **_: object) -> None:
        self.current_user = self._jupyter_current_user = None
        if not self.check_host():
            raise HTTPError(403)


@stream_request_body
class Upload(Page):
    """Takes in a body of up to `largest` bytes, where the server allows far less."""

    largest: ClassVar[int]

    async def prepare(self, **options: bool) -> None:
        await super().prepare(**options)
        # Before the body, so that a stranger's is never taken in.
        if not self.current_user:
            raise HTTPError(403)
        self.request.connection.set_max_body_size(self.largest)  # type: ignore[union-attr]
        self._bytes = bytearray()

    def data_received(self, chunk: bytes) -> None:
        self._bytes += chunk


class HomePage(Page):
    @authenticated
    def get(self) -> None:
        self.finish(render("home.html", self.visit))


class RulesPage(Page):
    @authenticated
    def get(self) -> None:
        self.finish(rules_page(self.visit))


class PhonePage(Page):
    @authenticated
    def get(self) -> None:
        key, reach, codes = self.shared.key, self.shared.reach, []
        if key and reach and (reach.proxy or reach.hosts):
            for host in (reach.host, *reach.others):
                url = f"{reach.home(host)}companion?key={key.secret}"
                codes.append({"host": host, "url": url, "picture": qr_picture(url)})
        self.finish(render("phone.html", self.visit, codes=codes, listening=bool(reach)))


class MissingPage(Page):
    @authenticated
    def get(self) -> None:
        raise HTTPError(404)
