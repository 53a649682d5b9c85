"""Games in the app, under Voilà."""

import pytest
from playwright.sync_api import expect

from flunkern_widgets import Game

from ..helpers import vegetable_cards
from .playing import LAPTOP, PHONE, PROJECTOR, assert_accessible, by_keyboard, play_to_the_end


def test_a_whole_game_from_the_home_page(visit, app):
    page = visit(app.url)
    page.get_by_role("link", name="Play against three bots").click()
    table = page.locator(".fk-table")
    assert play_to_the_end(table) > 2
    expect(table.locator(".fk-ending h2")).to_contain_text("win")
    expect(table.locator(".fk-ending tbody tr")).to_have_count(4)
    assert_accessible(page)
    page.get_by_role("button", name="Play again").click()
    expect(table.locator(".fk-holding b")).to_have_text(["12"] * 4)


def test_a_whole_game_by_keyboard_is_announced(visit, app):
    page = visit(f"{app.url}play?players=2&seed=3", reduced_motion="no-preference")
    table = page.locator(".fk-table")
    table.locator("[aria-live]").evaluate("""region => {
        window.heard = [];
        const listener = new MutationObserver(() => heard.push(region.textContent));
        listener.observe(region, {childList: true, subtree: true});
    }""")
    play_to_the_end(table, by_keyboard)
    heard = " ".join(page.evaluate("heard"))
    assert all(line.split("\n")[0].strip() in heard for line in table.locator(".fk-log li").all_inner_texts())
    assert "Your turn" in heard
    expect(page.get_by_role("button", name="Play again")).to_be_focused()


def test_a_link_deals_its_seed_and_the_table_explains_itself(visit, app):
    page = visit(f"{app.url}play?players=4&seed=7")
    cards = page.locator("button[data-card]")
    expect(cards.first).to_be_visible()
    assert cards.evaluate_all("all => all.map(card => card.dataset.card)") == list(Game(4, 7).hand(0))
    page.locator("[data-move=accuse]").click(force=True)
    expect(page.locator(".fk-dock .fk-notice")).to_have_text(
        "You open this round, so there is nobody to accuse yet."
    )
    page.get_by_role("button", name="Pause").click()
    page.click("[data-card=reverse]")
    page.click('[data-move="play reverse as potato"]')
    expect(page.locator("[data-part=claim]")).to_contain_text("Potato")
    expect(page.locator("[data-part=direction]")).to_contain_text("Anticlockwise")
    expect(page.locator(".fk-seat[aria-current=true]")).to_contain_text("Wasabi")
    expect(page.locator(".fk-pile p > b")).to_have_text(["54", "1"])
    cards.first.click(force=True)
    expect(page.locator(".fk-dock .fk-notice")).to_have_text("It is not your turn yet.")


def test_friends_pass_the_device_and_no_hand_arrives_early(visit, app):
    page, frames = visit("about:blank", PHONE), []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(str(frame))))
    page.goto(f"{app.url}play")
    page.click('[data-name=players] [value="3"]')
    page.get_by_label("Who plays seat 2").select_option(label="Person")
    page.get_by_label("Name for seat 1").fill("<img src=x>Ada")
    page.get_by_label("Name for seat 2").fill("Bén")
    frames.clear()
    page.get_by_role("button", name="Deal the cards").click()
    expect(page.get_by_role("heading", name="Pass the device to <img src=x>Ada")).to_be_visible()
    assert_accessible(page)
    assert frames
    assert not vegetable_cards(frames)
    page.click("[data-action=confirm]")
    page.locator("[data-card]").first.click()
    assert vegetable_cards(frames)
    frames.clear()
    page.locator(".fk-claim").first.press("Enter")
    expect(page.get_by_role("heading", name="Pass the device to Bén")).to_be_visible()
    page.keyboard.press("Enter")  # One too many.
    page.wait_for_timeout(300)
    assert not vegetable_cards([frames, page.locator(".fk-table").inner_html()])
    assert play_to_the_end(page.locator(".fk-table")) > 2


@pytest.mark.parametrize(
    ("size", "locale", "scheme", "turn"),
    [
        (PHONE, "de-AT", "dark", "Du bist dran"),
        (LAPTOP, "it", "light", "Tocca a te"),
        (PROJECTOR, "ja", "dark", "Your turn"),
    ],
)
def test_every_screen_is_accessible(visit, app, size, locale, scheme, turn):
    page = visit(app.url, size, locale=locale, color_scheme=scheme)
    assert_accessible(page)
    page.goto(f"{app.url}play?players=6&seed=7&demo=1")
    expect(page.locator(".fk-prompt h2")).to_have_text(turn)
    expect(page.locator(".fk-widget")).to_have_attribute("data-theme", scheme)
    expect(page.locator(".fk-hand")).to_have_count(6)
    for step in ("[data-card=bomb]", "[data-action=rules]", "[data-action=back]", "[data-action=new]"):
        assert_accessible(page)
        page.click(step)
    for seat in page.locator("select[name=kind]").all():
        seat.select_option("")
    assert_accessible(page)
    for step in (
        "[data-action=deal]",
        "[data-card=bomb]",
        ".fk-claim >> nth=0",
        "[data-move=accuse][aria-disabled=false]",
    ):
        page.click(step)
    page.click("[data-action=pause]")
    expect(page.locator(".fk-sentence")).to_be_visible()
    assert_accessible(page)


def test_language_and_theme_switch_in_place_and_are_remembered(visit, app):
    page = visit(f"{app.url}play?players=2&lang=it", locale="de")
    expect(page.locator(".fk-prompt h2")).to_have_text("Tocca a te")
    page.get_by_label("Lingua").select_option("en")
    expect(page.locator(".fk-prompt h2")).to_have_text("Your turn")
    page.get_by_role("button", name="Dark colours").click()
    expect(page.locator(".fk-widget")).to_have_attribute("data-theme", "dark")
    page.click(".fk-brand")
    expect(page.locator("h1")).to_have_text("Is that really a tomato?")
    expect(page.locator("body")).to_have_attribute("data-theme", "dark")


def test_a_double_tap_makes_one_choice_and_a_reveal_keeps_the_accusers_secrets(visit, app):
    page = visit(f"{app.url}play?friends=1&players=2&seed=7", PHONE, has_touch=True)
    page.click("[data-action=confirm]")
    box = page.locator("[data-card=tomato-5]").bounding_box()
    page.wait_for_timeout(500)
    for _ in range(2):
        page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        page.wait_for_timeout(100)
    expect(page.locator(".fk-claim")).to_have_count(6)
    expect(page.locator(".fk-log li")).to_have_count(0)
    for step in (
        ".fk-claim >> nth=0",
        "[data-action=confirm]",
        "[data-card] >> nth=0",
        "[data-action=confirm]",
    ):
        page.wait_for_timeout(500)
        page.click(step)
    expect(page.locator(".fk-log")).to_contain_text("Really: Tomato 5")
    page.click("[data-move=accuse]")
    expect(page.locator(".fk-reveal")).to_be_visible()
    assert "Tomato 5" not in page.locator(".fk-table").inner_html()


def test_a_phone_on_its_side_shows_the_table_and_the_whole_hand_at_once(visit, app):
    page = visit(f"{app.url}play?players=4&seed=7", (740, 360), has_touch=True)
    for part in (".fk-felt", "[data-move=accuse]", "button[data-card] >> nth=-1"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
