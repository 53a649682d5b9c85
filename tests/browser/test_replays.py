"""Saving, opening and replaying games."""

from playwright.sync_api import expect

from flunkern_widgets import Game, Record

from ..helpers import DATA
from .playing import PHONE, assert_accessible, by_keyboard


def upload(page, content):
    page.set_input_files(
        "[type=file]", {"name": "game.json", "mimeType": "application/json", "buffer": content}
    )


def test_a_game_is_saved_opened_finished_and_replayed(visit, app):
    page = visit(f"{app.url}play?players=3&seed=7")
    for step in ("[data-action=pause]", "[data-card=bomb]", '[data-move="play bomb as carrot"]'):
        page.click(step)
    expect(page.locator(".fk-log li")).to_have_count(1)
    with page.expect_download() as download:
        page.get_by_role("button", name="Save").click()
    saved = Record.load(download.value.path())
    assert (saved.moves, saved.bots) == (("play bomb as carrot",), ("", "honest", "bluffer"))

    page.goto(f"{app.url}play?lang=it")
    upload(page, saved.dumps().replace("play bomb as carrot", "accuse").encode())
    expect(page.locator(".fk-setup .fk-notice")).to_contain_text(
        "La mossa 1, «accuse», non è possibile. Apri tu"
    )
    upload(page, b" " * 30_000_000)
    expect(page.locator(".fk-setup .fk-notice")).to_contain_text("1 MB")
    upload(page, saved.dumps().encode("utf-16"))
    expect(page.locator(".fk-log li").last).to_contain_text("In realtà: Bomba")

    page.click("[data-action=new]")
    upload(page, (DATA / "record-v1.json").read_bytes())
    page.get_by_role("button", name="Rivedi la partita").click()
    expect(page.locator(".fk-key")).to_contain_text("Zoë 李")


def test_a_replay_is_stepped_scrubbed_and_played(visit, app):
    page = visit(f"{app.url}replay")
    expect(page.locator("[data-example]")).to_have_count(3)
    assert_accessible(page)
    by_keyboard(page.locator("[data-example=bomb]"))
    replay = page.locator(".fk-replay")
    expect(replay).to_be_visible()
    for key in ("ArrowRight", "PageDown", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    expect(replay).to_have_attribute("data-step", "2")

    plot = page.locator(".fk-plot").bounding_box()
    page.mouse.move(plot["x"] + 5, plot["y"] + 20)
    page.mouse.down()
    page.mouse.move(plot["x"] + plot["width"] + 50, plot["y"] + 20, steps=40)
    page.mouse.up()
    expect(page.locator(".fk-ending")).to_be_visible()
    expect(page.locator(".fk-log mark")).to_have_count(page.locator(".fk-marks .fk-mark-lie").count())
    assert_accessible(page)
    page.get_by_role("button", name="Previous accusation").click()
    expect(page.locator(".fk-reveal")).to_be_visible()

    page.get_by_role("slider").press("Home")
    expect(replay).to_have_attribute("data-step", "0")
    page.get_by_label("Whose view").select_option(label="As Chili saw it")
    expect(page.locator(".fk-hand")).to_have_count(1)
    page.get_by_role("button", name="Play by itself").click()
    expect(replay).to_have_attribute("data-step", "2")


def test_what_would_you_do_and_play_on_from_here(visit, app):
    page = visit(f"{app.url}replay?example=short", PHONE, color_scheme="dark")
    page.get_by_label("What would you do?").check()
    page.get_by_role("button", name="Next accusation").click()
    expect(page.get_by_role("heading", name="What would you do?")).to_be_visible()
    assert_accessible(page)
    step = page.locator(".fk-replay").get_attribute("data-step")
    page.get_by_role("button", name="Believe it").click()
    page.get_by_role("button", name="Continue").click()
    expect(page.locator(".fk-dock .fk-notice")).to_contain_text("of 1 rightly")
    page.get_by_role("button", name="Previous move").click()
    expect(page.locator(".fk-replay")).to_have_attribute("data-step", step)
    page.get_by_role("button", name="Play on from here").click()
    expect(page.locator("dialog [name=people]:checked")).to_have_count(1)
    assert_accessible(page)
    by_keyboard(page.locator("dialog [value=branch]"))
    expect(page.locator("[data-move=accuse]")).to_have_attribute("aria-disabled", "false")
    page.reload()
    page.get_by_role("button", name="Back to the replay").click()
    expect(page.locator(".fk-replay")).to_have_attribute("data-step", step)


def test_friends_are_warned_before_a_save_and_keep_their_seats_when_they_play_on(visit, app):
    friends = Game(3, seed=1).record(["Ada", "Ben", "Cy"]).dumps().encode()
    page = visit(f"{app.url}play")
    upload(page, friends)
    by_keyboard(page.locator("[data-action=download]"))
    expect(page.locator("dialog")).to_contain_text("The file holds every hand")
    with page.expect_download() as download:
        by_keyboard(page.locator("dialog [value=save]"))
    assert download.value.suggested_filename.startswith("flunkern-game-20")

    page.goto(f"{app.url}replay")
    upload(page, friends)
    page.click("[data-action=branch]")
    expect(page.locator("dialog [name=people]:checked")).to_have_count(3)
    page.get_by_label("Ben", exact=True).uncheck()
    by_keyboard(page.locator("dialog [value=branch]"))
    expect(page.locator(".fk-handover")).to_contain_text("Pass the device to Ada")
    expect(page.locator(".fk-seat .fk-person")).to_have_text(["A", "C"])


def test_only_an_unfinished_game_is_offered_to_be_continued(visit, app):
    page = visit(f"{app.url}play?players=3&seed=7")
    home, resume = page.context.new_page(), "#fk-resume"
    expect(page.locator(".fk-table")).to_be_visible()
    home.goto(app.url)
    expect(home.locator(resume)).to_be_visible()
    page.click("[data-action=new]")
    upload(page, (DATA / "record-v1.json").read_bytes())
    page.click("[data-action=replay]")
    expect(page.locator(".fk-replay")).to_be_visible()
    page.close()
    home.reload()
    expect(home.locator(resume)).to_be_hidden()

    home.goto(f"{app.url}tutorial?chapter=game")
    home.click("[data-action=next]")
    expect(home.locator(".fk-advice")).to_be_visible()
    home.goto(app.url)
    home.click(resume)
    expect(home.locator(".fk-advice")).to_be_visible()
