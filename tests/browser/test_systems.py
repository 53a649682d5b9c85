"""Windows, macOS and a laptop that changes its network: each condition is brought about here."""

import json
import re
import shutil
import socket
from contextlib import ExitStack

from playwright.sync_api import expect

from . import as_if, servers
from .playing import assert_accessible


def app_as_if(folder, conditions, *flags):
    shutil.copy(as_if.__file__, folder)
    return servers.Server(folder, "as_if", conditions, *flags)


def play_a_card(page):
    page.get_by_role("button", name="Pause").click()
    page.click("[data-card=bomb]")
    page.click('[data-move="play bomb as carrot"]')
    expect(page.locator(".fk-log li")).to_have_count(1)


def test_a_game_is_played_on_windows_beside_two_hundred_phones(visit, tmp_path):
    with app_as_if(tmp_path, "registry,only_select,no_ipc") as app, ExitStack() as phones:
        for _ in range(3 * 200):
            line = phones.enter_context(socket.create_connection(("127.0.0.1", app.port), 20))
            line.sendall(b"HEAD /nowhere HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
            assert line.recv(9) == b"HTTP/1.1 "
        page = visit(f"{app.url}play?players=4")
        play_a_card(page)
        assert page.evaluate("[...document.images].every((image) => image.naturalWidth)")
    assert app.log.splitlines()[1:] == ["Press Ctrl+C to stop it."], app.log


def test_a_long_temporary_folder_brings_no_warning(visit, tmp_path):
    with app_as_if(tmp_path, "long_temporary_folder") as app:
        play_a_card(visit(f"{app.url}play?players=4"))
    assert app.log.splitlines()[1:] == ["Press Ctrl+C to stop it."], app.log


def test_the_qr_code_follows_the_network_and_offers_the_other_addresses(visit, tmp_path):
    def connect(adapters):
        (tmp_path / "next.json").write_text(json.dumps(adapters), encoding="ascii")
        (tmp_path / "next.json").replace(tmp_path / "network.json")

    def expect_invitation_to(host):
        expect(link).to_have_attribute("href", re.compile(f"http://{host}:{app.port}/join/"))

    connect({"Ethernet 2": "192.168.56.1", "WLAN": "10.4.0.7"})
    with app_as_if(tmp_path, "changing_network", "--lan") as app:
        teacher = visit(f"{app.url}teach?key={app.key}")
        teacher.click("[data-action=create]")
        link, picture = teacher.locator(".fk-invitation a"), teacher.locator(".fk-invitation img")
        expect_invitation_to("10.4.0.7")
        first = picture.get_attribute("src")

        teacher.click(".fk-other-addresses summary")
        assert_accessible(teacher)
        teacher.get_by_role("button", name="192.168.56.1").click()
        expect_invitation_to("192.168.56.1")
        assert picture.get_attribute("src") != first

        connect({})
        expect(teacher.locator(".fk-invitation")).to_contain_text("on no network")
        connect({"Ethernet 2": "192.168.99.1", "WLAN": "172.20.10.2"})
        expect_invitation_to("172.20.10.2")

        teacher.goto(f"{app.url}phone")
        expect(teacher.locator(".fk-phone details code")).to_have_text(
            [f"http://{host}:{app.port}/companion?key={app.key}" for host in ("172.20.10.2", "192.168.99.1")]
        )
    moved = app.log.partition("The network has changed")[2]
    assert "172.20.10.2" in moved
    assert app.key not in moved
