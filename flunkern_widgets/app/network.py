"""How other devices find this one."""

import io
import re
import socket
from contextlib import suppress
from ipaddress import IPv4Address

import psutil
import segno

EVERYWHERE, LOOPBACK = "0.0.0.0", "127.0.0.1"
# Reserved for documentation, so only the default route leads there.
_FAR_AWAY = ("203.0.113.1", 9)
_VIRTUAL = re.compile(
    r"docker|br-|veth|virbr|vbox|vmnet|u?tun|tap|wg|tailscale|zt|bridge|.*(virtual|vmware)", re.I
)


def default_address() -> str | None:
    """This machine's end of its default route. Connecting a UDP socket sends nothing."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(_FAR_AWAY)
        return str(probe.getsockname()[0])
    return None


def lan_addresses() -> list[str]:
    """This machine's addresses, the likeliest for a phone first.

    Names count before the route, which a VPN takes over. On Windows they tell little: a virtual machine's
    adapter is just "Ethernet 2".
    """
    default = default_address()
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name, IPv4Address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    ]
    ranked = sorted(
        (bool(_VIRTUAL.match(name)), str(ip) != default, ip.is_link_local, not ip.is_private, str(ip))
        for name, ip in found
        if not ip.is_loopback
    )
    return [entry[-1] for entry in ranked]


class Reach:
    """Where other devices find the app: at a proxy, or at the addresses that it listens on."""

    def __init__(self, root: str, host: str, port: int, proxy: str | None) -> None:
        self.proxy, self._root, self._host, self._port = proxy, root, host, port
        self.hosts: list[str] = []
        """The likeliest first. There are none behind a proxy, or with no network."""
        self._chosen: str | None = None
        self.refresh()

    def refresh(self) -> None:
        """A laptop may move to a hotspot in mid-lesson."""
        if not self.proxy:
            self.hosts = lan_addresses() if self._host == EVERYWHERE else [self._host]

    def choose(self, host: str) -> None:
        """It counts for as long as the machine has this address."""
        self._chosen = host

    @property
    def host(self) -> str:
        hosts = self.hosts
        return self._chosen if self._chosen and self._chosen in hosts else next(iter(hosts), LOOPBACK)

    @property
    def others(self) -> list[str]:
        return [host for host in self.hosts if host != self.host]

    def home(self, host: str | None = None) -> str:
        return (self.proxy or f"http://{host or self.host}:{self._port}") + self._root


def qr_lines(url: str, encoding: str) -> str:
    """For a terminal, in colours of its own where it can show half blocks."""
    code, drawn = segno.make_qr(url, error="l"), io.StringIO()
    blocks = "▀".encode(encoding, errors="replace") != b"?"
    code.terminal(drawn, border=2, compact=blocks)
    lines = drawn.getvalue().splitlines()
    return "\n".join(f"\x1b[97;40m{line}\x1b[0m" if blocks else line for line in lines)
