"""Listening and waiting on sockets, where Linux, macOS and Windows differ."""

import asyncio
import errno
import select
import selectors
import socket
import sys
import time
from contextlib import suppress

from tornado.netutil import bind_sockets

from ..live.limits import SOCKETS
from .network import EVERYWHERE, LOOPBACK

_PORTS_TO_TRY = 50
# Windows keeps whole ranges of ports for Hyper-V.
_RESERVED_PORT = 10013
_SELECT_AT_ONCE = 512
# Seconds.
_KNOCK, _LONGEST_WAIT, _POLL_EVERY = 0.2, 0.5, 0.005


def _answers(host: str, port: int) -> bool:
    with suppress(OSError), socket.create_connection((host, port), _KNOCK):
        return True
    return False


def _bind(port: int, host: str) -> list[socket.socket]:
    # Windows and macOS let a server on every address share its port with one on a single address.
    if port and _answers(LOOPBACK if host == EVERYWHERE else host, port):
        raise OSError(errno.EADDRINUSE, "Address already in use")
    return bind_sockets(port, host)


def listen(port: int, host: str, or_next: bool) -> list[socket.socket]:
    """Sockets on this port, or on the next free one."""
    for candidate in range(port, min(port + _PORTS_TO_TRY, 65535)) if or_next else ():
        try:
            return _bind(candidate, host)
        except OSError as error:
            if error.errno != errno.EADDRINUSE and getattr(error, "winerror", None) != _RESERVED_PORT:
                raise
    return _bind(port, host)


class _SelectInBatches(selectors.SelectSelector):
    """Windows has only `select`, which takes 512 sockets. A phone holds three."""

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        # Ctrl+C does not interrupt `select` there.
        wait = _LONGEST_WAIT if timeout is None else min(max(timeout, 0), _LONGEST_WAIT)
        if len(self.get_map()) <= _SELECT_AT_ONCE:
            return super().select(wait)
        keys, ready = list(self.get_map().values()), []
        for start in range(0, len(keys), _SELECT_AT_ONCE):
            ready += _ready(keys[start : start + _SELECT_AT_ONCE])
        if not ready:
            time.sleep(min(wait, _POLL_EVERY))
        return ready


def _ready(keys: list[selectors.SelectorKey]) -> list[tuple[selectors.SelectorKey, int]]:
    read, write = selectors.EVENT_READ, selectors.EVENT_WRITE
    readers, writers = ([key.fd for key in keys if key.events & event] for event in (read, write))
    readable, writable, failed = map(set, select.select(readers, writers, writers, 0))
    writable |= failed
    events = ((key, read * (key.fd in readable) | write * (key.fd in writable)) for key in keys)
    return [(key, event) for key, event in events if event]


def event_loop() -> asyncio.AbstractEventLoop:
    """One that carries as many phones as a class's limits allow."""
    if sys.platform != "win32":
        import resource

        # Each socket is an open file, and macOS starts a program with 256.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 4 * SOCKETS)), hard))
    only_select = selectors.DefaultSelector.__name__ == "SelectSelector"
    return asyncio.SelectorEventLoop(_SelectInBatches() if only_select else None)
