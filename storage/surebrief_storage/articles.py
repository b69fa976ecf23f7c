"""A topic's articles. They are numbered from 1, and a removed one leaves a gap."""

import hashlib
import json
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import msgspec
from sqlalchemy import Connection, and_, delete, insert, select

from surebrief import Document, InputError, as_documents
from surebrief_storage import erasing, known, space, topics
from surebrief_storage.database import STEP_BYTES, Database
from surebrief_storage.errors import TooLarge
from surebrief_storage.names import missing
from surebrief_storage.paging import Page, Rows, Window, in_batches, leading, page_of
from surebrief_storage.schema import Now, articles, briefs, encode
from surebrief_storage.topics import Topic

# With its history, a brief of one article then stays within the library's limits.
MAX_CHARACTERS = 50_000_000
_UNNAMED = "\0"
_ARTICLES_AT_ONCE = 2_000
_WHOLE_WORDS = re.compile(r"\S.{0,100000}\S*", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Added:
    added: int
    duplicates: int
    pending: int


@dataclass(frozen=True, slots=True)
class Article:
    number: int
    added_at: float
    brief: int | None  # the number of the one that covered it
    document_json: str

    @property
    def document(self) -> dict[str, Any]:
        return json.loads(self.document_json)


def checked(given: Any, required: bool = True) -> list[Document]:
    """Takes documents as `summarize` does. Those without an id get one when they are added."""
    documents = [each for each in as_documents(given, _UNNAMED) if each.has_words]
    if required and not documents:
        raise InputError("Nothing to add: the articles are empty.")
    if any(len(each.text) > MAX_CHARACTERS for each in documents):
        raise TooLarge(f"An article may have at most {MAX_CHARACTERS:,} characters. Split it.")
    return [replace(each, id="") if each.id.startswith(_UNNAMED) else each for each in documents]


def add(db: Database, topic: Topic, documents: Sequence[Document]) -> Added:
    """Texts that differ only in white space are one article, so an addition that was cut short can be repeated."""
    added, pending = 0, topic.pending
    for place, step in enumerate(_steps(documents)):
        if place:
            db.let_others_write()
        with db.write(sum(len(each.text) for each in step.values())) as connection:
            now = topics.lock(connection, topic)
            count = _append(connection, now, step)
        added, pending = added + count, now.pending + count
    return Added(added, len(documents) - added, pending)


def add_within(connection: Connection, topic: Topic, documents: Sequence[Document]) -> int:
    """Call in a write transaction. Returns how many were new."""
    return sum(_append(connection, topics.lock(connection, topic), step) for step in _steps(documents))


def page(db: Database, topic: Topic, window: Window) -> Page[Article]:
    with db.read() as connection:
        return page_of(connection, _articles(topic), articles.c.number, Article, window, articles.c.size)


def read_all(db: Database, topic: Topic, after: int = 0, through: int | None = None) -> Iterator[Article]:
    """Oldest first."""
    rows = _articles(topic).where(articles.c.number <= (topic.last_article if through is None else through))
    return (Article(*row) for row in in_batches(db, rows, articles.c.number, articles.c.size, after))


def read_latest_covered(db: Database, topic: Topic, most: int, most_characters: int) -> Iterator[Article]:
    """As many as fit both limits, oldest first."""
    sizes = select(articles.c.number, articles.c.characters).filter_by(topic_key=topic.key)
    sizes = sizes.where(articles.c.number <= topic.covered).order_by(articles.c.number.desc())
    with db.read() as connection:
        run = leading(connection, sizes, most, most_characters)
    fits = run.count and run.size <= most_characters
    return read_all(db, topic, run.last - 1, topic.covered) if fits else iter(())


def read_some(db: Database, topic: Topic, numbers: Collection[int], most_characters: int) -> list[Article]:
    """The latest of them that fit the limit, oldest first."""
    wanted = articles.c.number.in_(numbers)
    sizes = select(articles.c.number, articles.c.characters).filter_by(topic_key=topic.key).where(wanted)
    with db.read() as connection:
        run = leading(connection, sizes.order_by(articles.c.number.desc()), len(numbers), most_characters)
    rows = _articles(topic).where(wanted)
    found = in_batches(db, rows, articles.c.number, articles.c.size, run.last - 1) if run.count else ()
    return [Article(*row) for row in found]


def remove(db: Database, topic: Topic, numbers: Collection[int]) -> int:
    """All go, or none. The topic forgets those of their sentences that no brief showed. Briefs stay as they are."""
    which = and_(articles.c.topic_key == topic.key, articles.c.number.in_(numbers))

    def remove_all(connection: Connection, _: int) -> int:
        if (removed := _remove(topic, connection, which)) < len({*numbers}):
            raise missing("article")
        return removed

    count = db.erase(remove_all)
    known.forget_unshown(db, topic, numbers)
    db.scrub()
    return count


def remove_pending(db: Database, topic: Topic) -> int:
    """Returns how many went."""
    which = and_(articles.c.topic_key == topic.key, articles.c.number.between(topic.covered + 1, topic.last_article))
    total = 0
    while removed := erasing.some_rows(db, which, articles.c.number, articles.c.size, partial(_remove_pending, topic)):
        total += removed
    db.scrub()
    return total


def _articles(topic: Topic) -> Rows:
    covering = select(briefs.c.number).filter_by(topic_key=topic.key).where(briefs.c.through >= articles.c.number)
    brief = covering.where(briefs.c.through <= topic.covered).order_by(briefs.c.through).limit(1).scalar_subquery()
    rows = select(articles.c.number, articles.c.added_at, brief, articles.c.document)
    return rows.where(articles.c.topic_key == topic.key)


def _steps(documents: Sequence[Document]) -> Iterator[dict[str, Document]]:
    """By their digests."""
    step: dict[str, Document] = {}
    characters = 0
    for document in documents:
        if step and (len(step) == _ARTICLES_AT_ONCE or characters + len(document.text) > STEP_BYTES):
            yield step
            step, characters = {}, 0
        step.setdefault(_digest(document.text), document)
        characters += len(document.text)
    if step:
        yield step


def _digest(text: str) -> str:
    """Of the words joined by spaces. It goes by stretches: a list of all words takes twenty times the text's memory."""
    hashed = hashlib.sha256()
    for place, stretch in enumerate(_WHOLE_WORDS.finditer(text)):
        hashed.update((" " * bool(place) + " ".join(stretch[0].split())).encode(errors="surrogatepass"))
    return hashed.hexdigest()


def _append(connection: Connection, topic: Topic, by_digest: dict[str, Document]) -> int:
    digests = select(articles.c.digest).filter_by(topic_key=topic.key).where(articles.c.digest.in_(by_digest))
    present = set(connection.scalars(digests))
    rows: list[dict[str, Any]] = []
    for number, digest in enumerate((each for each in by_digest if each not in present), topic.last_article + 1):
        document = by_digest[digest]
        stored = encode({**msgspec.to_builtins(document), "id": document.id or f"article-{number}"})
        sizes = {"characters": len(document.text), "size": len(stored)}
        rows.append({"number": number, "digest": digest, "document": stored, **sizes})
    if rows:
        size = sum(space.ROW_BYTES + row["size"] for row in rows)
        counts = dict.fromkeys(("articles", "pending", "last_article"), len(rows))
        topics.adjust(connection, topic, {**counts, "size": size})
        space.take(connection, topic.tenant_id, size)
        connection.execute(insert(articles).values(topic_key=topic.key, added_at=Now()), rows)
    return len(rows)


def _remove_pending(topic: Topic, connection: Connection, which: erasing.Which) -> int:
    # A brief may have covered some in the meantime.
    return _remove(topic, connection, and_(which, articles.c.number > topics.lock(connection, topic).covered))


def _remove(topic: Topic, connection: Connection, which: erasing.Which) -> int:
    topic = topics.lock(connection, topic)
    deletion = delete(articles).where(which).returning(articles.c.number, articles.c.size)
    gone: dict[int, int] = dict(connection.execute(deletion).all())
    pending = sum(number > topic.covered for number in gone)
    size = space.ROW_BYTES * len(gone) + sum(gone.values())
    topics.adjust(connection, topic, {"articles": -len(gone), "pending": -pending, "size": -size})
    space.give_back(connection, topic.tenant_id, size)
    return len(gone)
