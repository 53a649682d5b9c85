"""Rooms keep time for their bots, so whatever opens a class needs an event loop."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from .live.inside import Class


def run_in_loop(coroutine):
    """In a thread of its own, as Playwright may hold this thread's loop."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(lambda: asyncio.run(asyncio.wait_for(_closing(coroutine), 60))).result()


async def _closing(coroutine):
    try:
        return await coroutine
    finally:
        while Class.opened:
            Class.opened.pop().close()
