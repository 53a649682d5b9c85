"""The one place where the key is checked. It stands before every route, Voilà's included."""

import re
from typing import Any
from urllib.parse import parse_qsl, urlencode

from tornado.httputil import HTTPServerRequest
from tornado.web import Application

from .access import COOKIE
from .pages import YEAR, Page
from .site import Site

# These start no kernel, and show nothing that a student should not see.
_OPEN = r"(?:join(?:/[^/]*)?|privacy/?|rules/?|assets/[\w.-]+)"


class Gate(Application):
    def __init__(self, site: Site, routes: list[Any], **settings: Any) -> None:
        super().__init__(routes, **settings)
        self._site = site

    def find_handler(self, request: HTTPServerRequest, **options: Any) -> Any:
        site, cookie = self._site, request.cookies.get(COOKIE)
        if site.key:
            admitted = bool(cookie and site.key.fits(cookie.value))
            is_open = re.fullmatch(re.escape(site.root) + _OPEN, request.path)
            if "key" in request.query_arguments or not (admitted or is_open):
                return self.get_handler_delegate(request, Door, {"site": site, "admitted": admitted})
        return super().find_handler(request, **options)


class Door(Page):
    """Swaps a key in the address for a cookie, and turns everyone else away."""

    def initialize(self, site: Site, admitted: bool) -> None:  # type: ignore[override]
        super().initialize(site)
        self._admitted = admitted

    def get(self) -> None:
        site, query = self.site, parse_qsl(self.request.query, keep_blank_values=True)
        assert site.key
        if site.key.opens(dict(query).get("key", "").strip()):
            https = (site.public_url or "").startswith("https:")
            options: dict[str, Any] = {"httponly": True, "samesite": "Lax", "secure": https}
            self.set_cookie(COOKIE, site.key.secret, path=site.root, expires_days=YEAR, **options)
        elif not self._admitted:
            self.send_error(403)
            return
        rest = urlencode([(name, value) for name, value in query if name != "key"])
        ours = re.fullmatch(re.escape(site.root) + r"\w[\w/-]*", self.request.path)
        self.set_header("Cache-Control", "no-store")
        self.redirect((self.request.path if ours else site.root) + (f"?{rest}" if rest else ""))

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.set_status(403)
        self.finish(self.draw("trouble.html", trouble="locked", guest=True))
