"""A topic's briefs."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from typing import Any

from sqlalchemy import Connection, insert, select, update

from surebrief_storage import known
from surebrief_storage.database import Database
from surebrief_storage.errors import Conflict
from surebrief_storage.paging import Page, page_of
from surebrief_storage.schema import Now, briefs, topics
from surebrief_storage.topics import Topic

_BRIEFS_AT_ONCE = 20


class Overtaken(Conflict):
    """Another brief was recorded, or the topic deleted, since this one was drafted."""


@dataclass(frozen=True, slots=True)
class Brief:
    number: int
    created_at: float
    articles: int
    job_id: str | None
    summary: dict[str, Any]


@dataclass(frozen=True, slots=True)
class Draft:
    """A brief of the articles that were pending in `topic` as it was read."""

    topic: Topic
    summary: dict[str, Any]
    entries: known.Entries


_BRIEFS = select(*(briefs.c[each.name] for each in fields(Brief)))


def record(connection: Connection, draft: Draft, job_id: str | None = None) -> None:
    """Call in a write transaction. Of the drafts made from one state of a topic, only the first is taken."""
    topic, number = draft.topic, draft.topic.briefs + 1
    unchanged = update(topics).filter_by(key=topic.key, briefs=topic.briefs)
    if not connection.execute(unchanged.values(briefs=number, covered=topic.articles, last_brief_at=Now())).rowcount:
        raise Overtaken("The topic has changed.")
    row = {"number": number, "articles": topic.pending, "job_id": job_id, "summary": draft.summary}
    connection.execute(insert(briefs).values(topic_key=topic.key, created_at=Now(), **row))
    known.file(connection, topic, draft.entries)


def page(db: Database, topic: Topic, limit: int | None = None, cursor: int | None = None) -> Page[Brief]:
    with db.read() as connection:
        return page_of(connection, _BRIEFS.filter_by(topic_key=topic.key), briefs.c.number, Brief, limit, cursor)


def read_all(db: Database, topic: Topic, last: int | None = None) -> Iterator[Brief]:
    """Oldest first. No connection is held between batches."""
    for start in range(max(topic.briefs - last, 0) if last else 0, topic.briefs, _BRIEFS_AT_ONCE):
        count = min(_BRIEFS_AT_ONCE, topic.briefs - start)
        yield from reversed(page(db, topic, count, start + count + 1).items)
