"""Accepting work within a tenant's limits."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Update, bindparam, func, insert, select, update

from surebrief_storage import space
from surebrief_storage.database import Database
from surebrief_storage.errors import Conflict, Throttled, TooLarge
from surebrief_storage.jobs import JOBS, Job
from surebrief_storage.names import digest, missing, new_id
from surebrief_storage.paging import Rows
from surebrief_storage.schema import IS_QUEUED, Kind, Now, encode, inputs, jobs, tenants, topics

_QUERY_SHOWN = 200
_QUEUE_RETRY_SECONDS = 5

_IS_TENANT = tenants.c.id == bindparam("tenant")
_TENANT = select(tenants, Now().label("now")).where(_IS_TENANT)
_LOCK_TENANT = _TENANT.with_for_update(key_share=True)
_UPDATE_TENANT = update(tenants).where(_IS_TENANT)
_INSERT_JOB, _INSERT_INPUT = insert(jobs), insert(inputs)
_COUNT_QUEUED = select(func.count()).where(jobs.c.tenant_id == bindparam("tenant"), IS_QUEUED)


@dataclass(frozen=True, slots=True)
class Idempotency:
    """The client's key, and the request that came with it."""

    key: str
    request: Any

    @classmethod
    def of(cls, key: str | None, request: Any) -> "Idempotency | None":
        return None if key is None else cls(key, request)


def submit(
    db: Database,
    tenant_id: int,
    requests: Sequence[Mapping[str, Any]],
    idempotency: Idempotency | None = None,
    topic_id: str | None = None,
    kind: Kind = "summary",
    if_also: Update | None = None,
) -> list[Job]:
    """Queue a job for each set of checked `summarize` arguments, or for none. A topic supplies its own documents.

    `if_also` is run in the same transaction, with the `job_id`. If it changes no row, nothing is queued.
    """
    shared = {"tenant_id": tenant_id, "topic_id": topic_id, "kind": kind}
    if idempotency:
        shared["idempotency_key"] = digest(idempotency.key)
        shared["request_digest"] = digest(json.dumps([topic_id, idempotency.request], sort_keys=True))
    stored, characters = [*map(encode, requests)], sum(map(_characters, requests))
    size = sum(space.ROW_BYTES + len(each) for each in stored)
    with db.write(size) as connection:
        tenant = lock_tenant(connection, tenant_id)
        if idempotency and (earlier := _earlier_jobs(connection, shared)):
            if len(earlier) < len(requests):
                raise Conflict("This Idempotency-Key was used for a batch, some of whose jobs are gone.")
            return earlier
        topic_name = topic_id and _hold_topic(connection, tenant_id, topic_id)
        _check_queue(connection, tenant, len(requests))
        _charge(connection, tenant, len(requests), characters)
        accepted = [
            Job(new_id(), "queued", _shown_query(each), each["recipe"], topic_id, 0, tenant.now, topic_name=topic_name)
            for each in requests
        ]
        if if_also is not None and not connection.execute(if_also.values(job_id=accepted[0].id)).rowcount:
            connection.rollback()
            return []
        space.take(connection, tenant_id, size)
        rows = [
            {**job.columns(), **shared, "sequence": sequence, "input_size": len(text)}
            for sequence, (job, text) in enumerate(zip(accepted, stored, strict=True), tenant.submitted_jobs + 1)
        ]
        connection.execute(_INSERT_JOB, rows)
        connection.execute(
            _INSERT_INPUT, [{"job_id": job.id, "arguments": text} for job, text in zip(accepted, stored, strict=True)]
        )
    return accepted


def check_rate(db: Database, tenant_id: int, idempotency_key: str | None) -> None:
    """Raises Throttled if a submission would, before its body is read. A repeat of an accepted one passes."""
    with db.read() as connection:
        if idempotency_key and connection.execute(_with_key(tenant_id, digest(idempotency_key)).limit(1)).first():
            return
        if tenant := connection.execute(_TENANT, {"tenant": tenant_id}).first():
            _spent_with(tenant, 1)


def charge(db: Database, tenant_id: int, characters: int = 0) -> None:
    """Count a submission that stores something but makes no job."""
    with db.write() as connection:
        _charge(connection, lock_tenant(connection, tenant_id), 0, characters)


def lock_tenant(connection: Connection, tenant_id: int) -> Any:
    """Call first in a write transaction."""
    tenant = connection.execute(_LOCK_TENANT, {"tenant": tenant_id}).first()
    if tenant is None:
        raise missing("tenant")
    return tenant


def count_characters(documents: Iterable[Mapping[str, str | None]]) -> int:
    """Every field counts as usage."""
    return sum(len(value) for document in documents for value in document.values() if value)


def _hold_topic(connection: Connection, tenant_id: int, topic_id: str) -> str:
    """Gives its name."""
    own = select(topics.c.name).filter_by(id=topic_id, tenant_id=tenant_id)
    if name := connection.scalar(own.with_for_update(read=True)):
        return name
    raise missing("topic")


def _shown_query(request: Mapping[str, Any]) -> str | None:
    return (request.get("query") or "")[:_QUERY_SHOWN] or None


def _with_key(tenant_id: int, key_digest: str) -> Rows:
    return JOBS.where(jobs.c.tenant_id == tenant_id, jobs.c.idempotency_key == key_digest)


def _earlier_jobs(connection: Connection, shared: Mapping[str, Any]) -> list[Job]:
    same_key = _with_key(shared["tenant_id"], shared["idempotency_key"])
    # Sorted here: an ORDER BY would tempt the planner to walk all of the tenant's jobs.
    rows = connection.execute(same_key.add_columns(jobs.c.sequence, jobs.c.request_digest)).all()
    if rows and rows[0].request_digest != shared["request_digest"]:
        raise Conflict("This Idempotency-Key was used for a different request.")
    return [Job(*row[:-2]) for row in sorted(rows, key=lambda row: row.sequence)]


def _check_queue(connection: Connection, tenant: Any, count: int) -> None:
    if count > (most := min(tenant.max_queued, tenant.jobs_per_minute)):
        raise TooLarge(f"Your limits allow at most {most:,} jobs at once. Split the batch.")
    if connection.execute(_COUNT_QUEUED, {"tenant": tenant.id}).scalar_one() + count > tenant.max_queued:
        raise Throttled(f"Too many queued jobs: the limit is {tenant.max_queued:,}.", _QUEUE_RETRY_SECONDS)


def _spent_with(tenant: Any, submissions: int) -> float:
    """A leaky bucket that holds one minute's allowance."""
    per_second = tenant.jobs_per_minute / 60
    leaked = max(tenant.now - tenant.rate_spent_at, 0) * per_second
    spent = max(min(tenant.rate_spent, tenant.jobs_per_minute) - leaked, 0) + submissions
    if (excess := spent - tenant.jobs_per_minute) > 0:
        raise Throttled(f"Too many submissions: the limit is {tenant.jobs_per_minute:,} a minute.", excess / per_second)
    return spent


def _charge(connection: Connection, tenant: Any, job_count: int, characters: int) -> None:
    spent = _spent_with(tenant, max(job_count, 1))
    totals = {
        "submitted_jobs": tenant.submitted_jobs + job_count,
        "submitted_characters": tenant.submitted_characters + characters,
    }
    connection.execute(
        _UPDATE_TENANT, {"tenant": tenant.id, "rate_spent": spent, "rate_spent_at": tenant.now, **totals}
    )


def _characters(request: Mapping[str, Any]) -> int:
    documents = [*request.get("documents", ()), *request.get("history", ())]
    return len(request.get("query") or "") + count_characters(documents)
