"""The app inside Jupyter Server, as Binder runs it. Voilà's own extension serves the scripts."""

import re

from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import url_path_join
from tornado.web import RedirectHandler

from .routes import NOTEBOOK_PAGES, routes
from .shared import Shared


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    # Jupyter keeps `/` for itself, so the app lives one level down.
    root = url_path_join(server.base_url, "flunkern/")
    pages = "|".join((*NOTEBOOK_PAGES, "rules", "privacy", r"join(?:/\w+)?", r"lessons(?:/\w+){0,2}"))
    shortcut = (
        f"{re.escape(server.base_url)}({pages})/?",
        RedirectHandler,
        {"url": root + "{0}", "permanent": False},
    )
    server.web_app.add_handlers(".*$", [*routes(Shared(root, server.kernel_manager)), shortcut])
