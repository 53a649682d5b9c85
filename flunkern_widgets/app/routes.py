"""The app's addresses, the same under Voilà and inside Jupyter Server."""

import re
from typing import Any

from tornado.web import RedirectHandler, StaticFileHandler

from ..classroom.export import FILES
from ..course.syllabus import SCRIPTS
from ..files import BUILT
from .class_pages import Export, JoinPage, PrivacyPage, TeacherTexts
from .class_sockets import DeskSocket, PhoneSocket
from .course_pages import CoursePage, KitPage
from .notebook_page import LessonPage, NotebookPage
from .pages import HomePage, MissingPage, PhonePage, RulesPage
from .site import Site

NOTEBOOK_PAGES = ("play", "tutorial", "replay", "simulate", "companion", "teach")
Route = tuple[Any, ...]


def routes(site: Site, others: list[Route] | None = None) -> list[Route]:
    """Ours, then `others`, then the page for every address that is left."""
    root = re.escape(site.root)
    return [
        (root, HomePage, {"site": site}),
        (root.removesuffix("/"), RedirectHandler, {"url": site.root, "permanent": False}),
        *((f"{root}{name}/?", NotebookPage, {"site": site, "name": name}) for name in NOTEBOOK_PAGES),
        (f"{root}lessons/?", CoursePage, {"site": site}),
        *(
            (f"{root}lessons/0?{number}{rest}/?", page, {"site": site, "script": script})
            for number, script in SCRIPTS.items()
            for rest, page in (("", LessonPage), ("/(guide|worksheet|key)", KitPage))
        ),
        (f"{root}teach/socket", DeskSocket, {"site": site}),
        (f"{root}teach/texts", TeacherTexts, {"site": site}),
        (rf"{root}teach/(\w+)/(all\.zip|(?:{'|'.join(FILES)})\.csv)", Export, {"site": site}),
        (f"{root}join/socket", PhoneSocket, {"site": site}),
        (f"{root}join(?:/([^/]*))?", JoinPage, {"site": site}),
        (f"{root}privacy/?", PrivacyPage, {"site": site}),
        (f"{root}phone/?", PhonePage, {"site": site}),
        (f"{root}rules/?", RulesPage, {"site": site}),
        (f"{root}assets/(.*)", StaticFileHandler, {"path": str(BUILT)}),
        *(others or []),
        (f"{root}.*", MissingPage, {"site": site}),
    ]
