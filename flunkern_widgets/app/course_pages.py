"""The course page and the teacher's kit. They need no kernel."""

import asyncio

from tornado.web import authenticated

from ..common.files import decode
from ..course.lesson_file import packaged
from ..pages.course import course_page, kit_page
from .pages import Page, Upload
from .shared import Shared


class CoursePage(Page):
    @authenticated
    def get(self) -> None:
        # Reading the token sets its cookie, without which an upload is refused.
        _ = self.xsrf_token
        self.finish(course_page(self.visit))


class HandInText(Upload):
    """Answers a file's bytes with its text, and keeps neither."""

    largest = 2_000_000

    @authenticated
    async def post(self) -> None:
        try:
            self.finish({"text": await asyncio.to_thread(decode, bytes(self._bytes))})
        except ValueError:
            self.finish({"text": None})


class KitPage(Page):
    def initialize(self, shared: Shared, number: int) -> None:  # type: ignore[override]
        super().initialize(shared)
        self._number = number

    @authenticated
    def get(self, sheet: str) -> None:
        self.finish(kit_page(self.visit, packaged(self._number), sheet))
