"""Housekeeping that every API and worker process does. It is idempotent, so there is no leader."""

import logging
import threading
import time

from surebrief_storage import erasing, queue
from surebrief_storage.database import Database
from surebrief_storage.errors import Unavailable
from surebrief_workers.broker import Waker
from surebrief_workers.topics.scheduling import queue_due

_SWEEP_SECONDS = 1
_BUSY_SECONDS = 0.05  # after a sweep that queued jobs, since more may be due
_SCRUB_SECONDS = 5
_PURGE_SECONDS = 60

log = logging.getLogger(__name__)


def sweep_until(stop: threading.Event, db: Database, waker: Waker, lease_seconds: float) -> None:
    """Queue what is due, requeue jobs whose lease ran out, replace lost tokens, and erase old jobs and deleted text."""
    next_purge, next_scrub, healthy = 0.0, 0.0, True
    while not stop.is_set():
        queued = 0
        try:
            queue.release_expired(db, grace_seconds=lease_seconds / 2)
            if queue.has_claimable(db) or not waker.reachable:
                waker.top_up()
            if time.monotonic() >= next_purge and not erasing.purge(db):
                next_purge = time.monotonic() + _PURGE_SECONDS
            if time.monotonic() >= next_scrub:
                db.scrub()
                next_scrub = time.monotonic() + _SCRUB_SECONDS
            # Last, since it fails on a full disk, and what comes before makes room.
            if queued := queue_due(db):
                waker.wake(queued)
            healthy = True
        except Unavailable as error:
            if healthy:
                log.warning("%s", error)
            healthy = False
        except Exception:
            log.exception("A sweep failed.")
        stop.wait(_BUSY_SECONDS if queued else _SWEEP_SECONDS)
