"""Long polling. A waiting client holds no thread and no connection: one query looks after them all."""

import asyncio
import time
from contextlib import suppress

from surebrief_storage import jobs
from surebrief_storage.database import Database
from surebrief_storage.errors import Unavailable

_SHORTEST_PAUSE = 0.02
# Polling takes at most a tenth of the time, however many wait.
_PAUSE_PER_QUERY_TIME = 9
_LONGEST_PAUSE = 1


class WaitingRoom:
    def __init__(self, db: Database) -> None:
        self.closing = False
        self._db = db
        self._waiters: dict[asyncio.Event, str] = {}
        self._poller: asyncio.Task[None] | None = None

    async def wait(self, job_id: str, seconds: float) -> None:
        """Return when the job has ended or gone, the time is up, or the server is closing."""
        ended = asyncio.Event()
        self._waiters[ended] = job_id
        if self._poller is None or self._poller.done():
            self._poller = asyncio.create_task(self._poll())
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(ended.wait(), seconds)
        finally:
            del self._waiters[ended]

    async def _poll(self) -> None:
        pause = _SHORTEST_PAUSE
        while self._waiters:
            await asyncio.sleep(pause)
            waiters, started = dict(self._waiters), time.monotonic()
            unfinished = set() if self.closing else set(waiters.values())
            with suppress(Unavailable):
                unfinished = await asyncio.to_thread(jobs.unfinished, self._db, list(unfinished))
            for ended, job_id in waiters.items():
                if job_id not in unfinished:
                    ended.set()
            pause = min(max(_SHORTEST_PAUSE, _PAUSE_PER_QUERY_TIME * (time.monotonic() - started)), _LONGEST_PAUSE)
