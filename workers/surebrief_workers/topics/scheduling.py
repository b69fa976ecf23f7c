"""Turning due deliveries and schedules into jobs. Any number of hosts may do this at once."""

import logging
from contextlib import suppress
from functools import partial

from surebrief import InputError
from surebrief_storage import deliveries, due, schedules, schema
from surebrief_storage.database import Database
from surebrief_storage.errors import NotFound, Throttled
from surebrief_workers.topics.timetable import next_run

_DAY = 86_400

log = logging.getLogger(__name__)


def queue_due(db: Database) -> int:
    """Returns how many jobs it queued. What a tenant's limits hold back stays due."""
    queued = 0
    kinds = (
        (schema.deliveries, deliveries.queue_attempt),
        (schema.schedules, partial(schedules.queue_run, next_run=_next_run)),
    )
    for table, queue in kinds:
        for rows in due.by_tenant(db, table):
            with suppress(Throttled, NotFound):
                for row in rows:
                    queued += queue(db, row)
    return queued


def _next_run(timetable: str, time_zone: str, now: float) -> float:
    """A schedule that this host cannot read must not hold up the others."""
    try:
        return next_run(timetable, time_zone, now)
    except InputError as error:
        log.error("A schedule will next run in a day. %s", error)
        return now + _DAY
