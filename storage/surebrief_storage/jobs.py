"""A tenant's view of its jobs."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any

from sqlalchemy import BigInteger, Connection, Update, and_, bindparam, case, delete, select, update

from surebrief_storage import space
from surebrief_storage.database import Database, retire_if_stretched
from surebrief_storage.erasing import Which, remove_jobs
from surebrief_storage.names import checked_id, missing
from surebrief_storage.paging import PAGE_BYTES, Bulky, Page, Window, page_of
from surebrief_storage.schema import Now, Status, inputs, jobs, results, topics

_IDS_AT_ONCE = 5_000
_ANY_SIZE = 2**62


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
    topic_name: str | None = None
    summary_json: str | None = None

    @property
    def summary(self) -> Any:
        return self.summary_json and json.loads(self.summary_json)

    def columns(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _COLUMNS}


_COLUMNS = [each.name for each in fields(Job) if each.name in jobs.c]
_TOPIC_NAME = select(topics.c.name).where(topics.c.id == jobs.c.topic_id).scalar_subquery()
JOBS = select(*(jobs.c[name] for name in _COLUMNS), _TOPIC_NAME)
_IS_SHOWN = jobs.c.kind != "delivery"  # A tenant sees the delivery itself instead.
_IS_OWN = and_(jobs.c.id == bindparam("job"), jobs.c.tenant_id == bindparam("tenant"), _IS_SHOWN)
_SUMMARY = select(results.c.summary).where(results.c.job_id == jobs.c.id).scalar_subquery()
_GET = JOBS.add_columns(case((jobs.c.result_size <= bindparam("most", type_=BigInteger), _SUMMARY))).where(_IS_OWN)
_UNFINISHED = select(jobs.c.id).where(jobs.c.id.in_(bindparam("ids")), jobs.c.finished_at.is_(None))
_DROP_INPUT = delete(inputs).where(inputs.c.job_id == bindparam("job"))


def get(db: Database, tenant_id: int, job_id: str, light: bool = False) -> Job:
    """If `light`, raise Bulky instead of reading a summary of over PAGE_BYTES."""
    with db.read() as connection:
        row = connection.execute(_GET, {**_own(tenant_id, job_id), "most": PAGE_BYTES if light else _ANY_SIZE}).first()
        if row is None:
            raise missing("job")
        job = Job(*row)
        retire_if_stretched(connection, len(job.summary_json or ""))
    if job.status == "succeeded" and job.summary_json is None:
        raise Bulky
    return job


def page(
    db: Database, tenant_id: int, window: Window, status: Status | None = None, topic_id: str | None = None
) -> Page[Job]:
    wanted = {"status": status, "topic_id": topic_id}
    rows = JOBS.where(jobs.c.tenant_id == tenant_id, *(jobs.c[name] == each for name, each in wanted.items() if each))
    with db.read() as connection:
        return page_of(connection, rows.where(_IS_SHOWN), jobs.c.sequence, Job, window)


def unfinished(db: Database, job_ids: Sequence[str]) -> set[str]:
    """Those of the jobs that are still queued or running."""
    with db.read() as connection:
        return {
            job_id
            for start in range(0, len(job_ids), _IDS_AT_ONCE)
            for job_id in connection.scalars(_UNFINISHED, {"ids": job_ids[start : start + _IDS_AT_ONCE]})
        }


def ending(which: Which) -> Update:
    """A statement for `end`."""
    change = update(jobs).where(which, jobs.c.finished_at.is_(None)).values(finished_at=Now())
    return change.returning(jobs.c.id, jobs.c.tenant_id, jobs.c.input_size)


def end(connection: Connection, statement: Update, values: Mapping[str, Any], storing: int = 0) -> bool:
    """Call in a write transaction. The job's input goes, and `storing` bytes take its place. False if none matched."""
    job = connection.execute(statement, values).first()
    if job is None:
        return False
    space.take(connection, job.tenant_id, storing - job.input_size, space.SHARE_FOR_RESULTS)
    connection.execute(_DROP_INPUT, {"job": job.id})
    return True


def cancel(db: Database, tenant_id: int, job_id: str) -> None:
    """A job that has ended stays as it is."""
    values = {**_own(tenant_id, job_id), "status": "cancelled"}
    db.erase(lambda connection, _: end(connection, ending(_IS_OWN), values))


def erase(db: Database, tenant_id: int, job_id: str) -> None:
    which = and_(jobs.c.id == checked_id(job_id, "job"), jobs.c.tenant_id == tenant_id)
    if not db.erase(lambda connection, _: remove_jobs(connection, which)):
        raise missing("job")
    db.scrub()


def _own(tenant_id: int, job_id: str) -> dict[str, Any]:
    return {"tenant": tenant_id, "job": checked_id(job_id, "job")}
