"""How other devices find this one."""

import io
import re
import socket
from ipaddress import IPv4Address

import psutil
import segno

EVERYWHERE = "0.0.0.0"
_VIRTUAL = re.compile(
    r"docker|br-|veth|virbr|vbox|vmnet|u?tun|tap|wg|tailscale|zt|bridge|.*(virtual|vmware)", re.I
)


def lan_addresses() -> list[str]:
    """This machine's addresses, the likeliest for a phone first."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name, IPv4Address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    ]
    ranked = sorted(
        (bool(_VIRTUAL.match(name)), ip.is_link_local, not ip.is_private, ip.packed[0] != 192, str(ip))
        for name, ip in found
        if not ip.is_loopback
    )
    return [entry[-1] for entry in ranked]


def qr_picture(url: str) -> str:
    """An SVG as a data address. Dark on white in any theme, since some cameras read nothing else."""
    return str(segno.make_qr(url, error="m").svg_data_uri(light="#fff", border=3, omitsize=True))


def qr_lines(url: str, encoding: str) -> str:
    """For a terminal, in colours of its own where it can show half blocks."""
    code, drawn = segno.make_qr(url, error="l"), io.StringIO()
    blocks = "▀".encode(encoding, errors="replace") != b"?"
    code.terminal(drawn, border=2, compact=blocks)
    lines = drawn.getvalue().splitlines()
    return "\n".join(f"\x1b[97;40m{line}\x1b[0m" if blocks else line for line in lines)
