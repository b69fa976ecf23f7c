"""The workers' view of jobs. Each change of state is one UPDATE, conditional on the state before it."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Double, and_, bindparam, delete, func, insert, select, update

from surebrief_storage import briefs
from surebrief_storage.database import Database
from surebrief_storage.names import missing
from surebrief_storage.schema import IS_QUEUED, IS_RUNNING, QUEUE_ORDER, Now, inputs, jobs, results, tenants, turns

MAX_ATTEMPTS = 3
LOST = f"The job stopped its worker {MAX_ATTEMPTS} times, perhaps for lack of memory. Try less input."
TIMED_OUT = "The job ran past its deadline. Give less input, or ask the operator for more time."
_PURGED_AT_ONCE = 1_000
_DAY = 86_400


@dataclass(frozen=True, slots=True)
class Claim:
    """The right to run one attempt of a job."""

    job_id: str
    attempt: int
    tenant_id: int
    topic_id: str | None
    seconds: int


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
    .values(status="running", attempts=jobs.c.attempts + 1, started_at=Now(), lease_until=_LEASE_END)
    .returning(jobs.c.id, jobs.c.attempts, jobs.c.topic_id)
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
_FINISH = update(jobs).where(_IS_HELD).values(finished_at=Now())
_DROP_INPUT = delete(inputs).where(inputs.c.job_id == bindparam("job"))


def claim(db: Database, worker: str, lease_seconds: float) -> Claim | None:
    """Start the oldest job of the tenant with the fewest running; among equals, of the one served longest ago."""
    with db.read() as connection:
        waiting = connection.execute(_WAITING_TENANTS).all()
    for tenant_id, max_running, seconds in waiting:
        tenant = {"tenant": tenant_id}
        with db.write() as connection:
            job = connection.execute(_START, {**tenant, "worker": worker, "lease": lease_seconds}).first()
            if job is None:
                continue
            # The turn's row lock puts a tenant's claims in single file, so the count after it is exact.
            connection.execute(_TAKE_TURN, tenant)
            if connection.execute(_RUNNING_NOW, tenant).scalar_one() <= max_running:
                return Claim(job.id, job.attempts, tenant_id, job.topic_id, seconds)
            connection.rollback()
    return None


def arguments(db: Database, held: Claim) -> dict[str, Any]:
    """Read apart from the claim, so that an input too large for memory still uses up its attempts."""
    with db.read() as connection:
        found = connection.scalar(_ARGUMENTS, {"job": held.job_id})
    if found is None:
        raise missing("job")
    return found


def has_claimable(db: Database) -> bool:
    with db.read() as connection:
        return connection.execute(_WAITING_TENANTS).first() is not None


def renew(db: Database, held: Claim, lease_seconds: float) -> bool:
    """False if the job is no longer this attempt's."""
    renewal = update(jobs).where(_IS_HELD).values(lease_until=_LEASE_END)
    with db.write() as connection:
        return connection.execute(renewal, {**_attempt(held), "lease": lease_seconds}).rowcount > 0


def succeed(db: Database, held: Claim, summary: dict[str, Any], brief: briefs.Draft | None = None) -> bool:
    """Commit the state, the result and the topic's brief together; or, if the attempt is stale, nothing."""
    with db.write() as connection:
        # The topic is locked before the job, as when it is deleted.
        if brief:
            briefs.record(connection, brief, held.job_id)
        if not _finish(connection, held, status="succeeded"):
            connection.rollback()
            return False
        connection.execute(insert(results), {"job_id": held.job_id, "summary": summary})
    return True


def fail(db: Database, held: Claim, error: str) -> bool:
    with db.write() as connection:
        return _finish(connection, held, status="failed", error=error)


def release(db: Database, worker: str, timed_out: bool = False) -> None:
    """Take back the job of a worker that is known to be dead."""
    _take_back(db, jobs.c.worker == worker, timed_out)


def release_expired(db: Database) -> None:
    _take_back(db, jobs.c.lease_until < Now(), timed_out=False)


def purge(db: Database) -> int:
    """Erase some of the jobs that ended longer ago than their tenant keeps them. Returns how many."""
    purged = 0
    with db.read() as connection:
        cutoffs = connection.execute(select(tenants.c.id, Now() - tenants.c.keep_days * float(_DAY))).all()
    for tenant_id, cutoff in cutoffs:
        old = select(jobs.c.id).where(jobs.c.tenant_id == tenant_id, jobs.c.finished_at < cutoff)
        with db.read() as connection:
            doomed = connection.scalars(old.order_by(jobs.c.finished_at).limit(_PURGED_AT_ONCE)).all()
        if doomed:
            with db.write() as connection:
                purged += connection.execute(delete(jobs).where(jobs.c.id.in_(doomed))).rowcount
    return purged


def _attempt(held: Claim) -> dict[str, Any]:
    return {"job": held.job_id, "attempt": held.attempt}


def _finish(connection: Connection, held: Claim, **outcome: str) -> bool:
    if not connection.execute(_FINISH, {**_attempt(held), **outcome}).rowcount:
        return False
    connection.execute(_DROP_INPUT, {"job": held.job_id})
    return True


def _take_back(db: Database, which: ColumnElement[bool], timed_out: bool) -> None:
    abandoned = select(jobs.c.id, jobs.c.attempts).where(IS_RUNNING, which)
    # Looking first spares SQLite's one write lock.
    with db.read() as connection:
        if not connection.execute(abandoned).first():
            return
    with db.write() as connection:
        for job_id, attempts in connection.execute(abandoned.with_for_update(skip_locked=True)).all():
            change = update(jobs).filter_by(id=job_id)
            if timed_out or attempts >= MAX_ATTEMPTS:
                error = TIMED_OUT if timed_out else LOST
                connection.execute(change.values(status="failed", error=error, finished_at=Now()))
                connection.execute(_DROP_INPUT, {"job": job_id})
            else:
                connection.execute(change.values(status="queued", worker=None, lease_until=None))
