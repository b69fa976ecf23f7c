"""The workers' view of jobs. Each change of state is one UPDATE, conditional on the state before it."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Double, and_, bindparam, func, insert, select, update

from surebrief_storage import briefs, known
from surebrief_storage.database import Database
from surebrief_storage.jobs import end, ending
from surebrief_storage.names import missing
from surebrief_storage.schema import (
    IS_QUEUED,
    IS_RUNNING,
    QUEUE_ORDER,
    Kind,
    Now,
    encode,
    inputs,
    jobs,
    results,
    tenants,
    turns,
)

MAX_ATTEMPTS = 3
LOST = f"The job stopped its worker {MAX_ATTEMPTS} times, perhaps for lack of memory."
TIMED_OUT = "The job ran past its deadline."
_LONGEST_ERROR = 1_000


@dataclass(frozen=True, slots=True)
class Claim:
    """The right to run one attempt of a job."""

    job_id: str
    attempt: int
    tenant_id: int
    topic_id: str | None
    seconds: int
    kind: Kind = "summary"


def _first_queued(tenant_id: ColumnElement[int]) -> Any:
    return select(jobs.c.id).where(jobs.c.tenant_id == tenant_id, IS_QUEUED).order_by(*QUEUE_ORDER).limit(1)


def _count_running(tenant_id: ColumnElement[int]) -> Any:
    return select(func.count()).where(jobs.c.tenant_id == tenant_id, IS_RUNNING)


_LEASE_END = Now() + bindparam("lease", type_=Double)
_RUNNING = _count_running(tenants.c.id).scalar_subquery()
_WAITING_TENANTS = (
    select(tenants.c.id, tenants.c.max_running, tenants.c.job_seconds)
    .join(turns)
    .where(_first_queued(tenants.c.id).scalar_subquery().is_not(None), tenants.c.max_running > _RUNNING)
    .order_by(_RUNNING, turns.c.last_turn)
)
# Only job rows are skipped when locked. Skipping a locked tenant would strand its jobs.
_NEXT_JOB = _first_queued(bindparam("tenant")).with_for_update(skip_locked=True).correlate(None).scalar_subquery()
_START = (
    update(jobs)
    .where(jobs.c.id == _NEXT_JOB)
    .values(status="running", attempts=jobs.c.attempts + 1, started_at=Now(), lease_until=_LEASE_END, overdue=False)
    .returning(jobs.c.id, jobs.c.attempts, jobs.c.topic_id, jobs.c.kind)
)
# A count, not a time: two claims can share a tick of the clock.
_NEXT_TURN = select(func.max(turns.alias().c.last_turn) + 1).scalar_subquery()
_TAKE_TURN = update(turns).where(turns.c.tenant_id == bindparam("tenant")).values(last_turn=_NEXT_TURN)
_RUNNING_NOW = _count_running(bindparam("tenant"))
_ARGUMENTS = select(inputs.c.arguments).where(inputs.c.job_id == bindparam("job"))
# By `finished_at` and `lease_until`, not by status, so that the planner takes the primary key.
_IS_HELD = and_(
    jobs.c.id == bindparam("job"),
    jobs.c.attempts == bindparam("attempt"),
    jobs.c.finished_at.is_(None),
    jobs.c.lease_until.is_not(None),
)
_FINISH = ending(_IS_HELD)
_RENEW = update(jobs).where(_IS_HELD).values(lease_until=_LEASE_END, overdue=False)
_INSERT_RESULT = insert(results)


def claim(
    db: Database, worker: str, lease_seconds: float, may_serve: Callable[[int], bool] = lambda _: True
) -> Claim | None:
    """Start the oldest job of the tenant with the fewest running; among equals, of the one served longest ago."""
    with db.read() as connection:
        waiting = connection.execute(_WAITING_TENANTS).all()
    for tenant_id, max_running, seconds in waiting:
        if not may_serve(tenant_id):
            continue
        tenant = {"tenant": tenant_id}
        with db.write() as connection:
            job = connection.execute(_START, {**tenant, "worker": worker, "lease": lease_seconds}).first()
            if job is None:
                continue
            # The turn's row lock puts a tenant's claims in single file, so the count after it is exact.
            connection.execute(_TAKE_TURN, tenant)
            if connection.execute(_RUNNING_NOW, tenant).scalar_one() <= max_running:
                return Claim(job.id, job.attempts, tenant_id, job.topic_id, seconds, job.kind)
            connection.rollback()
    return None


def arguments(db: Database, held: Claim) -> dict[str, Any]:
    """Read apart from the claim, so that an input too large for memory still uses up its attempts."""
    with db.read() as connection:
        found = connection.scalar(_ARGUMENTS, {"job": held.job_id})
    if found is None:
        raise missing("job")
    return json.loads(found)


def has_claimable(db: Database) -> bool:
    with db.read() as connection:
        return connection.execute(_WAITING_TENANTS).first() is not None


def renew(db: Database, held: Claim, lease_seconds: float) -> bool:
    """False if the job is no longer this attempt's."""
    with db.write() as connection:
        return connection.execute(_RENEW, {**_attempt(held), "lease": lease_seconds}).rowcount > 0


