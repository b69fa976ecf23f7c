"""A tenant's view of its jobs."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

from sqlalchemy import and_, bindparam, delete, select, update

from surebrief_storage.database import Database
from surebrief_storage.names import checked_id, missing
from surebrief_storage.paging import Page, page_of
from surebrief_storage.schema import Now, Status, inputs, jobs, results

_IDS_AT_ONCE = 5_000


@dataclass(frozen=True, slots=True)
class Job:
    id: str
    status: Status
    query: str | None
    recipe: str
    topic_id: str | None
    attempts: int
    created_at: float
    started_at: float | None = None
    finished_at: float | None = None
    error: str | None = None
    summary: dict[str, Any] | None = None

    def columns(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _COLUMNS}


_COLUMNS = [each.name for each in fields(Job) if each.name != "summary"]
JOBS = select(*(jobs.c[name] for name in _COLUMNS))
_IS_OWN = and_(jobs.c.id == bindparam("job"), jobs.c.tenant_id == bindparam("tenant"))
_GET = JOBS.add_columns(results.c.summary).outerjoin(results).where(_IS_OWN)
_UNFINISHED = select(jobs.c.id).where(jobs.c.id.in_(bindparam("ids")), jobs.c.finished_at.is_(None))


def get(db: Database, tenant_id: int, job_id: str) -> Job:
    with db.read() as connection:
        row = connection.execute(_GET, _own(tenant_id, job_id)).first()
    if row is None:
        raise missing("job")
    return Job(*row)


def page(
    db: Database, tenant_id: int, limit: int, cursor: int | None = None, status: Status | None = None
) -> Page[Job]:
    rows = JOBS.filter_by(tenant_id=tenant_id, **({"status": status} if status else {}))
    with db.read() as connection:
        return page_of(connection, rows, jobs.c.sequence, Job, limit, cursor)


def unfinished(db: Database, job_ids: Sequence[str]) -> set[str]:
    """Those of the jobs that are still queued or running."""
    with db.read() as connection:
        return {
            job_id
            for start in range(0, len(job_ids), _IDS_AT_ONCE)
            for job_id in connection.scalars(_UNFINISHED, {"ids": job_ids[start : start + _IDS_AT_ONCE]})
        }


def cancel(db: Database, tenant_id: int, job_id: str) -> Job:
    """A job that has ended stays as it is."""
    change = update(jobs).where(_IS_OWN, jobs.c.finished_at.is_(None)).values(status="cancelled", finished_at=Now())
    with db.write() as connection:
        if connection.execute(change, _own(tenant_id, job_id)).rowcount:
            connection.execute(delete(inputs).filter_by(job_id=job_id))
    return get(db, tenant_id, job_id)


def erase(db: Database, tenant_id: int, job_id: str) -> None:
    with db.write() as connection:
        if not connection.execute(delete(jobs).where(_IS_OWN), _own(tenant_id, job_id)).rowcount:
            raise missing("job")
    db.scrub()


def _own(tenant_id: int, job_id: str) -> dict[str, Any]:
    return {"tenant": tenant_id, "job": checked_id(job_id, "job")}
