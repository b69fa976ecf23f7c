"""The JSON of jobs and topics, alike over HTTP and on the command line.

Summaries and articles can be large, so their stored JSON is passed on in pieces and never parsed.
"""

import json
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime
from typing import Any

from surebrief_storage import articles, briefs, topics
from surebrief_storage.articles import Article
from surebrief_storage.briefs import Brief
from surebrief_storage.database import Database
from surebrief_storage.jobs import Job
from surebrief_storage.paging import Item, Page
from surebrief_storage.schema import LOCAL, encode
from surebrief_storage.stories import DIGEST_OPENING, Story, Update
from surebrief_storage.topics import Topic
from surebrief_workers.disclosure import without_the_operators

EXPORT_FORMAT = 1
_PIECE_CHARACTERS = 100_000
_OPENING_CHARACTERS = 200
_DECODER = json.JSONDecoder()


def moment(seconds: float | None) -> str | None:
    if seconds is None:
        return None
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def job_view(job: Job) -> dict[str, Any]:
    """As in a list, without the summary."""
    return {**_job_heading(job), "summary": None, "digest": None}


def job_json(job: Job) -> Iterator[str]:
    if job.summary_json is None:
        return iter([encode(job_view(job))])
    return _with_result(_job_heading(job), job.summary_json, _for_a_tenant)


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


def article_view(article: Article) -> dict[str, Any]:
    fields: dict[str, Any] = {"publisher": None, **article.document}
    text = fields.pop("text")
    opening = " ".join(text[:_OPENING_CHARACTERS].split())
    return {"number": article.number, **fields, "opening": opening, "characters": len(text), **_history(article)}


def brief_heading(brief: Brief) -> dict[str, Any]:
    return {
        "number": brief.number,
        "created_at": moment(brief.created_at),
        "articles": brief.articles,
        "job_id": brief.job_id,
    }


def brief_json(topic: Topic, brief: Brief) -> Iterator[str]:
    return _with_result(brief_heading(brief), brief.summary_json, _showing(topic))


def story_view(story: Story) -> dict[str, Any]:
    return {name: getattr(story, name) for name in ("number", "headline", "articles", "updates", "last_brief")}


def update_json(topic: Topic, update: Update) -> Iterator[str]:
    heading = {"brief": update.brief, "created_at": moment(update.created_at)}
    return _with_field(heading, "story", _showing(topic)(update.story_json))


def summary_query(summary_json: str) -> str | None:
    return next(_fields(summary_json, "query"))[0]


def page_view(page: Page[Item], view: Callable[[Item], dict[str, Any]]) -> dict[str, Any]:
    return {"items": [*map(view, page.items)], "next": next_cursor(page)}


def page_json(page: Page[Item], write: Callable[[Item], Iterable[str]]) -> Iterator[str]:
    yield '{"items":'
    yield from _array(map(write, page.items))
    yield f',"next":{encode(next_cursor(page))}}}'


def next_cursor(page: Page[Any]) -> str | None:
    return None if page.next is None else str(page.next)


def export_topic(db: Database, topic: Topic) -> Iterator[str]:
    yield f'{{"format": {EXPORT_FORMAT},\n"topic": {json.dumps(topic_view(topic))},\n"briefs": '
    yield from _array(brief_json(topic, brief) for brief in briefs.read_all(db, topic))
    yield ',\n"articles": '
    yield from _array(map(_article_json, articles.read_all(db, topic)))
    # If the topic was deleted meanwhile, the export must not look whole.
    topics.get(db, topic.tenant_id, topic.id)
    yield "}\n"


def _job_heading(job: Job) -> dict[str, Any]:
    times = {name: moment(getattr(job, name)) for name in ("created_at", "started_at", "finished_at")}
    return {**job.columns(), **times, "topic_name": job.topic_name}


def _history(article: Article) -> dict[str, Any]:
    return {"added_at": moment(article.added_at), "brief": article.brief}


def _article_json(article: Article) -> Iterator[str]:
    yield from _pieces(article.document_json, end=len(article.document_json) - 1)
    yield "," + encode(_history(article))[1:]


def _with_result(heading: dict[str, Any], result_json: str, show: Callable[[str], Iterable[str]]) -> Iterator[str]:
    name, other = ("digest", "summary") if result_json.startswith(DIGEST_OPENING) else ("summary", "digest")
    return _with_field({**heading, other: None}, name, show(result_json))


def _with_field(heading: dict[str, Any], name: str, value: Iterable[str]) -> Iterator[str]:
    yield encode(heading)[:-1] + f',"{name}":'
    yield from value
    yield "}"


def _showing(topic: Topic) -> Callable[[str], Iterator[str]]:
    return _pieces if topic.tenant_id == LOCAL else _for_a_tenant


def _for_a_tenant(result_json: str) -> Iterator[str]:
    done = 0
    for options, start, end in _fields(result_json, "options"):
        yield from _pieces(result_json, done, start)
        yield encode(without_the_operators(options))
        done = end
    yield from _pieces(result_json, done)


def _fields(result_json: str, name: str) -> Iterator[tuple[Any, int, int]]:
    """Its value and its place, in each summary. Inside a string the key's quotes would be escaped."""
    key, end = f',"{name}":', 0
    while (found := result_json.find(key, end)) >= 0:
        value, end = _DECODER.raw_decode(result_json, found + len(key))
        yield value, found + len(key), end


def _pieces(text: str, start: int = 0, end: int | None = None) -> Iterator[str]:
    end = len(text) if end is None else end
    return (text[place : min(place + _PIECE_CHARACTERS, end)] for place in range(start, end, _PIECE_CHARACTERS))


def _array(items: Iterable[Iterable[str]]) -> Iterator[str]:
    yield "["
    for place, item in enumerate(items):
        yield ",\n" if place else "\n"
        yield from item
    yield "]"
