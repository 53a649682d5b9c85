"""Draws the site's icons and its preview for chat apps: `python -m tools.site_pictures CHROMIUM`."""

import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from flunkern_widgets.common.files import BUILT
from flunkern_widgets.engine.stills import drawing
from flunkern_widgets.pages.render import Visit, render

FOLDER = Path(__file__).parents[1] / "flunkern_widgets" / "site" / "pictures"
# A phone may cut an icon down to its middle.
ICON = """<style>body { display: grid; place-items: center; height: 100vh; margin: 0; background: #1f6f4c }
svg { width: 62vw; height: 62vw }</style>"""
# Without words but the name, as it serves every language.
PREVIEW = """.fk-hero { position: fixed; z-index: 9; inset: 0; border-radius: 0; padding: 0 5em }
.fk-hero :is(p, .fk-actions, h1 span), .fk-header { display: none }
.fk-hero h1::after { content: "Flunkern"; font-size: 100px } .fk-spread { --w: 170px }"""


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=sys.argv[1]).new_page()
        for size in (192, 512):
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(ICON + drawing("tomato"))
            page.screenshot(path=FOLDER / f"icon-{size}.png")
        page.set_viewport_size({"width": 1200, "height": 630})
        page.set_content(render("home.html", Visit("", str)))
        page.add_style_tag(content=(BUILT / "page.css").read_text(encoding="utf-8") + PREVIEW)
        page.screenshot(path=FOLDER / "preview.png")


if __name__ == "__main__":
    main()
