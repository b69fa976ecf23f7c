"""A topic's briefs. Each covers one part of the pending articles: the oldest, and usually all."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

from sqlalchemy import Connection, func, insert, select, update

from surebrief_storage import deliveries, known, schema, space, stories, topics
from surebrief_storage.database import Database
from surebrief_storage.errors import Conflict
from surebrief_storage.names import missing
from surebrief_storage.paging import Page, Run, Window, in_batches, leading, page_of
from surebrief_storage.schema import Now, articles, briefs, encode
from surebrief_storage.topics import Topic

PART_BYTES = 10_000_000
PART_ARTICLES = 20_000


class Overtaken(Conflict):
    """Since this brief was drafted, another was recorded, one of its articles removed or the topic's kind changed."""


@dataclass(frozen=True, slots=True)
class Brief:
    number: int
    created_at: float
    articles: int
    through: int  # the number of the last article that it covered
    job_id: str | None
    summary_json: str

    @property
    def summary(self) -> dict[str, Any]:
        return json.loads(self.summary_json)


@dataclass(frozen=True)
class Draft:
    """A brief of a part of the articles that were pending in `topic` as it was read."""

    topic: Topic
    part: Run
    summary: dict[str, Any]
    entries: known.Entries
    changed_stories: Sequence[stories.Story] = ()  # if `summary` is a digest

    @property
    def has_news(self) -> bool:
        return tells_news(self.summary)

    @cached_property
    def summary_json(self) -> str:
        return encode(self.summary)

    @cached_property
    def size(self) -> int:
        return space.ROW_BYTES * (1 + len(self.changed_stories)) + len(self.summary_json) + self.entries.size


_BRIEFS = select(*(briefs.c[each.name.removesuffix("_json")] for each in fields(Brief)))


def tells_news(result: Mapping[str, Any]) -> bool:
    """Of the JSON of a summary or a digest."""
    return bool(result["text"]) and not result.get("nothing_new")


def next_part(db: Database, topic: Topic) -> Run:
    with db.read() as connection:
        return _next_part(connection, topic.key, topic.covered, topic.part_limit)


def halve_next_part(connection: Connection, topic_id: str) -> int:
    """Call in a write transaction, when a part has proved too much. Returns the articles that it had."""
    columns = (schema.topics.c[name] for name in ("key", "covered", "part_limit"))
    topic = connection.execute(select(*columns).filter_by(id=topic_id).with_for_update(key_share=True)).first()
    if topic is None:
        return 0
    count = _next_part(connection, *topic).count
    connection.execute(update(schema.topics).filter_by(key=topic.key).values(part_limit=count // 2 or topic.part_limit))
    return count


def check_current(db: Database, draft: Draft) -> None:
    """Raises Overtaken if `record` would now."""
    with db.read() as connection:
        _check_current(connection, draft)


def record(db: Database, draft: Draft) -> None:
    """For a brief that no job made."""
    entries = known.file_ahead(db, draft.topic, draft.entries)
    with db.write(draft.size) as connection:
        record_within(connection, draft, entries)
        space.take(connection, draft.topic.tenant_id, draft.size, space.SHARE_FOR_RESULTS)


def record_within(connection: Connection, draft: Draft, entries: known.Entries, job_id: str | None = None) -> None:
    """Call in a write transaction that then takes the draft's space. `entries` are those not yet filed."""
    topic, part = _check_current(connection, draft), draft.part
    increments = {"briefs": 1, "pending": -part.count, "size": draft.size}
    part_limit = topic.part_limit if part.more else None
    topics.adjust(connection, topic, increments, covered=part.last, part_limit=part_limit, last_brief_at=Now())
    row = {"number": topic.briefs + 1, "articles": part.count, "through": part.last, "job_id": job_id}
    row |= {"summary": draft.summary_json, "size": len(draft.summary_json)}
    connection.execute(insert(briefs).values(topic_key=topic.key, created_at=Now()), row)
    known.file(connection, topic, entries)
    if draft.has_news:
        deliveries.add_for_brief(connection, topic, topic.briefs + 1)
    if draft.changed_stories:
        stories.record(connection, topic, draft.changed_stories, draft.summary)


def page(db: Database, topic: Topic, window: Window) -> Page[Brief]:
    rows = _BRIEFS.filter_by(topic_key=topic.key)
    with db.read() as connection:
        return page_of(connection, rows, briefs.c.number, Brief, window, briefs.c.size)


def get(db: Database, topic: Topic, number: int) -> Brief:
    with db.read() as connection:
        row = connection.execute(_BRIEFS.filter_by(topic_key=topic.key, number=number)).first()
    if row is None:
        raise missing("brief")
    return Brief(*row)


def read_all(db: Database, topic: Topic, last: int | None = None) -> Iterator[Brief]:
    """Oldest first."""
    rows = _BRIEFS.filter_by(topic_key=topic.key).where(briefs.c.number <= topic.briefs)
    after = topic.briefs - last if last else 0
    return (Brief(*row) for row in in_batches(db, rows, briefs.c.number, briefs.c.size, after))


def _next_part(connection: Connection, topic_key: int, covered: int, part_limit: int | None) -> Run:
    sizes = select(articles.c.number, articles.c.size).filter_by(topic_key=topic_key)
    pending = sizes.where(articles.c.number > covered).order_by(articles.c.number)
    return leading(connection, pending, part_limit or PART_ARTICLES, PART_BYTES)


def _check_current(connection: Connection, draft: Draft) -> Topic:
    topic = topics.lock(connection, draft.topic)
    in_part = articles.c.number.between(topic.covered + 1, draft.part.last)
    count = connection.scalar(select(func.count()).where(articles.c.topic_key == topic.key, in_part))
    if (topic.briefs, topic.is_digest, count) != (draft.topic.briefs, draft.topic.is_digest, draft.part.count):
        raise Overtaken
    return topic
