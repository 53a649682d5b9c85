import asyncio
import inspect
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from flunkern_widgets.live.activities import base, seated

from .inside import Class


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Rooms keep time for their bots, so these tests run in an event loop."""
    if not inspect.iscoroutinefunction(test := pyfuncitem.obj):
        return None
    arguments = {name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}
    # A loop of its own thread: Playwright may hold this thread's.
    with ThreadPoolExecutor(1) as pool:
        pool.submit(lambda: asyncio.run(asyncio.wait_for(_closing(test(**arguments)), 60))).result()
    return True


async def _closing(test):
    try:
        await test
    finally:
        while Class.opened:
            Class.opened.pop().close()


@pytest.fixture
def path(tmp_path, monkeypatch):
    """Of the database. Bots move at once, and chance is seeded."""
    for name in ("random", "getrandbits"):
        monkeypatch.setattr(base.CHANCE, name, getattr(Random(name), name))
    monkeypatch.setitem(seated.PACES, "fast", (0, 0))
    return tmp_path / "classes.sqlite"
