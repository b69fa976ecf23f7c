"""The JSON of jobs and topics, alike over HTTP and on the command line."""

import json
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime
from itertools import chain, repeat
from typing import Any

from surebrief_storage import briefs, topics
from surebrief_storage.briefs import Brief
from surebrief_storage.database import Database
from surebrief_storage.jobs import Job
from surebrief_storage.paging import Item, Page
from surebrief_storage.topics import Topic

EXPORT_FORMAT = 1


def moment(seconds: float | None) -> str | None:
    if seconds is None:
        return None
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def job_view(job: Job) -> dict[str, Any]:
    times = {name: moment(getattr(job, name)) for name in ("created_at", "started_at", "finished_at")}
    return {**job.columns(), **times, "summary": job.summary}


def topic_view(topic: Topic) -> dict[str, Any]:
    return {
        "id": topic.id,
        "name": topic.name,
        "query": topic.arguments.get("query"),
        "settings": {name: value for name, value in topic.arguments.items() if name != "query"},
        "articles": topic.articles,
        "pending": topic.pending,
        "briefs": topic.briefs,
        "created_at": moment(topic.created_at),
        "last_brief_at": moment(topic.last_brief_at),
    }


def brief_view(brief: Brief) -> dict[str, Any]:
    return {
        "number": brief.number,
        "created_at": moment(brief.created_at),
        "articles": brief.articles,
        "job_id": brief.job_id,
        "summary": brief.summary,
    }


def page_view(page: Page[Item], view: Callable[[Item], dict[str, Any]]) -> dict[str, Any]:
    return {"items": [*map(view, page.items)], "next": None if page.next is None else str(page.next)}


def export_topic(db: Database, topic: Topic) -> Iterator[str]:
    """One JSON document in pieces, so that an old topic need not fit in memory."""
    sizes: list[int] = []

    def brief_views() -> Iterator[dict[str, Any]]:
        for brief in briefs.read_all(db, topic):
            sizes.append(brief.articles)
            yield brief_view(brief)

    yield f'{{"format": {EXPORT_FORMAT},\n"topic": {json.dumps(topic_view(topic))},\n"briefs": '
    yield from _array(brief_views())
    yield ',\n"articles": '
    covered_by = chain(*(repeat(number, size) for number, size in enumerate(sizes, 1)), repeat(None))
    yield from _array(
        {**article.document, "added_at": moment(article.added_at), "brief": number}
        for article, number in zip(topics.read_articles(db, topic), covered_by, strict=False)
    )
    yield "}\n"


def _array(items: Iterable[dict[str, Any]]) -> Iterator[str]:
    yield "["
    for place, item in enumerate(items):
        yield (",\n" if place else "\n") + json.dumps(item)
    yield "]"
