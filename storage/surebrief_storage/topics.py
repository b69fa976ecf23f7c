"""Topics and their articles."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, fields, replace
from typing import Any

from sqlalchemy import Connection, Select, delete, exc, func, insert, select, update

from surebrief import Document, InputError, as_documents
from surebrief_storage.database import Database
from surebrief_storage.errors import Conflict, NotFound, TooLarge
from surebrief_storage.names import checked_id, checked_name, digest, missing, new_id
from surebrief_storage.paging import Page, page_of
from surebrief_storage.schema import Now, articles, topics

# With its history, a brief then stays within the library's limits, so a topic cannot get stuck.
MAX_PENDING_CHARACTERS = 50_000_000
MAX_PENDING_ARTICLES = 100_000
MARKS_VERSION = 2  # of a new topic; `surebrief_workers.topics.memory` brings older ones up to it
_UNNAMED = "\0"
_DIGESTS_AT_ONCE = 5_000
_ARTICLES_AT_ONCE = 100


@dataclass(frozen=True, slots=True)
class Topic:
    key: int
    id: str
    name: str
    arguments: dict[str, Any]  # of `summarize`, without the documents and history
    articles: int
    covered: int
    briefs: int
    created_at: float
    last_brief_at: float | None
    marks_version: int

    @property
    def pending(self) -> int:
        return self.articles - self.covered


@dataclass(frozen=True, slots=True)
class Added:
    added: int
    duplicates: int
    pending: int


@dataclass(frozen=True, slots=True)
class Article:
    number: int
    added_at: float
    document: dict[str, Any]


_COLUMNS = [topics.c[each.name] for each in fields(Topic)]
_TOPICS = select(*_COLUMNS)


def create(db: Database, tenant_id: int, name: str, arguments: Mapping[str, Any]) -> Topic:
    name = checked_name(name)
    row = insert(topics).values(
        id=new_id(), tenant_id=tenant_id, name=name, arguments=arguments, articles=0, covered=0, briefs=0
    )
    try:
        with db.write() as connection:
            return Topic(
                *connection.execute(
                    row.values(created_at=Now(), marks_version=MARKS_VERSION).returning(*_COLUMNS)
                ).one()
            )
    except exc.IntegrityError:
        raise Conflict(f"A topic named {name!r} exists.") from None


def get(db: Database, tenant_id: int, topic_id: str) -> Topic:
    with db.read() as connection:
        return _one(connection, _TOPICS.filter_by(tenant_id=tenant_id, id=checked_id(topic_id, "topic")))


def find(db: Database, tenant_id: int, name: str) -> Topic | None:
    with db.read() as connection:
        row = connection.execute(_TOPICS.filter_by(tenant_id=tenant_id, name=checked_name(name))).first()
    return None if row is None else Topic(*row)


def named(db: Database, tenant_id: int, name: str) -> Topic:
    if topic := find(db, tenant_id, name):
        return topic
    raise NotFound(f"There is no topic named {name!r}. See `surebrief topics list`.")


def page(db: Database, tenant_id: int, limit: int | None = None, cursor: int | None = None) -> Page[Topic]:
    with db.read() as connection:
        return page_of(connection, _TOPICS.filter_by(tenant_id=tenant_id), topics.c.key, Topic, limit, cursor)


def configure(db: Database, topic: Topic, arguments: Mapping[str, Any]) -> Topic:
    with db.write() as connection:
        connection.execute(update(topics).filter_by(key=topic.key).values(arguments=arguments))
        return _one(connection, _TOPICS.filter_by(key=topic.key))


def erase(db: Database, topic: Topic) -> None:
    """Its articles, briefs, remembered sentences and jobs go with it."""
    with db.write() as connection:
        connection.execute(delete(topics).filter_by(key=topic.key))
    db.scrub()


def checked_articles(given: Any, required: bool = True) -> list[Document]:
    """Takes documents as `summarize` does. Those without an id get one when they are added."""
    documents = [each for each in as_documents(given, _UNNAMED) if each.has_words]
    if required and not documents:
        raise InputError("Nothing to add: the articles are empty.")
    return [replace(each, id="") if each.id.startswith(_UNNAMED) else each for each in documents]


def add_articles(db: Database, topic: Topic, documents: Sequence[Document]) -> Added:
    """Texts that differ only in white space are one article."""
    fresh: dict[str, dict[str, Any]] = {}
    for document in documents:
        fresh.setdefault(digest(" ".join(document.text.split())), asdict(document))
    with db.write() as connection:
        topic = _one(connection, _TOPICS.filter_by(key=topic.key).with_for_update(key_share=True))
        for known in _known_digests(connection, topic, list(fresh)):
            del fresh[known]
        if fresh:
            _append(connection, topic, fresh)
    return Added(len(fresh), len(documents) - len(fresh), topic.pending + len(fresh))


def read_articles(db: Database, topic: Topic, after: int = 0, through: int | None = None) -> Iterator[Article]:
    """Oldest first. No connection is held between batches."""
    through = topic.articles if through is None else through
    rows = select(*(articles.c[each.name] for each in fields(Article))).filter_by(topic_key=topic.key)
    for start in range(after, through, _ARTICLES_AT_ONCE):
        wanted = articles.c.number.between(start + 1, min(start + _ARTICLES_AT_ONCE, through))
        with db.read() as connection:
            batch = connection.execute(rows.where(wanted).order_by(articles.c.number)).all()
        if not batch:
            raise missing("topic")
        yield from (Article(*row) for row in batch)


def recent_sizes(db: Database, topic: Topic, most: int) -> Sequence[int]:
    """The lengths of the latest articles that a brief has covered, newest first."""
    recent = articles.c.number.between(topic.covered - most + 1, topic.covered)
    sizes = select(articles.c.characters).filter_by(topic_key=topic.key).where(recent)
    with db.read() as connection:
        return connection.scalars(sizes.order_by(articles.c.number.desc())).all()


def _one(connection: Connection, rows: Select[*tuple[Any, ...]]) -> Topic:
    row = connection.execute(rows).first()
    if row is None:
        raise missing("topic")
    return Topic(*row)


def _known_digests(connection: Connection, topic: Topic, digests: list[str]) -> Iterator[str]:
    known = select(articles.c.digest).filter_by(topic_key=topic.key)
    for start in range(0, len(digests), _DIGESTS_AT_ONCE):
        yield from connection.scalars(known.where(articles.c.digest.in_(digests[start : start + _DIGESTS_AT_ONCE])))


def _append(connection: Connection, topic: Topic, fresh: Mapping[str, dict[str, Any]]) -> None:
    rows = []
    for number, (text_digest, document) in enumerate(fresh.items(), topic.articles + 1):
        document["id"] = document["id"] or f"article-{number}"
        rows.append(
            {"number": number, "digest": text_digest, "characters": len(document["text"]), "document": document}
        )
    pending = select(func.sum(articles.c.characters)).filter_by(topic_key=topic.key)
    characters = connection.scalar(pending.where(articles.c.number > topic.covered)) or 0
    characters += sum(len(document["text"]) for document in fresh.values())
    if characters > MAX_PENDING_CHARACTERS or topic.pending + len(rows) > MAX_PENDING_ARTICLES:
        raise TooLarge(
            f"One brief covers at most {MAX_PENDING_ARTICLES:,} articles and {MAX_PENDING_CHARACTERS:,} characters."
            " Add fewer, and get a brief in between."
        )
    connection.execute(insert(articles).values(topic_key=topic.key, added_at=Now()), rows)
    connection.execute(update(topics).filter_by(key=topic.key).values(articles=topic.articles + len(rows)))
