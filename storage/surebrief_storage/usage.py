"""Figures for the operator."""

from dataclasses import dataclass
from typing import get_args

from sqlalchemy import func, select

from surebrief_storage.database import Database
from surebrief_storage.schema import IS_QUEUED, IS_RUNNING, Now, Status, jobs, space, tenants, topics

RECENT_SECONDS = 300


@dataclass(frozen=True, slots=True)
class Usage:
    """The submissions are for all time. The rest covers the jobs that are still kept."""

    submitted_jobs: int
    submitted_characters: int
    jobs: dict[str, int]
    run_seconds: float
    topics: int
    stored_bytes: int


@dataclass(frozen=True, slots=True)
class Load:
    """All tenants together."""

    submitted: int
    queued: int
    running: int
    longest_wait: float
    recently_ended: dict[str, int]


def of_tenant(db: Database, tenant_id: int) -> Usage:
    totals = select(tenants.c.submitted_jobs, tenants.c.submitted_characters, space.c.used).join(space)
    by_status = select(jobs.c.status, func.count(), func.sum(jobs.c.finished_at - jobs.c.started_at))
    with db.read() as connection:
        submitted, characters, stored = connection.execute(totals.where(tenants.c.id == tenant_id)).one()
        rows = connection.execute(by_status.filter_by(tenant_id=tenant_id).group_by(jobs.c.status)).all()
        topic_count = connection.execute(select(func.count()).where(topics.c.tenant_id == tenant_id)).scalar_one()
    counts = dict.fromkeys(get_args(Status), 0) | {status: count for status, count, _ in rows}
    run_seconds = round(sum(seconds or 0 for *_, seconds in rows), 3)
    return Usage(submitted, characters, counts, run_seconds, topic_count, stored)


def load(db: Database) -> Load:
    recent = (jobs.c.tenant_id.in_(select(tenants.c.id)), jobs.c.finished_at > Now() - RECENT_SECONDS)
    with db.read() as connection:
        submitted = connection.scalar(select(func.sum(tenants.c.submitted_jobs)))
        waiting = select(func.count(), Now() - func.min(jobs.c.created_at)).where(IS_QUEUED)
        queued, longest_wait = connection.execute(waiting).one()
        running = connection.execute(select(func.count()).where(IS_RUNNING)).scalar_one()
        rows = connection.execute(select(jobs.c.status, func.count()).where(*recent).group_by(jobs.c.status))
        ended = dict.fromkeys(("succeeded", "failed", "cancelled"), 0) | dict(rows.all())
    return Load(int(submitted or 0), queued, running, longest_wait or 0, ended)
