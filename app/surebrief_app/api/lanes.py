"""One tenant's share of an API process: four light requests at a time, and one heavy. The rest wait their turn.

That bounds the memory, threads and database connections that it can hold, whatever it sends.
"""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from fastapi.concurrency import run_in_threadpool

from surebrief_storage.errors import Throttled
from surebrief_storage.paging import Bulky

LIGHT_BYTES = 500_000  # of a body
_LIGHT_AT_ONCE = 4
_MOST_WAITING_BYTES = 64_000_000
_HEAVY_WAITING_BYTES = 1_000_000  # The rest of a heavy body waits in the client.

Result = TypeVar("Result")


class Lanes:
    def __init__(self) -> None:
        self.light, self.heavy = asyncio.Semaphore(_LIGHT_AT_ONCE), asyncio.Semaphore(1)
        self.waiting_bytes = 0


class Turn:
    """One request's place. It holds one lane at most, so no two requests can wait for each other."""

    def __init__(self, lanes: Lanes) -> None:
        self._lanes = lanes
        self._held: asyncio.Semaphore | None = None
        self._bytes = 0

    def hold_bytes(self, count: int) -> None:
        """Raises Throttled if the tenant's open requests already hold too many."""
        more = max(min(count, _HEAVY_WAITING_BYTES) - self._bytes, 0)
        if self._lanes.waiting_bytes + more > _MOST_WAITING_BYTES:
            raise Throttled("Too many requests at once. Wait for some to be answered.", 1)
        self._lanes.waiting_bytes += more
        self._bytes += more

    async def enter(self, heavy: bool = False) -> None:
        """A request that is in the heavy lane stays there."""
        lane = self._lanes.heavy if heavy else self._lanes.light
        if self._held not in (lane, self._lanes.heavy):
            if heavy and self._bytes:
                self.hold_bytes(_HEAVY_WAITING_BYTES)
            self.step_out()
            await lane.acquire()
            self._held = lane

    async def read(self, fetch: Callable[[bool], Result]) -> Result:
        """`fetch(light)` runs in a thread. If it finds too much, it runs again in the heavy lane."""
        await self.enter()
        try:
            return await run_in_threadpool(fetch, True)
        except Bulky:
            await self.enter(heavy=True)
        return await run_in_threadpool(fetch, False)

    def step_out(self) -> None:
        if self._held:
            self._held.release()
            self._held = None

    def end(self) -> None:
        self.step_out()
        self._lanes.waiting_bytes -= self._bytes