def succeed(db: Database, held: Claim, summary: dict[str, Any], brief: briefs.Draft | None = None) -> bool:
    """Commit the state, the result and the topic's brief together; or, if the attempt is stale, nothing."""
    result = brief.summary_json if brief else encode(summary)
    size = len(result) + (brief.size if brief else 0)
    entries = brief and known.file_ahead(db, brief.topic, brief.entries)
    with db.write(size) as connection:
        if brief and entries:
            briefs.record_within(connection, brief, entries, held.job_id)
        if not end(connection, _FINISH, {**_attempt(held), "status": "succeeded", "result_size": len(result)}, size):
            connection.rollback()
            return False
        connection.execute(_INSERT_RESULT, {"job_id": held.job_id, "summary": result})
    return True


def finish(db: Database, held: Claim) -> bool:
    """For a job that has no result."""
    with db.write() as connection:
        return end(connection, _FINISH, {**_attempt(held), "status": "succeeded"})


def fail(db: Database, held: Claim, error: str) -> bool:
    with db.write() as connection:
        return end(connection, _FINISH, {**_attempt(held), "status": "failed", "error": error[:_LONGEST_ERROR]})


def release(db: Database, worker: str, timed_out: bool = False) -> None:
    """Take back the job of a worker that is known to be dead."""
    _take_back(db, jobs.c.worker == worker, timed_out)


def release_expired(db: Database, grace_seconds: float = 0) -> None:
    """A lease also runs out while the database is down. So it is first extended once, by a write that proves it up."""
    expired = and_(IS_RUNNING, jobs.c.lease_until <= Now())
    # Looking first spares SQLite's one write lock.
    with db.read() as connection:
        if not connection.execute(select(jobs.c.id).where(expired)).first():
            return
    warned = select(jobs.c.id).where(expired, ~jobs.c.overdue).with_for_update(skip_locked=True).correlate(None)
    with db.write() as connection:
        extension = update(jobs).where(jobs.c.id.in_(warned)).values(lease_until=_LEASE_END, overdue=True)
        connection.execute(extension, {"lease": grace_seconds})
    _take_back(db, and_(expired, jobs.c.overdue), timed_out=False)


def _attempt(held: Claim) -> dict[str, Any]:
    return {"job": held.job_id, "attempt": held.attempt}


def _take_back(db: Database, which: ColumnElement[bool], timed_out: bool) -> None:
    abandoned = select(jobs.c.id, jobs.c.attempts, jobs.c.topic_id).where(IS_RUNNING, which)
    with db.read() as connection:
        found = connection.execute(abandoned).all()
    for job_id, attempts, topic_id in found:
        is_final, same = timed_out or attempts >= MAX_ATTEMPTS, jobs.c.id == job_id
        with db.write() as connection:
            advice = _advice(connection, topic_id) if is_final else None
            still = abandoned.where(same, jobs.c.attempts == attempts).with_for_update(skip_locked=True)
            if not connection.execute(still).first():
                connection.rollback()
            elif is_final:
                error = f"{TIMED_OUT if timed_out else LOST} {advice}"
                end(connection, ending(same), {"status": "failed", "error": error})
            else:
                connection.execute(update(jobs).where(same).values(status="queued", worker=None, lease_until=None))


def _advice(connection: Connection, topic_id: str | None) -> str:
    """A topic's user cannot give less input, so its next brief takes less."""
    if topic_id is None:
        return "Give less input, or ask the operator for higher limits."
    if briefs.halve_next_part(connection, topic_id) > 1:
        return "Ask again: the next brief will cover half as many articles."
    return "Remove the oldest waiting article from the topic, or ask for a shorter brief."
