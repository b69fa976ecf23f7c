"""A topic's briefs, and its index of the sentences that they have covered."""

import json
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, fields
from typing import Any

from sqlalchemy import BigInteger, Column, ColumnElement, Connection, any_, bindparam, func, insert, select, update
from sqlalchemy.types import ARRAY

from surebrief_storage.database import Database, upsert
from surebrief_storage.errors import Conflict
from surebrief_storage.paging import Page, page_of
from surebrief_storage.schema import Now, briefs, known_sentences, marks, topics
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
    sentences: Mapping[int, tuple[int, str]]  # each digest to an article's number and the text
    marks: Mapping[int, int]  # each to a sentence's digest


_BRIEFS = select(*(briefs.c[each.name] for each in fields(Brief)))


def record(connection: Connection, draft: Draft, job_id: str | None = None) -> None:
    """Call in a write transaction. Of the drafts made from one state of a topic, only the first is taken."""
    topic, number = draft.topic, draft.topic.briefs + 1
    unchanged = update(topics).filter_by(key=topic.key, briefs=topic.briefs)
    if not connection.execute(unchanged.values(briefs=number, covered=topic.articles, last_brief_at=Now())).rowcount:
        raise Overtaken("The topic has changed.")
    row = {"number": number, "articles": topic.pending, "job_id": job_id, "summary": draft.summary}
    connection.execute(insert(briefs).values(topic_key=topic.key, created_at=Now(), **row))
    sentences = [{"digest": key, "article": article, "text": text} for key, (article, text) in draft.sentences.items()]
    _file(connection, topic, known_sentences.c.article, sentences)
    _file(connection, topic, marks.c.digest, [{"mark": key, "digest": draft.marks[key]} for key in sorted(draft.marks)])


def page(db: Database, topic: Topic, limit: int | None = None, cursor: int | None = None) -> Page[Brief]:
    with db.read() as connection:
        return page_of(connection, _BRIEFS.filter_by(topic_key=topic.key), briefs.c.number, Brief, limit, cursor)


def read_all(db: Database, topic: Topic, last: int | None = None) -> Iterator[Brief]:
    """Oldest first. No connection is held between batches."""
    for start in range(max(topic.briefs - last, 0) if last else 0, topic.briefs, _BRIEFS_AT_ONCE):
        count = min(_BRIEFS_AT_ONCE, topic.briefs - start)
        yield from reversed(page(db, topic, count, start + count + 1).items)


def find_marks(db: Database, topic: Topic, wanted: Collection[int]) -> dict[int, int]:
    """The digest of the sentence that each known mark leads to."""
    return _look_up(db, topic, marks.c.mark, marks.c.digest, wanted)


def find_sentences(db: Database, topic: Topic, digests: Collection[int], through: int) -> dict[int, str]:
    """Those last seen in an article numbered `through` or lower."""
    columns = known_sentences.c
    return _look_up(db, topic, columns.digest, columns.text, digests, columns.article <= through)


def _file(connection: Connection, topic: Topic, refreshed: Column[int], rows: list[dict[str, Any]]) -> None:
    """Insert rows. Where one exists, only its `refreshed` column changes."""
    new = upsert(connection, refreshed.table)
    change = {refreshed.name: new.excluded[refreshed.name]}
    statement = new.on_conflict_do_update(index_elements=refreshed.table.primary_key, set_=change)
    if rows:
        connection.execute(statement, [{"topic_key": topic.key, **row} for row in rows])


def _look_up(
    db: Database, topic: Topic, key: Column[int], value: Column[Any], wanted: Collection[int], *more: Any
) -> Any:
    # One parameter for all the keys: the databases cap their number.
    among: ColumnElement[bool]
    if db.is_sqlite:
        among = key.in_(select(func.json_each(json.dumps(list(wanted))).table_valued("value")))
    else:
        among = key == any_(bindparam("wanted", list(wanted), ARRAY(BigInteger)))
    with db.read() as connection:
        rows = connection.execute(select(key, value).where(key.table.c.topic_key == topic.key, among, *more))
        return dict(rows.all())
