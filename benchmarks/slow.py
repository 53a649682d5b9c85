"""A slow line and a slow device. Chromium's own throttling leaves out the site's Web Worker."""

import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

import psutil


@contextmanager
def slow_line(url: str, bits_a_second: float) -> Iterator[str]:
    """The same address behind a relay on loopback. All its connections share the rate towards the browser."""
    target, turn, free_at = urlsplit(url), threading.Lock(), 0.0

    def carry(source: socket.socket, sink: socket.socket, limited: bool) -> None:
        nonlocal free_at
        with suppress(OSError):
            while chunk := source.recv(16_384):
                if limited:
                    with turn:
                        # A little credit makes up for sleeps that last too long.
                        due = free_at = (
                            max(free_at, time.monotonic() - 0.005) + 8 * len(chunk) / bits_a_second
                        )
                    time.sleep(max(0, due - time.monotonic()))
                sink.sendall(chunk)
            sink.shutdown(socket.SHUT_WR)

    def accept(door: socket.socket) -> None:
        with suppress(OSError):
            while near := door.accept()[0]:
                far = socket.create_connection(("127.0.0.1", target.port))
                for way in ((near, far, False), (far, near, True)):
                    way[1].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    threading.Thread(target=carry, args=way, daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as door:
        threading.Thread(target=accept, args=(door,), daemon=True).start()
        yield target._replace(netloc=f"127.0.0.1:{door.getsockname()[1]}").geturl()


@contextmanager
def slow_pages(times: int) -> Iterator[None]:
    """Our own browser's page processes run for 4 ms in every `times` that."""
    done = threading.Event()

    def renderers() -> Iterator[psutil.Process]:
        for child in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                if "--type=renderer" in " ".join(child.cmdline()):
                    yield child

    def look() -> None:
        while not done.wait(0.1):
            found[:] = list(renderers())

    def pulse() -> None:
        while not done.wait(0.004):
            stopped = list(found)
            for action, pause in (("suspend", 0.004 * (times - 1)), ("resume", 0)):
                for process in stopped:
                    with suppress(psutil.Error):
                        getattr(process, action)()
                time.sleep(pause)

    found = list(renderers())
    threads = [threading.Thread(target=job) for job in (look, pulse)]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        done.set()
        for thread in threads:
            thread.join()
