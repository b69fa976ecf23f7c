"""Rows that become jobs when their time comes: schedules and deliveries.

Every host looks. Moving a row's time on, on condition that nobody else has, is what earns the right to its job.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from sqlalchemy import Row, Table, Update, select

from surebrief_storage import admission
from surebrief_storage.database import Database
from surebrief_storage.errors import TooLarge
from surebrief_storage.schema import Kind, Now, jobs, topics

AT_ONCE = 20  # for each tenant in a sweep, so that one's crowd delays no other

Due = Row[*tuple[Any, ...]]


def by_tenant(db: Database, table: Table) -> Iterator[list[Due]]:
    """Each row also has the time `now`, its topic's `topic_id` and `arguments`, and its last job's `status`."""
    is_due = table.c.due_at <= Now()
    more = (Now().label("now"), topics.c.id.label("topic_id"), topics.c.arguments, jobs.c.status)
    rows = select(table, *more).join_from(table, topics).outerjoin(jobs, jobs.c.id == table.c.job_id).where(is_due)
    with db.read() as connection:
        tenant_ids = connection.scalars(select(table.c.tenant_id).where(is_due).distinct()).all()
    for tenant_id in tenant_ids:
        with db.read() as connection:
            own = rows.where(table.c.tenant_id == tenant_id).order_by(table.c.due_at).limit(AT_ONCE)
            found = list(connection.execute(own))
        yield found


def queue(db: Database, row: Due, kind: Kind, request: Mapping[str, Any], move_on: Update) -> bool:
    """Raises Throttled if the tenant must wait, and the row stays due. A refusal for good is noted in the row."""
    topic_id = row.topic_id if kind == "run" else None
    try:
        return bool(admission.submit(db, row.tenant_id, [request], None, topic_id, kind, move_on))
    except TooLarge as error:
        skip(db, move_on.values(job_id=None, error=str(error)))
        return False


def skip(db: Database, move_on: Update) -> None:
    with db.write() as connection:
        connection.execute(move_on)
