"""When a topic runs by itself."""

from collections.abc import Callable
from dataclasses import dataclass

from sqlalchemy import delete, func, select, update

from surebrief_storage import due, tenants, topics
from surebrief_storage.admission import Idempotency, submit
from surebrief_storage.database import Database, upsert
from surebrief_storage.jobs import Job
from surebrief_storage.paging import Rows
from surebrief_storage.schema import Now, Status, jobs, schedules
from surebrief_storage.topics import Topic

NextRun = Callable[[str, str, float], float]  # from a timetable, its time zone and the present time


@dataclass(frozen=True, slots=True)
class Schedule:
    timetable: str
    time_zone: str
    due_at: float
    # Of the latest run:
    run_at: float | None
    job_id: str | None
    status: Status | None
    error: str | None


def get(db: Database, topic: Topic) -> Schedule | None:
    own = [schedules.c[name] for name in ("timetable", "time_zone", "due_at", "run_at", "job_id")]
    rows: Rows = select(*own, jobs.c.status, func.coalesce(schedules.c.error, jobs.c.error))
    rows = rows.outerjoin(jobs, jobs.c.id == schedules.c.job_id).where(schedules.c.topic_key == topic.key)
    with db.read() as connection:
        row = connection.execute(rows).first()
    return None if row is None else Schedule(*row)


def put(db: Database, topic: Topic, timetable: str, time_zone: str, next_run: NextRun) -> None:
    """Putting the same schedule again does not skip a run that is due."""
    with db.read() as connection:
        due_at = next_run(timetable, time_zone, connection.execute(select(Now())).scalar_one())
    values = {"timetable": timetable, "time_zone": time_zone, "due_at": due_at}
    differs = (schedules.c.timetable != timetable) | (schedules.c.time_zone != time_zone)
    with db.write() as connection:
        topics.lock(connection, topic)
        new = upsert(connection, schedules).values(topic_key=topic.key, tenant_id=topic.tenant_id, **values)
        connection.execute(new.on_conflict_do_update(index_elements=["topic_key"], set_=values, where=differs))


def remove(db: Database, topic: Topic) -> None:
    db.erase(lambda connection, _: connection.execute(delete(schedules).filter_by(topic_key=topic.key)))


def run_now(db: Database, topic: Topic, idempotency_key: str | None = None) -> Job:
    request = _request(db, topic.tenant_id, topic.arguments)
    return submit(db, topic.tenant_id, [request], Idempotency.of(idempotency_key, "run"), topic.id, "run")[0]


def queue_run(db: Database, row: due.Due, next_run: NextRun) -> bool:
    """The next time is counted from now, so runs that were missed collapse into this one."""
    same = update(schedules).filter_by(topic_key=row.topic_key, due_at=row.due_at)
    move_on = same.values(due_at=next_run(row.timetable, row.time_zone, row.now))
    if row.status == "queued":  # The last run has yet to start, and will do for both.
        due.skip(db, move_on)
        return False
    request = _request(db, row.tenant_id, row.arguments)
    return due.queue(db, row, "run", request, move_on.values(run_at=row.now, error=None))


def _request(db: Database, tenant_id: int, arguments: dict[str, str]) -> dict[str, str | None]:
    """Only what a list of jobs shows. A run takes the topic's settings as they are when it starts."""
    recipe = arguments.get("recipe") or tenants.get(db, tenant_id).defaults["recipe"]
    return {"recipe": recipe, "query": arguments.get("query")}
