"""A slow line, a failed download, no storage, a second tab and an update."""

import json
import re
import shutil
from threading import Event

from playwright.sync_api import expect

from flunkern_widgets.pages.qr import qr_picture
from flunkern_widgets.site.build import service_worker

from ...helpers import DATA
from ..learning import open_step, stage, type_answer
from ..playing import PHONE, assert_accessible
from .hosting import PATH, Host

NO_STORAGE = """for (const name of ["localStorage", "sessionStorage", "caches"])
    Object.defineProperty(window, name, { get() { throw new DOMException("Denied", "SecurityError") } });
Object.defineProperty(document, "cookie", { get: () => localStorage, set: () => localStorage });"""
ONLINE = {"service_workers": "block"}


def notice(page):
    return page.locator("#fk-site-notices")


def lay_the_bomb(page):
    page.click("[data-card=bomb]")
    page.click("[data-move='play bomb as carrot']")
    expect(page.locator(".fk-log")).to_contain_text("a carrot")


def test_the_first_screen_is_used_while_python_is_on_its_way(visit, site):
    site.instead[".wasm"] = arrives = Event()
    page = visit(f"{site.url}lessons/4/?seed=7", PHONE, **ONLINE)
    expect(page.locator("#fk-progress")).to_be_visible()
    expect(stage(page).locator(".fk-back").first).to_be_visible()
    expect(stage(page).locator(".fk-card")).to_have_count(0)
    type_answer(page, "13")
    arrives.set()
    expect(stage(page).locator(".fk-locked-in")).to_contain_text("13")
    expect(stage(page).locator(".fk-card").first).to_be_visible()
    expect(page.locator("#fk-progress")).to_be_hidden()


def test_a_failed_download_and_a_runtime_that_will_not_start_lose_no_answer(visit, site):
    site.instead["sessions.bin"] = 503
    page = visit(f"{site.url}lessons/3/", PHONE, **ONLINE)
    type_answer(page, "13")
    expect(notice(page)).to_contain_text("could not be downloaded")
    assert_accessible(page)
    site.instead = {".wasm": b"\0asm, but no more"}
    page.click("[data-action=retry]")
    expect(notice(page)).to_contain_text("would not start in this browser")
    site.instead = {}
    page.click("[data-action=retry]")
    expect(stage(page).locator(".fk-locked-in")).to_contain_text("13")
    expect(notice(page)).to_be_empty()


def test_a_missing_script_says_so_in_german(visit, site):
    site.instead["play.js"] = 404
    page = visit(f"{site.url}play/", locale="de", **ONLINE)
    expect(notice(page)).to_contain_text("ließ sich nicht laden")
    site.instead = {}
    page.click("[data-action=retry]")
    page.click("[data-action=deal]")
    expect(page.locator("button[data-card]").first).to_be_visible()


def test_a_host_that_knows_no_types_and_memory_that_is_damaged_do_no_harm(visit, site, monkeypatch):
    monkeypatch.setitem(site.RequestHandlerClass.func.extensions_map, ".wasm", "application/octet-stream")
    page = visit(site.url, **ONLINE)
    expect(page.locator("html[data-fk-warm]")).to_be_attached()
    page.evaluate("""async () => {
        const cache = await caches.open("flunkern-memory"), [key] = await cache.keys();
        await cache.put(key, new Response("rubbish".repeat(100)));
    }""")
    page.goto(f"{site.url}play/?players=2&seed=7")
    lay_the_bomb(page)
    expect(notice(page)).to_be_empty()


def test_saved_memory_deals_new_cards_each_time(visit, site):
    page = visit(site.url, **ONLINE)
    expect(page.locator("html[data-fk-warm]")).to_be_attached()
    hands = set()
    for _ in range(2):
        page.goto(f"{site.url}play/?players=4")
        expect(page.locator("button[data-card]").first).to_be_visible()
        hands.add(page.locator(".fk-hand").inner_text())
    assert len(hands) == 2


def test_without_storage_a_game_goes_on_and_says_that_it_is_not_kept(visit, site):
    page = visit(f"{site.url}play/?players=2&seed=7", script=NO_STORAGE, **ONLINE)
    lay_the_bomb(page)
    expect(notice(page)).to_contain_text("cannot keep your game")


