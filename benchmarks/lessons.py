"""The lessons' pictures in Chromium: `python -m benchmarks.lessons`."""

import random
import tempfile
import timeit
from pathlib import Path
from statistics import median

import nbformat
from playwright.sync_api import Page, sync_playwright

from tests.browser import servers
from tests.browser.learning import open_step

from .pages import CLICK_TO_PAINT
from .report import Comparison, report

RUNS, MOVES = 5, 40
STAGE = ".fk-stage:not([hidden])"
SIMULATIONS = [
    (1, "draw"),
    (2, "spell"),
    (2, "funnel"),
    (2, "scatter"),
    (3, "hands"),
    (5, "peek"),
    (7, "spread"),
]
SIMULATIONS += [(9, "learn")]
DRAGS = [(4, "wall"), (5, "turn"), (5, "test"), (6, "balance"), (9, "level")]

STOCK = """
from ipywidgets import Button, HBox, Label
button, label = Button(), Label("0")
button.on_click(lambda _: setattr(label, "value", str(int(label.value) + 1)))
HBox([button, label])
"""
# A hidden button moves the slider by a notch, so that the same clock serves a click and a drag.
NOTCH = """stage => {
    const slider = stage.querySelector("[type=range]"), notch = document.createElement("button");
    let way = 1;
    notch.id = "notch";
    notch.hidden = true;
    notch.onclick = () => {
        slider.value = Number(slider.value) + way;
        way = -way;
        slider.dispatchEvent(new Event("input"));
    };
    stage.append(notch);
}"""


def ten_thousand(page: Page) -> float:
    """At the largest size that the picture's slider offers for a trial."""
    if page.locator(f"{STAGE} [data-control=trials] input").count():
        page.locator(f"{STAGE} [data-control=trials] input").press("End")
    times = []
    for _ in range(RUNS):
        times.append(
            page.evaluate(CLICK_TO_PAINT, [f"{STAGE} [data-action=run]:nth-of-type(4)", f"{STAGE} .fk-aside"])
        )
        page.press(f"{STAGE} [data-action=reset]", "Enter")
    return median(times)


def main() -> int:
    plain = 1000 * median(timeit.repeat(lambda: random.sample(range(86), 8), number=10_000, repeat=9))
    rows = []
    with (
        tempfile.TemporaryDirectory() as ours,
        tempfile.TemporaryDirectory() as theirs,
        sync_playwright() as p,
    ):
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(STOCK)], metadata=kernel)
        nbformat.write(notebook, Path(theirs, "label.ipynb"))
        browser = servers.launch(p)
        with servers.app(ours) as app, servers.Server(theirs, "voila", "--Voila.ip=127.0.0.1") as stock:
            label = browser.new_page()
            label.goto(f"{stock.url}voila/render/label.ipynb")
            label.wait_for_selector(".widget-label")
            for number, name in SIMULATIONS + DRAGS:
                page = browser.new_page(viewport={"width": 1366, "height": 768})
                page.goto(f"{app.url}lessons/{number}")
                step = open_step(page, name)
                if (number, name) in SIMULATIONS:
                    what = f"10,000 trials, ms: lesson {number}, `{name}`"
                    rows.append(Comparison(what, ten_thousand(page), plain, at_most=round(1000 / plain)))
                else:
                    step.evaluate(NOTCH)
                    pairs = [
                        (
                            page.evaluate(CLICK_TO_PAINT, ["#notch", f"{STAGE} .fk-picture"]),
                            label.evaluate(CLICK_TO_PAINT, [".widget-button", ".widget-label"]),
                        )
                        for _ in range(MOVES)
                    ]
                    medians = map(median, zip(*pairs, strict=True))
                    rows.append(Comparison(f"slider to paint, ms: lesson {number}, `{name}`", *medians))
                page.close()
    return report(*rows)


if __name__ == "__main__":
    raise SystemExit(main())
