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

_CHECK_SECONDS = 0.1
_LEAST_LIFE_SECONDS = 2  # paces the restarts of a worker that cannot start
# Workers that each start a thread per core slow one another fivefold.
_ONE_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1")
# Lets glibc keep one job's arrays for the next, instead of returning them and faulting them in again.
_KEEP_MEMORY = {"MALLOC_TRIM_THRESHOLD_": str(64 << 20), "MALLOC_MMAP_THRESHOLD_": str(16 << 20)}

log = logging.getLogger(__name__)


class _Worker:
    """A new interpreter, not a fork: it inherits no connection and no lock."""

    def __init__(self) -> None:
        self.name = f"{secrets.token_hex(6)}@{socket.gethostname()}"
        self.started = time.monotonic()
        self.released = False
        command = [sys.executable, "-P", "-m", "surebrief_workers", self.name]
        # The worker drains when this pipe closes, which also happens if the supervisor is killed.
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, env={**_KEEP_MEMORY, **os.environ, **_ONE_THREAD}
        )

    def ask_to_stop(self) -> None:
        if self.process.stdin:
            self.process.stdin.close()


def supervise_until(stop: threading.Event, db: Database, waker: Waker, count: int) -> None:
    """Replace workers that die. Once stopped, wait for each to finish the job that it has."""
    workers = [_Worker() for _ in range(count)]
    while not stop.wait(_CHECK_SECONDS):
        for place, worker in enumerate(workers):
            if worker.process.poll() is None:
                continue
            if not worker.released:
                log.warning("Worker %d ended with status %d.", worker.process.pid, worker.process.returncode)
                _release(db, worker)
                waker.top_up()
            if time.monotonic() - worker.started > _LEAST_LIFE_SECONDS:
                worker.ask_to_stop()
                with suppress(OSError):  # Out of memory or processes: try again at the next check.
                    workers[place] = _Worker()
    for worker in workers:
        worker.ask_to_stop()
    log.info("Stopping. Running jobs will finish first.")
    for worker in workers:
        worker.process.wait()
        _release(db, worker)


def _release(db: Database, worker: _Worker) -> None:
    worker.released = True
    # In an outage, the job's lease runs out instead.
    with suppress(Unavailable):
        queue.release(db, worker.name, timed_out=worker.process.returncode == -signal.SIGALRM)
