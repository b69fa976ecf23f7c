"""The stories of a topic whose briefs are digests. They are numbered from 1."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from typing import Any

from sqlalchemy import Connection, and_, func, insert, select

from surebrief_storage.database import Database, upsert
from surebrief_storage.names import missing
from surebrief_storage.paging import Page, Window, page_of
from surebrief_storage.schema import briefs, encode, stories, story_updates
from surebrief_storage.topics import Topic

DIGEST_OPENING = '{"stories":['  # of a digest's JSON, and of no summary's


@dataclass(frozen=True, slots=True)
class Story:
    number: int
    articles: int = 0
    last_article: int = 0  # a number
    updates: int = 0  # the digests that have told of it
    known_by: Sequence[int] = ()  # the numbers of the articles that later ones are compared with
    headline: str | None = None
    last_brief: int | None = None


@dataclass(frozen=True, slots=True)
class Update:
    """What one digest told of a story."""

    brief: int
    created_at: float
    story_json: str

    @property
    def story(self) -> dict[str, Any]:
        return json.loads(self.story_json)


_STORIES = select(*(stories.c[each.name] for each in fields(Story)))
_UPDATES = select(
    story_updates.c.brief,
    briefs.c.created_at,
    func.substr(briefs.c.summary, story_updates.c.start + 1, story_updates.c.size),
).join(briefs, and_(briefs.c.topic_key == story_updates.c.topic_key, briefs.c.number == story_updates.c.brief))


def latest(db: Database, topic: Topic, most: int) -> list[Story]:
    """Those that last had an article, the latest first."""
    rows = _STORIES.filter_by(topic_key=topic.key).order_by(stories.c.last_article.desc()).limit(most)
    with db.read() as connection:
        return [Story(*row) for row in connection.execute(rows)]


def count(db: Database, topic: Topic) -> int:
    with db.read() as connection:
        return connection.scalar(select(func.max(stories.c.number)).filter_by(topic_key=topic.key)) or 0


def page(db: Database, topic: Topic, window: Window) -> Page[Story]:
    """Those that a digest has told of, by their latest article."""
    rows = _STORIES.filter_by(topic_key=topic.key).where(stories.c.updates > 0)
    with db.read() as connection:
        return page_of(connection, rows, stories.c.last_article, Story, window)


def timeline(db: Database, topic: Topic, number: int, window: Window) -> Page[Update]:
    rows = _UPDATES.where(story_updates.c.topic_key == topic.key, story_updates.c.story == number)
    with db.read() as connection:
        found = page_of(connection, rows, story_updates.c.brief, Update, window, story_updates.c.size)
    if not found.items and window.cursor is None:
        raise missing("story")
    return found


def record(connection: Connection, topic: Topic, changed: Sequence[Story], digest: Mapping[str, Any]) -> None:
    """Call in the write transaction that records the digest as the topic's next brief."""
    new = upsert(connection, stories)
    changes = {each.name: new.excluded[each.name] for each in fields(Story)}
    statement = new.on_conflict_do_update(index_elements=stories.primary_key, set_=changes)
    connection.execute(statement, [{"topic_key": topic.key, **asdict(story)} for story in changed])
    start, places = len(DIGEST_OPENING), []
    for story in digest["stories"]:
        places.append({"story": story["number"], "start": start, "size": (size := len(encode(story)))})
        start += size + len(",")
    if places:
        connection.execute(insert(story_updates).values(topic_key=topic.key, brief=topic.briefs + 1), places)
