"""A topic's briefs as an Atom feed (RFC 4287)."""

import re
import uuid
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import islice
from typing import Any

import lxml.etree
from lxml.builder import ElementMaker

from surebrief.rendering import render_letter
from surebrief.rendering.display import clean
from surebrief_storage import briefs
from surebrief_storage.briefs import Brief
from surebrief_storage.database import Database
from surebrief_storage.paging import Window
from surebrief_storage.topics import Topic
from surebrief_workers.tasks import result_from_dict

LATEST_BRIEFS = 50
_MOST_PAGES = 10  # A stored brief holds the articles that it cites, so a page may have few.
_NAMESPACE = "http://www.w3.org/2005/Atom"
_NOT_XML = re.compile("[\ufffe\uffff]")
_BODY = re.compile(r"<body[^>]*>(.*)</body>", re.DOTALL)
_TAG = ElementMaker(namespace=_NAMESPACE, nsmap={None: _NAMESPACE})


def atom_feed(db: Database, topic: Topic) -> bytes:
    """Newest first. Its ids do not depend on its secret address, so a new address repeats nothing."""
    feed = _TAG.feed(
        _TAG.id(uuid.UUID(topic.id).urn),
        _TAG.title(_text(topic.name)),
        _TAG.updated(timestamp(topic.last_brief_at or topic.created_at)),
        _TAG.author(_TAG.name("Surebrief")),
        *islice(_entries(db, topic), LATEST_BRIEFS),
    )
    return lxml.etree.tostring(feed, xml_declaration=True, encoding="utf-8")


def brief_title(topic_name: str, number: int) -> str:
    return f"{topic_name}: brief {number}"


def timestamp(seconds: float) -> str:
    return f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%dT%H:%M:%SZ}"


def _entries(db: Database, topic: Topic) -> Iterator[Any]:
    cursor = None
    for _ in range(_MOST_PAGES):
        page = briefs.page(db, topic, Window(LATEST_BRIEFS, cursor))
        yield from (_entry(topic, each, result) for each in page.items if briefs.tells_news(result := each.summary))
        if (cursor := page.next) is None:
            return


def _entry(topic: Topic, brief: Brief, result: dict[str, Any]) -> Any:
    title = brief_title(topic.name, brief.number)
    return _TAG.entry(
        _TAG.id(uuid.uuid5(uuid.UUID(topic.id), str(brief.number)).urn),
        _TAG.title(_text(title)),
        _TAG.updated(timestamp(brief.created_at)),
        _TAG.content(_text(_BODY.findall(render_letter(result_from_dict(result), title))[0]), type="html"),
    )


def _text(text: str) -> str:
    return _NOT_XML.sub("\ufffd", clean(text))
