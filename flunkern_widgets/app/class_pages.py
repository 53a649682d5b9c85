"""A class's pages that need no kernel."""

import asyncio
import tempfile
from datetime import date
from pathlib import Path

from jupyter_server.auth.decorator import allow_unauthenticated
from tornado.web import HTTPError, authenticated

from ..common.checks import one_of
from ..common.errors import Refusal
from ..common.sheets import read_separator
from ..common.texts import catalogue
from ..live import backup, export
from ..live.codes import read_code
from ..live.database import cause
from ..live.wording import Wording
from ..pages import bundles
from ..pages.render import render
from ..protocol.session import explain
from .access import COOKIE
from .pages import OpenPage, Page, Upload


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


class ProjectorPage(Page):
    """A second window, which follows the teacher's own."""

    @authenticated
    def get(self) -> None:
        self.finish(render("projector.html", self.visit, texts=("app", *bundles.PANEL.sections), guest=True))


class TeacherTexts(Page):
    """For the class's panel on a lesson's page, which is loaded only when it is wanted."""

    @authenticated
    def get(self) -> None:
        self.finish(catalogue(*bundles.PANEL.sections))


class _Files(Page):
    """The teacher's page fetches these itself, so that it can say why one is refused."""

    def send_file(self, name: str, kind: str, content: str | bytes) -> None:
        self.set_header("Content-Disposition", f'attachment; filename="flunkern-{name}"')
        self.set_header("Content-Type", kind)
        self.finish(content)

    def refuse(self, error: ValueError) -> None:
        self.set_status(409 if isinstance(error, Refusal) else 400)
        self.finish({"notice": explain(error)})


class Export(_Files):
    @authenticated
    async def get(self, code: str, file: str) -> None:
        try:
            await self._export(code, file.partition(".")[0])
        except ValueError as error:
            self.refuse(error)

    async def _export(self, code: str, name: str) -> None:
        if not (room := self.shared.registry.find(code)):
            raise HTTPError(404)
        lang = self.visit.lang
        # Without these two, an address gives the columns and the separator that it always has.
        separator = read_separator(self.get_argument("separator", "comma" if lang == "en" else "semicolon"))
        names = one_of("names", self.get_argument("names", "fixed"), ("fixed", "translated"))
        wording = Wording(lang if names == "translated" else "en")
        made = export.Export(room, separator, wording, lang)
        archives = {"all": made.everything, "hand-ins": made.hand_ins}
        files = await export.gathered(archives[name]() if name in archives else made.sheet(name))
        if room.deleted:
            raise HTTPError(404)
        stem = "-".join([code, *[wording.stem("simulated")] * room.row["simulated"], wording.stem(name)])
        if name in archives:
            self.send_file(f"{stem}.zip", "application/zip", await asyncio.to_thread(export.zipped, files))
        else:
            self.send_file(f"{stem}.csv", "text/csv; charset=utf-8", files[wording.file(name)])


class BackUp(_Files):
    @authenticated
    async def get(self) -> None:
        try:
            with tempfile.TemporaryDirectory(prefix="flunkern") as folder:
                self.shared.registry.back_up(copy := Path(folder, "backup"))
                content = await asyncio.to_thread(copy.read_bytes)
        except OSError as error:
            self.refuse(_temporary(error))
        except Refusal as refusal:
            self.refuse(refusal)
        else:
            self.send_file(f"classes-{date.today()}.sqlite", "application/vnd.sqlite3", content)


class Restore(Upload, _Files):
    largest = backup.MAX_BYTES

    @authenticated
    async def post(self) -> None:
        try:
            with tempfile.TemporaryDirectory(prefix="flunkern") as folder:
                await asyncio.to_thread((file := Path(folder, "backup")).write_bytes, self._bytes)
                self._bytes.clear()
                told = await self.shared.registry.restore(file, self.get_query_argument("name", ""))
        except OSError as error:
            self.refuse(_temporary(error))
        except Refusal as refusal:
            self.refuse(refusal)
        else:
            self.finish({"notice": told})


def _temporary(error: OSError) -> Refusal:
    return cause(error, Path(tempfile.gettempdir(), "flunkern"), "class.not_saved")
