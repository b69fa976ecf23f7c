"""Topics."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, fields
from typing import Any

from sqlalchemy import Connection, exc, func, insert, select, update

from surebrief_storage import space
from surebrief_storage.database import Database
from surebrief_storage.erasing import erase_topics
from surebrief_storage.errors import Conflict, NotFound
from surebrief_storage.names import checked_id, checked_name, missing, new_id
from surebrief_storage.paging import Page, Rows, Window, page_of
from surebrief_storage.schema import BIN, Now, encode, topics

MARKS_VERSION = 2  # of a new topic; `surebrief_workers.topics.memory` brings older ones up to it


@dataclass(frozen=True, slots=True)
class Topic:
    key: int
    id: str
    tenant_id: int
    name: str
    arguments: dict[str, Any]  # of a job, without the documents and history
    articles: int
    pending: int
    last_article: int  # a number
    covered: int  # the number of the last article that a brief has covered
    part_limit: int | None
    briefs: int
    created_at: float
    last_brief_at: float | None
    marks_version: int

    @property
    def is_digest(self) -> bool:
        return bool(self.arguments.get("digest"))


_COLUMNS = [topics.c[each.name] for each in fields(Topic)]
_TOPICS = select(*_COLUMNS)


def create(db: Database, tenant_id: int, name: str, arguments: Mapping[str, Any]) -> Topic:
    name, size = checked_name(name), space.ROW_BYTES + len(encode(arguments))
    row = insert(topics).values(id=new_id(), tenant_id=tenant_id, name=name, arguments=arguments, size=size)
    row = row.values(last_article=0, covered=0, briefs=0, created_at=Now(), marks_version=MARKS_VERSION)
    with _name_must_be_free(name), db.write(size) as connection:
        topic = Topic(*connection.execute(row.returning(*_COLUMNS)).one())
        space.take(connection, tenant_id, size)
    return topic


def get(db: Database, tenant_id: int, topic_id: str) -> Topic:
    with db.read() as connection:
        return _one(connection, _TOPICS.filter_by(tenant_id=tenant_id, id=checked_id(topic_id, "topic")))


def by_key(db: Database, key: int) -> Topic:
    """Whoever owns it."""
    with db.read() as connection:
        return _one(connection, _TOPICS.where(topics.c.key == key, topics.c.tenant_id != BIN))


def find(db: Database, tenant_id: int, name: str) -> Topic | None:
    with db.read() as connection:
        row = connection.execute(_TOPICS.filter_by(tenant_id=tenant_id, name=checked_name(name))).first()
    return None if row is None else Topic(*row)


def named(db: Database, tenant_id: int, name: str) -> Topic:
    if topic := find(db, tenant_id, name):
        return topic
    raise NotFound(f"There is no topic named {name!r}. See `surebrief topics list`.")


def all_of(db: Database, tenant_id: int) -> list[Topic]:
    with db.read() as connection:
        return [Topic(*row) for row in connection.execute(_TOPICS.filter_by(tenant_id=tenant_id))]


def page(db: Database, tenant_id: int, window: Window) -> Page[Topic]:
    rows = _TOPICS.filter_by(tenant_id=tenant_id)
    with db.read() as connection:
        return page_of(connection, rows, topics.c.key, Topic, window, func.length(topics.c.arguments))


def configure(
    db: Database, topic: Topic, change: Callable[[dict[str, Any]], Mapping[str, Any]] = dict, name: str | None = None
) -> Topic:
    """`change` is given the arguments as they are under the lock, so that two changes at once both hold."""
    with db.write() as connection:
        topic = lock(connection, topic)
        arguments, name = change(topic.arguments), topic.name if name is None else checked_name(name)
        if topic.briefs and bool(arguments.get("digest")) != topic.is_digest:
            kind = "digests" if topic.is_digest else "plain briefs"
            raise Conflict(f"{topic.name} already has {kind}, and cannot change its kind. Start another topic.")
        growth = len(encode(arguments)) - len(encode(topic.arguments))
        with _name_must_be_free(name):
            changed = adjust(connection, topic, {"size": growth}, arguments=arguments, name=name)
        space.take(connection, topic.tenant_id, growth)
    return changed


def erase(db: Database, topic: Topic) -> None:
    """Its articles, briefs, remembered sentences and jobs go with it."""
    erase_topics(db, topics.c.key == topic.key)


def lock(connection: Connection, topic: Topic) -> Topic:
    """Call in a write transaction. Gives the topic as it is now, or raises NotFound if it was erased."""
    same = _TOPICS.filter_by(key=topic.key, tenant_id=topic.tenant_id)
    return _one(connection, same.with_for_update(key_share=True))


def adjust(connection: Connection, topic: Topic, increments: Mapping[str, int], **values: Any) -> Topic:
    """Call after `lock`."""
    sums = {name: topics.c[name] + amount for name, amount in increments.items()}
    change = update(topics).filter_by(key=topic.key).values(**sums, **values)
    return Topic(*connection.execute(change.returning(*_COLUMNS)).one())


def grow(connection: Connection, topic: Topic, size: int) -> None:
    """Call after `lock`, last in the transaction. Counts bytes, or gives them back."""
    if size:
        adjust(connection, topic, {"size": size})
        space.take(connection, topic.tenant_id, size)


def _one(connection: Connection, rows: Rows) -> Topic:
    row = connection.execute(rows).first()
    if row is None:
        raise missing("topic")
    return Topic(*row)


@contextmanager
def _name_must_be_free(name: str) -> Iterator[None]:
    try:
        yield
    except exc.IntegrityError:
        raise Conflict(f"A topic named {name!r} exists.") from None
