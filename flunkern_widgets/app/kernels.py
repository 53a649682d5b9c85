"""One kernel for each open page, and no more than the machine should carry."""

import asyncio
import time
import uuid
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Literal
from weakref import WeakValueDictionary

from jupyter_core.utils import ensure_async
from jupyter_server.services.kernels.kernelmanager import MappingKernelManager
from tornado.web import HTTPError

MAX_KERNELS = 40
# Seconds. A game outlives its kernel, so ending one costs its player only a reconnect.
SWEEP_EVERY, ORPHAN_AFTER, IDLE_AFTER = 5, 45, 3600
_CLASS_LASTS = 90


class Full(Exception):
    """Every kernel is in use."""


@dataclass
class Place:
    """A page's right to a kernel. It stands in for the kernel manager while Voilà renders the page."""

    manager: MappingKernelManager
    env: dict[str, str] = field(default_factory=dict)
    kernel_id: str = field(default_factory=lambda: str(uuid.uuid4()))
    """Chosen ahead, so that the page can be told before the kernel is up."""
    loading: bool = True
    connected: bool = False
    """Whether its page ever has."""
    died: bool = False
    heard: asyncio.Event = field(default_factory=asyncio.Event)
    """Its page first speaks when it has drawn its first screen."""
    seen: float = 0

    async def start_kernel(self, *, env: dict[str, str], **options: Any) -> str:
        await self.manager.start_kernel(kernel_id=self.kernel_id, env=env | self.env, **options)
        self.manager.get_kernel(self.kernel_id).add_restart_callback(self._restarted)
        return self.kernel_id

    def _restarted(self) -> None:
        """Jupyter replaces a kernel that dies, but the new one has not run the notebook."""
        self.died = True

    @property
    def running(self) -> bool:
        return not self.died and self.kernel_id in self.manager

    def get_kernel(self, kernel_id: str) -> object:
        return self.manager.get_kernel(kernel_id)


class Kernels:
    def __init__(self, manager: MappingKernelManager, limit: int) -> None:
        self._manager, self._limit = manager, limit
        self._places: dict[str, Place] = {}
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._sweeper: asyncio.Task[None] | None = None
        self._class_until = 0.0

    @asynccontextmanager
    async def place(self, page: str) -> AsyncIterator[Place]:
        """Held while a page loads. Loads of one page queue up, and each ends the kernel of the one before."""
        self._sweeper = self._sweeper or asyncio.create_task(self._sweep())
        async with self._turns.setdefault(page, asyncio.Lock()):
            self._forget_ended()
            earlier = self._places.get(page)
            if not earlier and len(self._places) >= self._limit:
                raise Full
            place = self._places[page] = Place(self._manager)
            try:
                if earlier:
                    await self.end(earlier)
                yield place
            except BaseException:
                await self.end(place)
                raise
            finally:
                place.loading, place.seen = False, time.monotonic()

    def note_class(self) -> None:
        self._class_until = time.monotonic() + _CLASS_LASTS

    def hear_from(self, page: str, kernel_id: str) -> Literal["alive", "taken", "gone"]:
        """A page says that it is still open, and learns what has become of its kernel."""
        place = self._places.get(page)
        if place and place.kernel_id != kernel_id:
            return "taken"
        if not place or not (place.loading or place.running):
            return "gone"
        place.seen = time.monotonic()
        place.heard.set()
        if place.seen < self._class_until and place.running:
            # The class leaves the teacher's kernel idle, and Binder ends an idle one.
            self._manager.get_kernel(kernel_id).last_activity = datetime.now(UTC)  # type: ignore[attr-defined]
        return "alive"

    async def end(self, place: Place) -> None:
        kernel_id = place.kernel_id
        # The page's own goodbye may be ending it at this moment.
        if kernel_id in self._manager and not self._manager.get_kernel(kernel_id).shutting_down:
            with suppress(HTTPError, KeyError):
                await ensure_async(self._manager.shutdown_kernel(kernel_id, now=True))

    async def end_all(self) -> None:
        while True:
            # A kernel that its page is ending at this moment makes Jupyter give up on the others.
            with suppress(HTTPError, KeyError):
                return await ensure_async(self._manager.shutdown_all(now=True))

    def _forget_ended(self) -> None:
        for page, place in list(self._places.items()):
            if not place.loading and place.kernel_id not in self._manager:
                del self._places[page]

    def _abandoned(self, place: Place) -> bool:
        if place.loading or place.kernel_id not in self._manager:
            return False
        model = self._manager.kernel_model(place.kernel_id)
        if model["connections"]:
            place.seen, place.connected = time.monotonic(), True
        elif not place.connected and any(other.loading for other in self._places.values()):
            # A browser opens six connections to a server. While loading tabs hold them, this one has none.
            place.seen = time.monotonic()
        active = datetime.fromisoformat(model["last_activity"]).timestamp()
        return time.monotonic() - place.seen > ORPHAN_AFTER or time.time() - active > IDLE_AFTER

    async def _sweep(self) -> None:
        """Phones and crashed tabs leave without a goodbye."""
        while True:
            await asyncio.sleep(SWEEP_EVERY)
            abandoned = [place for place in self._places.values() if self._abandoned(place)]
            await asyncio.gather(*map(self.end, abandoned), return_exceptions=True)
            self._forget_ended()
