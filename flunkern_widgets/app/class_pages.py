"""A class's pages that need no kernel."""

import asyncio

from jupyter_server.auth.decorator import allow_unauthenticated
from tornado.web import HTTPError, authenticated

from ..common.errors import Refusal
from ..common.texts import catalogue
from ..live import export
from ..live.codes import read_code
from ..pages import bundles
from ..pages.render import render
from .access import COOKIE
from .pages import OpenPage, Page


class JoinPage(OpenPage):
    @allow_unauthenticated
    def get(self, code: str | None) -> None:
        self.finish(
            render("join.html", self.visit, code=read_code(code), texts=bundles.JOIN.sections, guest=True)
        )


class PrivacyPage(OpenPage):
    @allow_unauthenticated
    def get(self) -> None:
        key = self.shared.key
        welcome = self.visit.standalone and (not key or key.fits(self.get_cookie(COOKIE) or ""))
        self.finish(render("privacy.html", self.visit, guest=not welcome))


class TeacherTexts(Page):
    """For the class's panel on a lesson's page, which is loaded only when it is wanted."""

    @authenticated
    def get(self) -> None:
        self.finish(catalogue(*bundles.PANEL.sections))


class Export(Page):
    @authenticated
    async def get(self, code: str, name: str) -> None:
        try:
            room = self.shared.registry.find(code)
        except Refusal:
            raise HTTPError(500) from None
        if not room:
            raise HTTPError(404)
        marked = "-simulated" if room.row["simulated"] else ""
        self.set_header("Content-Disposition", f'attachment; filename="flunkern-{code}{marked}-{name}"')
        if name.endswith(".csv"):
            self.set_header("Content-Type", "text/csv; charset=utf-8")
            self.finish(export.sheet(room, name.removesuffix(".csv"), self.visit.lang))
        else:
            self.set_header("Content-Type", "application/zip")
            self.finish(await asyncio.to_thread(export.zipped, export.everything(room, self.visit.lang)))
