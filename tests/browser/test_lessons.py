"""Every lesson from its guess to its end, on a phone."""

import pytest
from playwright.sync_api import expect

from .learning import go_on, solve, stage, type_answer
from .playing import PHONE, assert_accessible

HANDLES = (
    "[data-action=run], [data-action=choose], [data-action=reveal], [data-action=reply], [data-action=deal]"
)


@pytest.mark.parametrize("number", range(1, 11))
def test_a_lesson_can_be_completed(visit, app, number):
    lang, scheme = ("en", "de", "it")[number % 3], ("light", "dark")[number % 2]
    page = visit(f"{app.url}lessons/{number}?seed=7&lang={lang}", PHONE, color_scheme=scheme)
    step, turn = stage(page), number
    expect(step.locator(".fk-card, .fk-back").first).to_be_visible()
    expect(page.locator("[data-action=forward]")).to_have_count(0)
    assert_accessible(page)
    type_answer(page, "13")
    expect(page.locator("[data-action=forward]")).to_be_focused()
    while page.locator("[data-action=forward]").count():
        go_on(page)
        if step.locator(f"{HANDLES}, button[data-card], [data-action=next]").count():
            handles = step.locator(f"{HANDLES}, button[data-card], [data-action=next]")
            handles.nth(min(handles.count() - 1, 1)).click()
        while step.locator(".fk-quiz[data-status=open]").count():
            solve(page, number, 7, turn := turn + 1)
            if step.locator("[data-action=onward]").count():
                step.locator("[data-action=onward]").press("Enter")
                expect(step.locator(".fk-quiz")).to_have_attribute("data-status", "open")
        for summary in step.locator("summary").all():
            summary.press("Enter")
            expect(step.locator("details tr").first).to_be_visible()
        expect(step.locator(".fk-part")).to_have_attribute("aria-busy", "false")
        assert_accessible(page)
    page.goto(f"{app.url}lessons?lang=en")
    card = page.locator(f"[data-lesson='{number}']")
    expect(card).to_have_attribute("data-finished", "true")
    right, asked = card.locator(".fk-how-far").inner_text().split()[2:5:2]
    assert right == asked
