"""Keeping a number of worker processes alive."""

import logging
import os
import secrets
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import suppress

from surebrief_storage import queue
from surebrief_storage.database import Database
from surebrief_storage.errors import Unavailable
from surebrief_workers.broker import Waker
from surebrief_workers.seats import new_seats

_CHECK_SECONDS = 0.1
_LEAST_LIFE_SECONDS = 2  # paces the restarts of a worker that cannot start
_SETTLED_SECONDS = 20  # A worker that has lived this long did start.
# Workers that each start a thread per core slow one another fivefold.
_ONE_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1")
# Lets glibc keep one job's arrays for the next, instead of returning them and faulting them in again.
_KEEP_MEMORY = {"MALLOC_TRIM_THRESHOLD_": str(64 << 20), "MALLOC_MMAP_THRESHOLD_": str(16 << 20)}

log = logging.getLogger(__name__)


class _Worker:
    """A new interpreter, not a fork: it inherits no connection and no lock."""

    def __init__(self, seats: int, place: int, earlier_failures: int = 0) -> None:
        self.name = f"{secrets.token_hex(6)}@{socket.gethostname()}"
        self.released = False
        self._started = time.monotonic()
        self._earlier_failures = earlier_failures
        command = [sys.executable, "-P", "-m", "surebrief_workers", self.name, str(seats), str(place)]
        # The worker drains when this pipe closes, which also happens if the supervisor is killed.
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, pass_fds=[seats], env={**_KEEP_MEMORY, **os.environ, **_ONE_THREAD}
        )

    @property
    def age(self) -> float:
        return time.monotonic() - self._started

    @property
    def failures(self) -> int:
        """Starts in a row that ended in an error. A job ends its worker by a signal, or with status 0."""
        if self.age > _SETTLED_SECONDS:
            return 0
        return self._earlier_failures + ((self.process.returncode or 0) > 0)

    def ask_to_stop(self) -> None:
        if self.process.stdin:
            self.process.stdin.close()


class Supervisor:
    """`count` is the workers that one tenant may use. One more is kept for the others."""

    def __init__(self, db: Database, waker: Waker, count: int) -> None:
        self.count = count
        self._db, self._waker = db, waker
        self._workers: list[_Worker] = []

    def check_workers(self) -> None:
        if self._workers and all(worker.failures > 1 for worker in self._workers):
            raise Unavailable("The workers keep failing to start. The log has the cause.")

    def run_until(self, stop: threading.Event) -> None:
        """Replace workers that die. Once stopped, wait for each to finish the job that it has."""
        places = range(self.count and self.count + 1)
        seats = new_seats(len(places))
        self._workers = [_Worker(seats, place) for place in places]
        while not stop.wait(_CHECK_SECONDS):
            for place, worker in enumerate(self._workers):
                if worker.process.poll() is None:
                    continue
                if not worker.released:
                    log.warning("Worker %d ended with status %d.", worker.process.pid, worker.process.returncode)
                    self._release(worker)
                    self._waker.top_up()
                if worker.age > _LEAST_LIFE_SECONDS:
                    worker.ask_to_stop()
                    with suppress(OSError):  # Out of memory or processes: try again at the next check.
                        self._workers[place] = _Worker(seats, place, worker.failures)
        for worker in self._workers:
            worker.ask_to_stop()
        log.info("Stopping. Running jobs will finish first.")
        for worker in self._workers:
            worker.process.wait()
            self._release(worker)
        os.close(seats)

    def _release(self, worker: _Worker) -> None:
        worker.released = True
        # In an outage, the job's lease runs out instead.
        with suppress(Unavailable):
            queue.release(self._db, worker.name, timed_out=worker.process.returncode == -signal.SIGALRM)
