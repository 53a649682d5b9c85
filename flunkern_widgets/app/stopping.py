"""Every way in which a terminal asks the app to stop, so that the classes are closed properly."""

import asyncio
import ctypes
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# Windows: the console is closed, the user logs off, the computer shuts down.
_CONSOLE_ENDS = (2, 5, 6)
_WINDOWS_WAITS = 5


def console_handler(stop: Callable[[], object], stopped: threading.Event) -> Callable[[int], bool]:
    """Windows calls it on another thread, and ends the process as soon as it returns."""

    def handle(event: int) -> bool:
        if event in _CONSOLE_ENDS:
            stop()
            stopped.wait(_WINDOWS_WAITS)
        return event in _CONSOLE_ENDS

    return handle


@contextmanager
def stop_requests() -> Iterator[asyncio.Event]:
    """The event is set by Ctrl+C, Ctrl+Break, SIGTERM or a closed terminal. Clean up within the block."""
    asked, loop = asyncio.Event(), asyncio.get_running_loop()

    def stop(*_: object) -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(asked.set)

    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)
        # `nohup` means that the app is to outlive its terminal.
        if number and not (name == "SIGHUP" and signal.getsignal(number) is signal.SIG_IGN):
            signal.signal(number, stop)
    stopped = threading.Event()
    if sys.platform == "win32":
        handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(console_handler(stop, stopped))
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
    try:
        yield asked
    finally:
        stopped.set()
        if sys.platform == "win32":
            ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, False)
