import asyncio
import inspect
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import settings

from .live.inside import Class

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_environment(monkeypatch, tmp_path):
    monkeypatch.setenv("FLUNKERN_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Rooms keep time for their bots, so a test that is `async` runs in an event loop."""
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
