"""A double tap never does a second thing, and fast play stays fast."""

import pytest
from playwright.sync_api import expect

from .playing import PHONE
from .test_classroom import press

GAPS = (170, 400, 700)


def taps(control, gap, times=2, then=None):
    """Touches of one spot, `gap` ms apart by their own clock however slow this machine is.

    Later touches wait for `then` and land on it, as if it had appeared under the finger.
    """
    page = control.page
    expect(page.locator(".fk-widget[data-connected]").first).to_be_attached()
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    tap = """(control, {x, y, at}) => {
        const click = new PointerEvent("click", {bubbles: true, cancelable: true, detail: 1,
            pointerType: "touch", clientX: x, clientY: y});
        control.dispatchEvent(Object.defineProperty(click, "timeStamp", {value: at}));
    }"""
    # Long after any earlier tap.
    begin = page.evaluate("window.clock = Math.max(performance.now(), window.clock ?? 0) + 60000")
    for turn in range(times):
        (then if turn and then else control).evaluate(tap, {**spot, "at": begin + turn * gap})


@pytest.mark.parametrize("gap", GAPS)
def test_the_next_hand_stays_shut(visit, app, gap):
    page = visit(f"{app.url}play?friends=1&players=2&seed=7", PHONE, has_touch=True)
    confirm = page.locator("[data-action=confirm]")
    confirm.press("Enter")
    page.locator("[data-card=bomb]").press("Enter")
    taps(page.locator(".fk-claim").first, gap, then=confirm)
    page.check("[name=coach]")
    expect(page.locator(".fk-odds")).to_be_visible()
    expect(confirm).to_be_visible()
    expect(page.locator("button[data-card]")).to_have_count(0)
    taps(confirm, 0, times=1)
    expect(page.locator("button[data-card]").first).to_be_visible()


def test_the_score_pad_takes_one_tap_as_one(visit, app):
    page = visit(f"{app.url}companion", PHONE, has_touch=True)
    page.locator("[data-open=pad]").press("Enter")
    points = page.locator("[name=points]")
    for game, gap in enumerate(GAPS, 1):
        page.locator("[data-action=cards]").first.press("Enter")
        taps(page.locator(".fk-picker [data-card=tomato-5]"), 120, times=3)
        expect(page.locator(".fk-tally")).to_contain_text("15")
        taps(page.locator("[data-action=done]"), gap)
        page.locator("[data-action=back]").press("Enter")
        expect(points.nth(0)).to_have_value("15")
        expect(points.nth(1)).to_have_value("")
        for seat in range(1, points.count()):
            points.nth(seat).fill(str(seat - 1))
        taps(page.locator("[data-action=score]"), gap)
        expect(page.locator(".fk-champion")).to_contain_text(f"Game {game}")
        page.wait_for_timeout(300)
        expect(page.locator(".fk-toast")).to_have_text("")
        expect(page.locator(".fk-champion")).to_be_visible()
        expect(page.locator(".fk-scoring h2")).to_have_text(f"Game {game + 1}")


def test_following_a_game_keeps_up_with_quick_players(visit, app):
    page = visit(f"{app.url}companion", PHONE, has_touch=True)
    page.locator("[data-open=follow]").press("Enter")
    page.locator("[data-claim=tomato]").press("Enter")
    taps(page.locator("[data-action=lay]"), 170)
    expect(page.locator(".fk-watched")).to_have_attribute("data-done", "2")
    taps(page.locator("[data-action=lay]"), 400, then=page.locator("[data-done='3'] ~ * [data-action=lay]"))
    expect(page.locator(".fk-watched")).to_have_attribute("data-done", "4")


def test_a_teacher_confirms_with_a_tap_of_its_own(visit, app):
    page = visit(f"{app.url}teach", has_touch=True)
    press(page, "rehearse")
    page.locator("[data-choose=tables]").press("Enter")
    press(page, "start")
    for gap in GAPS:
        page.locator("[data-student='1']").press("Enter")
        taps(page.locator("[data-action=remove]"), gap, then=page.locator("[data-action=really-remove]"))
        page.locator("[name=nickname]").press("Escape")
        taps(page.locator("[data-action=end]"), gap, then=page.locator("[data-action=really-end]"))
    page.check("[name=locked]")
    page.wait_for_function("!sessionStorage.getItem('flunkern.teach.outbox')")
    page.reload()
    expect(page.locator("[name=locked]")).to_be_checked()
    expect(page.locator("[data-student]")).to_have_count(24)
    expect(page.locator(".fk-teach")).to_have_attribute("data-status", "running")
    taps(page.locator("[data-action=end]"), 900, then=page.locator("[data-action=really-end]"))
    expect(page.locator(".fk-teach")).to_have_attribute("data-status", "ended")