def test_a_game_outlasts_the_browser_and_a_second_tab_takes_it_over(visit, site):
    page = visit(f"{site.url}play/?friends=1&players=2&seed=7", **ONLINE)
    page.click("[data-action=confirm]")
    lay_the_bomb(page)
    later = visit(site.url, storage_state=page.context.storage_state(), **ONLINE)
    later.get_by_role("link", name="Continue your game").click()
    expect(later.locator(".fk-log")).to_contain_text("carrot")

    other = later.context.new_page()
    other.goto(later.url)
    other.click("[data-action=confirm]")
    other.click("[data-move=accuse]")
    expect(notice(later)).to_contain_text("another tab")
    later.click("[data-action=retry]")
    expect(later.locator(".fk-log [data-verdict]")).to_have_count(1)


def test_a_stored_game_opens_and_a_damaged_one_is_set_aside(visit, site):
    page = visit(site.url, **ONLINE)
    stored = json.loads((DATA / "site-storage-v1.json").read_text(encoding="utf-8"))
    page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    page.goto(f"{site.url}play/?game=frozen")
    expect(page.locator(".fk-name").first).to_have_text("Zoë")
    (key,) = (key for key in stored if "table@" in key)
    page.goto(site.url)
    page.evaluate("key => localStorage[key] = '{'", key)
    page.goto(f"{site.url}play/?game=frozen")
    expect(page.get_by_text("could not be opened")).to_be_visible()
    assert page.evaluate("key => localStorage[`${key}.damaged`]", key) == "{"


def publish_anew(folder):
    """As a new build would: other assets under another name, and pages that name them."""
    (old,) = (path for path in (folder / "assets").iterdir() if "pyodide" not in path.name)
    old.rename(old.with_name("newer"))
    for page in folder.rglob("*.html"):
        page.write_bytes(page.read_bytes().replace(old.name.encode(), b"newer"))
    (folder / "offline.js").unlink()
    files = {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*.*")
        if path.is_file()
    }
    (folder / "offline.js").write_bytes(service_worker(files))


def test_an_update_is_taken_whole_and_only_between_games(visit, built, tmp_path):
    shutil.copytree(built, tmp_path, dirs_exist_ok=True)
    update = """async () => {
        const fresh = (await (await navigator.serviceWorker.ready).update()).installing;
        while (fresh.state === "installing") await new Promise(done => fresh.onstatechange = done);
        return fresh.state;
    }"""
    with Host(tmp_path) as site:
        page = visit(f"{site.url}play/?players=2&seed=7")
        expect(page.locator("html[data-fk-offline]")).to_be_attached(timeout=60_000)
        game, old_rules = page.url, (tmp_path / PATH / "rules" / "index.html").read_bytes()
        publish_anew(tmp_path / PATH)
        site.instead["rules/index.html"] = old_rules
        assert page.evaluate(update) == "redundant"
        site.instead = {}
        assert page.evaluate(update) == "installed"

        home = page.context.new_page()
        home.goto(site.url)
        expect(home.locator("html[data-fk-offline]")).to_be_attached()
        page.reload()
        lay_the_bomb(page)
        assert "assets/newer" not in page.content() + home.content()
        home.close()
        page.goto(site.url)
        expect(page.locator("link[rel=stylesheet]")).to_have_attribute("href", re.compile("assets/newer"))
        page.goto(game)
        expect(page.locator(".fk-log")).to_contain_text("claim a carrot")


def test_a_shared_lesson_works_in_another_sites_frame_without_storage(visit, site, tmp_path):
    page = visit(f"{site.url}lessons/3/?seed=42", PHONE, locale="it", **ONLINE)
    page.click("[data-action=share]")
    link = f"{site.url}lessons/3/?lang=it&seed=42"
    expect(page.locator("[name=link]")).to_have_value(link)
    expect(page.locator(".fk-qr img")).to_have_attribute("src", qr_picture(link))
    assert_accessible(page)
    snippet = page.input_value("[name=embed]")
    (tmp_path / "index.html").write_text(f"<!doctype html><body>{snippet}", encoding="utf-8")

    with Host(tmp_path) as blog:
        outer = visit(blog.origin, PHONE, script=NO_STORAGE)
        frame = outer.frames[1]
        open_step(frame, "exercises")
        expect(frame.locator("html")).to_have_attribute("lang", "it")
        expect(frame.locator(".fk-menu")).to_be_hidden()
        assert frame.evaluate("document.documentElement.scrollWidth <= innerWidth")
        expect(frame.locator("#fk-bar .fk-notice")).to_contain_text("non riesce a salvare")
