"""The static site against stock Voilà and the app, in Chromium: `python -m benchmarks.site`."""

import gzip
import tempfile
import time
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser import servers
from tests.browser.site.hosting import PATH, Files, Host, flunkern

from .pages import CARD, CLICK_TO_PAINT, reach_own_turn, stock_voila
from .report import Comparison, report
from .slow import slow_line, slow_pages

LOADS, CLICKS = {"fast": 5, "slow": 3}, 15
LESSON = ("[data-action=answer]", "document.querySelector('.fk-hint')")
BUTTON = (".widget-button", "document.querySelector('.widget-button').textContent.includes('1')")


@cache
def compressed(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class Compressing(Files):
    """As a host such as GitHub Pages does. It notes what it sends."""

    def serve(self) -> None:
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.exists():
            return self.send_error(404)
        self.server.sent.append((path.name, len(content := compressed(path))))
        return self.answer(
            content, self.guess_type(path), Content_Encoding="gzip", Cache_Control="max-age=600"
        )


def load(page: Page, address: str, control: str, answered: str) -> tuple[float, float]:
    """Milliseconds until the control shows, and until Python has answered a click on it."""
    start = time.perf_counter()
    page.goto(address, wait_until="commit")
    page.wait_for_function("control => document.querySelector(control)?.offsetParent", arg=control)
    usable = time.perf_counter() - start
    page.evaluate("control => document.querySelector(control).click()", control)
    page.wait_for_function(answered)
    return 1000 * usable, 1000 * (time.perf_counter() - start)


def new_page(browser: Browser) -> Page:
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.set_default_timeout(120_000)
    # Its process is then there, and slowed if need be, before the clock starts.
    page.wait_for_timeout(500)
    return page


def one_round(browser: Browser, host: Host, site: str, stock: str) -> list[float]:
    with new_page(browser) as page:
        theirs = load(page, f"{stock}voila/render/one.ipynb", *BUTTON)
    with new_page(browser) as page:
        host.sent = []
        cold = load(page, f"{site}lessons/3/", *LESSON)
        first = sum(size for name, size in host.sent if name.endswith((".html", ".css", "lesson.js")))
        whole = sum(size for _, size in host.sent)
        page.wait_for_selector("html[data-fk-offline][data-fk-warm]", state="attached")
        everything = sum(size for _, size in host.sent)
        cached = load(page, f"{site}lessons/4/", *LESSON)
    return [*theirs, *cold, cached[1], first / 1000, whole / 1000, everything / 1000]


def click_to_paint(browser: Browser, *addresses: str) -> list[float]:
    pages = [new_page(browser) for _ in addresses]
    for page, address in zip(pages, addresses, strict=True):
        page.goto(f"{address}play/?players=4&seed=7")
        page.wait_for_selector("html:not([data-fk-site]) [data-connected], [data-fk-offline][data-fk-warm]")
    times: list[list[float]] = [[] for _ in pages]
    for _ in range(CLICKS):
        for page, own in zip(pages, times, strict=True):
            reach_own_turn(page)
            own.append(page.evaluate(CLICK_TO_PAINT, [CARD, "[data-part=discard] p > b"]))
    for page in pages:
        page.close()
    return list(map(median, times))


def measure(browser: Browser, host: Host, speed: str, site: str, stock: str, app: str) -> list[Comparison]:
    rounds = [one_round(browser, host, site, stock) for _ in range(LOADS[speed])]
    shows, answers, usable, cold, cached, first, whole, everything = map(median, zip(*rounds, strict=True))
    rows = [
        Comparison("first usable control, cold, ms", usable, shows, at_most=0.15),
        Comparison("first answer from Python, cold, ms", cold, answers, at_most=1),
        Comparison("the same, cached, on the next lesson", cached, answers, at_most=0.6),
        Comparison("click to paint, ms, against the app", *click_to_paint(browser, site, app), at_most=1.5),
    ]
    if speed == "slow":
        return [row._replace(what=f"slow: {row.what}", at_most=float("inf")) for row in rows]
    return [
        *rows,
        Comparison("kB for the first screen, against the limit", first, 200, at_most=1),
        Comparison("kB for a whole lesson, against the limit", whole, 6000, at_most=1),
        Comparison("kB until all of it works offline, against a lesson", everything, whole),
    ]


def main() -> int:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright, ExitStack() as stack:
        flunkern("site", www := Path(folder, "www", PATH))
        for path in filter(Path.is_file, www.rglob("*")):
            compressed(path)
        host = stack.enter_context(Host(Path(folder, "www"), Compressing))
        others = map(stack.enter_context, (stock_voila(Path(folder, "stock")), servers.app(folder)))
        urls, browser = [host.url, *(server.url for server in others)], servers.launch(playwright)
        one_round(browser, host, *urls[:2])  # Warms the servers up.
        rows = measure(browser, host, "fast", *urls)
        with slow_pages(4):
            rows += measure(
                browser, host, "slow", *(stack.enter_context(slow_line(url, 10e6)) for url in urls)
            )
    return report(*rows)


if __name__ == "__main__":
    raise SystemExit(main())
