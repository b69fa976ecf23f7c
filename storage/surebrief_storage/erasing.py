"""Erasing much, in short transactions."""

from collections.abc import Callable
from functools import partial

from sqlalchemy import Column, ColumnElement, Connection, and_, case, delete, func, literal, select, update

from surebrief_storage import schema, space
from surebrief_storage.database import Database
from surebrief_storage.paging import leading
from surebrief_storage.schema import BIN, Now, articles, briefs, jobs, keys, known_sentences, marks, tenants, topics

Which = ColumnElement[bool]

# What deleting a row makes the database write, besides the row's text.
_PAGE_BYTES = 4_000  # for a row with an entry at a random place in an index
_ENTRY_BYTES = 400  # for one that lies beside the next
_DAY = 86_400
_JOB_SIZE = case((jobs.c.finished_at.is_(None), jobs.c.input_size), else_=jobs.c.result_size)
# Each table of a topic, by the key that orders its rows.
_TOPIC_PARTS: list[tuple[Column[int], ColumnElement[int], int]] = [
    (schema.deliveries.c.key, literal(0), _PAGE_BYTES),
    (schema.sources.c.key, schema.sources.c.size, _PAGE_BYTES),
    (articles.c.number, articles.c.size, _PAGE_BYTES),
    (briefs.c.number, briefs.c.size, _PAGE_BYTES),
    (schema.stories.c.number, literal(0), _PAGE_BYTES),
    (schema.story_updates.c.story, literal(0), _ENTRY_BYTES),
    (known_sentences.c.digest, func.length(known_sentences.c.text), _ENTRY_BYTES),
    (marks.c.mark, literal(0), _ENTRY_BYTES),
]


def some_rows(
    db: Database,
    which: Which,
    key: Column[int],
    size: ColumnElement[int],
    remove: Callable[[Connection, Which], int],
    overhead: int = _PAGE_BYTES,
) -> int:
    """Have `remove` delete one step's worth of the rows, in the order of `key`. Returns how many went."""

    def step(connection: Connection, most_bytes: int) -> int:
        sizes = select(key, size + overhead).where(which).order_by(key)
        run = leading(connection, sizes, most_bytes // overhead, most_bytes)
        return remove(connection, and_(which, key <= run.last)) if run.count else 0

    # Looking first spares SQLite's one write lock.
    with db.read() as connection:
        if not connection.execute(select(key).where(which).limit(1)).first():
            return 0
    removed = db.erase(step)
    db.let_others_write()
    return removed


def remove_jobs(connection: Connection, which: Which) -> int:
    """They must all be one tenant's."""
    # Not _JOB_SIZE: SQLite 3.40 gets IS NULL wrong in the RETURNING of a DELETE.
    columns = (jobs.c.tenant_id, jobs.c.finished_at, jobs.c.input_size, jobs.c.result_size)
    gone = connection.execute(delete(jobs).where(which).returning(*columns)).all()
    if gone:
        size = sum(job.input_size if job.finished_at is None else job.result_size for job in gone)
        space.give_back(connection, gone[0].tenant_id, space.ROW_BYTES * len(gone) + size)
    return len(gone)


def erase_topics(db: Database, which: Which) -> None:
    """They vanish at once, and their rows follow. If that is cut short, the sweeper or the next erasure finishes."""

    def discard(connection: Connection, _: int) -> None:
        doomed = select(topics.c.key, topics.c.tenant_id, topics.c.size).where(which).with_for_update(key_share=True)
        for key, tenant_id, size in connection.execute(doomed).all():
            connection.execute(update(topics).filter_by(key=key).values(tenant_id=BIN, name=topics.c.id))
            connection.execute(delete(schema.schedules).filter_by(topic_key=key))
            space.give_back(connection, tenant_id, size)

    db.erase(discard)
    while _empty_some_of_the_bin(db):
        pass
    db.scrub()


def erase_tenant(db: Database, tenant_id: int) -> None:
    """With its keys, jobs and topics."""
    db.erase(lambda connection, _: connection.execute(delete(keys).filter_by(tenant_id=tenant_id)))
    erase_topics(db, topics.c.tenant_id == tenant_id)
    while some_rows(db, jobs.c.tenant_id == tenant_id, jobs.c.sequence, _JOB_SIZE, remove_jobs):
        pass
    db.erase(lambda connection, _: connection.execute(delete(tenants).filter_by(id=tenant_id)))
    db.scrub()


def purge(db: Database) -> int:
    """Erase some of the jobs that ended longer ago than their tenant keeps them. Returns how many rows went."""
    with db.read() as connection:
        cutoffs = connection.execute(select(tenants.c.id, Now() - tenants.c.keep_days * float(_DAY))).all()
    expired = [and_(jobs.c.tenant_id == tenant_id, jobs.c.finished_at < cutoff) for tenant_id, cutoff in cutoffs]
    purged = sum(some_rows(db, which, jobs.c.finished_at, _JOB_SIZE, remove_jobs) for which in expired)
    return purged + _empty_some_of_the_bin(db)


def _empty_some_of_the_bin(db: Database) -> int:
    with db.read() as connection:
        topic = connection.execute(select(topics.c.key, topics.c.id).filter_by(tenant_id=BIN).limit(1)).first()
    if topic is None:
        return 0
    if removed := some_rows(db, jobs.c.topic_id == topic.id, jobs.c.sequence, _JOB_SIZE, remove_jobs):
        return removed
    for key, size, overhead in _TOPIC_PARTS:
        if removed := some_rows(db, key.table.c.topic_key == topic.key, key, size, partial(_remove, key), overhead):
            return removed
    db.erase(lambda connection, _: _remove(topics.c.key, connection, topics.c.key == topic.key))
    return 1


def _remove(key: Column[int], connection: Connection, which: Which) -> int:
    return connection.execute(delete(key.table).where(which)).rowcount
