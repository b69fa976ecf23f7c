"""The feeds and pages that a topic polls. Every change is made under the topic's lock."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any

import msgspec
from sqlalchemy import Connection, bindparam, delete, insert, select, update

from surebrief import Document
from surebrief_storage import articles, space, topics
from surebrief_storage.database import STEP_BYTES, Database
from surebrief_storage.errors import TooLarge
from surebrief_storage.names import checked_id, missing, new_id
from surebrief_storage.paging import Page, Window, page_of
from surebrief_storage.schema import Now, encode, sources
from surebrief_storage.topics import Topic

MAX_SOURCES = 2_000  # of one topic
_LONGEST_TITLE = 100


@dataclass(frozen=True, slots=True)
class Bookmark:
    """Where the last poll left off."""

    feed_url: str | None = None  # if the source is a site that named its feed
    is_feed: bool = False
    conditions: dict[str, str] = field(default_factory=dict)  # the headers that ask whether it has changed
    digest: str = ""  # of its bytes
    seen: tuple[str, ...] = ()  # a mark for each entry


@dataclass(frozen=True, slots=True)
class Source:
    key: int
    id: str
    url: str = field(repr=False)
    title: str | None = None
    feed_url: str | None = field(default=None, repr=False)
    polls: int = 0
    failures: int = 0  # in a row
    last_success_at: float | None = None
    last_error_at: float | None = None
    last_error: str | None = None
    resting_until: float | None = None
    size: int = 0
    bookmark: Bookmark = field(default_factory=Bookmark, repr=False)  # read only by `to_poll`


@dataclass(frozen=True, slots=True)
class Outcome:
    source: Source
    bookmark: Bookmark
    documents: Sequence[Document] = ()
    error: str | None = None
    rest_seconds: float = 0


_SOURCES = select(*(sources.c[each.name] for each in fields(Source) if each.name != "bookmark"))
_CHANGE = update(sources).where(sources.c.key == bindparam("source"))


def add(db: Database, topic: Topic, titles: Mapping[str, str | None]) -> int:
    """By their checked addresses. All are added, or none. Returns how many were new."""
    with db.write() as connection:
        topics.lock(connection, topic)
        present = set(connection.scalars(select(sources.c.url).filter_by(topic_key=topic.key)))
        rows = [_new_row(url, title) for url, title in titles.items() if url not in present]
        check_count(len(present) + len(rows))
        if rows:
            connection.execute(insert(sources).values(topic_key=topic.key, created_at=Now()), rows)
            topics.grow(connection, topic, sum(row["size"] for row in rows))
    return len(rows)


def check_count(count: int) -> None:
    if count > MAX_SOURCES:
        raise TooLarge(f"A topic may have at most {MAX_SOURCES:,} sources.")


def remove(db: Database, topic: Topic, source_id: str) -> None:
    """Its articles stay."""
    deletion = delete(sources).filter_by(topic_key=topic.key, id=checked_id(source_id, "source"))

    def remove_it(connection: Connection, _: int) -> None:
        topics.lock(connection, topic)
        if (size := connection.scalar(deletion.returning(sources.c.size))) is None:
            raise missing("source")
        topics.grow(connection, topic, -size)

    db.erase(remove_it)
    db.scrub()


def page(db: Database, topic: Topic, window: Window) -> Page[Source]:
    with db.read() as connection:
        return page_of(connection, _SOURCES.filter_by(topic_key=topic.key), sources.c.key, Source, window)


def all_of(db: Database, topic: Topic) -> list[Source]:
    with db.read() as connection:
        rows = connection.execute(_SOURCES.filter_by(topic_key=topic.key).order_by(sources.c.key))
        return [Source(*row) for row in rows]


def to_poll(db: Database, topic: Topic) -> tuple[list[Source], list[Source]]:
    """Those that are due, the one polled longest ago first, and those that are resting."""
    rows = _SOURCES.add_columns(sources.c.bookmark, sources.c.resting_until > Now()).filter_by(topic_key=topic.key)
    due: list[Source] = []
    resting: list[Source] = []
    with db.read() as connection:
        for *columns, bookmark, is_resting in connection.execute(rows.order_by(sources.c.key)):
            source = replace(Source(*columns), bookmark=msgspec.convert(bookmark, Bookmark))
            (resting if is_resting else due).append(source)
    return sorted(due, key=lambda each: max(each.last_success_at or 0, each.last_error_at or 0)), resting


def record(db: Database, topic: Topic, outcomes: Sequence[Outcome]) -> None:
    """A source's articles and its bookmark are stored together, unless another poll of it got in first."""
    for place, (step, characters) in enumerate(_steps(outcomes)):
        if place:
            db.let_others_write()
        with db.write(characters) as connection:
            topics.lock(connection, topic)
            counts = select(sources.c.key, sources.c.polls, Now()).filter_by(topic_key=topic.key)
            times = {(key, polls): now for key, polls, now in connection.execute(counts)}
            current = [(each, times[at]) for each in step if (at := (each.source.key, each.source.polls)) in times]
            if rows := [_changed_row(*each) for each in current]:
                connection.execute(_CHANGE, rows)
            articles.add_within(connection, topic, [new for each, _ in current for new in each.documents])
            growth = sum(row["size"] for row in rows) - sum(each.source.size for each, _ in current)
            topics.grow(connection, topic, growth)


def _steps(outcomes: Sequence[Outcome]) -> Iterator[tuple[list[Outcome], int]]:
    step: list[Outcome] = []
    characters = 0
    for outcome in outcomes:
        step.append(outcome)
        characters += sum(len(each.text) + space.ROW_BYTES for each in outcome.documents)
        if characters > STEP_BYTES:
            yield step, characters
            step, characters = [], 0
    if step:
        yield step, characters


def _new_row(url: str, title: str | None) -> dict[str, Any]:
    title = " ".join((title or "").split())[:_LONGEST_TITLE] or None
    return {"id": new_id(), "url": url, "title": title, "bookmark": {}, "size": _size(url, {})}


def _changed_row(outcome: Outcome, now: float) -> dict[str, Any]:
    source, bookmark = outcome.source, msgspec.to_builtins(outcome.bookmark)
    return {
        "source": source.key,
        "polls": source.polls + 1,
        "bookmark": bookmark,
        "feed_url": outcome.bookmark.feed_url,
        "size": _size(source.url, bookmark),
        "failures": source.failures + 1 if outcome.error else 0,
        "last_success_at": source.last_success_at if outcome.error else now,
        "last_error_at": now if outcome.error else source.last_error_at,
        "last_error": outcome.error or source.last_error,
        "resting_until": now + outcome.rest_seconds if outcome.rest_seconds else None,
    }


def _size(url: str, bookmark: Mapping[str, Any]) -> int:
    return space.ROW_BYTES + len(url) + len(encode(bookmark))
