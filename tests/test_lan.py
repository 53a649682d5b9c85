"""Where `--lan` listens and what it prints. The sockets are stand-ins, so nothing leaves loopback."""

import os
import socket
import stat
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from flunkern_widgets.app import launch, network, server, sockets
from flunkern_widgets.app.command import main
from flunkern_widgets.app.shared import data_folder


@pytest.fixture
def start(monkeypatch, capsys):
    def run(*flags, route=None, **interfaces):
        seen = SimpleNamespace(opened=[], hosts=[])
        entries = {
            name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in interfaces.items()
        }
        monkeypatch.setattr(network.psutil, "net_if_addrs", lambda: entries)
        monkeypatch.setattr(
            network.psutil, "net_if_stats", lambda: dict.fromkeys(entries, SimpleNamespace(isup=True))
        )
        monkeypatch.setattr(network, "default_address", lambda: interfaces.get(route))
        bound = [SimpleNamespace(getsockname=lambda: ("", 8866))]
        monkeypatch.setattr(sockets, "_bind", lambda _, host: seen.hosts.append(host) or bound)
        monkeypatch.setattr(launch, "open_browser", seen.opened.append)

        async def serve(self, _sockets, ready):
            seen.key = self._key
            ready()

        monkeypatch.setattr(server.Server, "serve", serve)
        # On a thread of its own, as Playwright may hold this one's event loop.
        with ThreadPoolExecutor(1) as pool:
            seen.status = pool.submit(main, list(flags)).result()
        seen.said = "".join(capsys.readouterr())
        return seen

    return run


def test_without_the_flag_only_this_machine_gets_in(start):
    seen = start(wlan0="192.168.1.20")
    assert (seen.hosts, seen.key, seen.opened) == (["127.0.0.1"], None, ["http://127.0.0.1:8866/"])


def test_the_wifi_address_is_shown_with_a_key_that_lasts(start):
    seen = start("--lan", lo="127.0.0.1", docker0="172.17.0.1", wlan0="10.0.0.7")
    assert seen.hosts == ["0.0.0.0"]
    assert f"http://10.0.0.7:8866/companion?key={seen.key.secret}" in seen.said
    assert "172.17.0.1" in seen.said
    assert "█" in seen.said
    assert os.name != "posix" or stat.S_IMODE((data_folder() / "key").stat().st_mode) == 0o600
    assert start("--lan", wlan0="10.0.0.7").key.secret == seen.key.secret
    assert start("--lan", "--new-key", wlan0="10.0.0.7").key.secret != seen.key.secret


@pytest.mark.parametrize(
    ("route", "interfaces"),
    [
        ("WLAN", {"Ethernet 2": "192.168.56.1", "WLAN": "10.4.0.7"}),
        ("en0", {"en0": "10.4.0.7", "en5": "10.1.0.1", "vboxnet0": "192.168.56.1"}),
        ("utun4", {"utun4": "10.0.0.2", "en0": "10.4.0.7"}),
        (None, {"vboxnet0": "192.168.56.1", "eth0": "169.254.3.3", "wlan0": "10.4.0.7"}),
    ],
)
def test_the_code_is_for_the_default_route_unless_that_is_a_vpn(start, route, interfaces):
    said = start("--lan", route=route, **interfaces).said
    assert "http://10.4.0.7:8866/companion" in said
    assert all(address in said for address in interfaces.values())


def test_a_port_is_not_shared_with_a_server_on_loopback(monkeypatch):
    """Windows and macOS would allow it, as the stand-in does."""
    monkeypatch.setattr(sockets, "bind_sockets", lambda port, _: [port])
    with socket.create_server((network.LOOPBACK, 0)) as running:
        taken = running.getsockname()[1]
        assert sockets.listen(taken, network.EVERYWHERE, or_next=True)[0] > taken
        with pytest.raises(OSError, match="in use"):
            sockets.listen(taken, network.EVERYWHERE, or_next=False)


def test_the_browser_is_opened_with_a_ticket_that_works_once(start):
    seen = start("--lan", wlan0="10.0.0.7")
    ticket = seen.opened[0].partition("?key=")[2]
    assert ticket != seen.key.secret
    assert [seen.key.opens(ticket), seen.key.opens(ticket)] == [True, False]


def test_no_network_is_said_plainly(start):
    seen = start("--lan", lo="127.0.0.1")
    assert seen.opened[0].startswith("http://127.0.0.1:8866/?key=")
    assert "on no network" in seen.said


def test_behind_a_proxy_it_stays_on_loopback_and_needs_the_key(start):
    seen = start("--public-url", "HTTPS://School.example:443/maths")
    assert seen.hosts == ["127.0.0.1"]
    assert f"https://school.example/maths/?key={seen.key.secret}" in seen.said
