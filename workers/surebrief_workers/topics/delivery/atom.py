"""A topic's briefs as an Atom feed (RFC 4287)."""

import re
import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

import lxml.etree
from lxml.builder import ElementMaker

from surebrief import Digest, Summary
from surebrief.rendering import render_letter
from surebrief.rendering.display import clean, one_line

_NAMESPACE = "http://www.w3.org/2005/Atom"
_NOT_XML = re.compile("[\ufffe\uffff]")
_BODY = re.compile(r"<body[^>]*>(.*)</body>", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Entry:
    number: int
    title: str
    created_at: float
    result: Summary | Digest


def atom_feed(topic_id: str, name: str, created_at: float, entries: Sequence[Entry]) -> bytes:
    """Newest first. Its ids do not depend on its secret address, so a new address repeats nothing."""
    tag, topic = ElementMaker(namespace=_NAMESPACE, nsmap={None: _NAMESPACE}), uuid.UUID(topic_id)
    feed = tag.feed(
        tag.id(topic.urn),
        tag.title(_text(one_line(name))),
        tag.updated(timestamp(max([created_at, *(each.created_at for each in entries)]))),
        tag.author(tag.name("Surebrief")),
        *(
            tag.entry(
                tag.id(uuid.uuid5(topic, str(each.number)).urn),
                tag.title(_text(one_line(each.title))),
                tag.updated(timestamp(each.created_at)),
                tag.content(_text(_BODY.findall(render_letter(each.result, each.title))[0]), type="html"),
            )
            for each in entries
        ),
    )
    return lxml.etree.tostring(feed, xml_declaration=True, encoding="utf-8")


def timestamp(seconds: float) -> str:
    return f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%dT%H:%M:%SZ}"


def _text(text: str) -> str:
    return _NOT_XML.sub("\ufffd", clean(text))
