"""RSS and Atom, through feedparser."""

import calendar
import io
import re
from datetime import UTC, datetime
from typing import Any, ClassVar

from surebrief import Component, Document, InputError
from surebrief.reading import decode
from surebrief_plugins.readers.markup import html_paragraphs
from surebrief_plugins.readers.masthead import date_if_valid

_OPENING = re.compile(r"(?:<[?!][^>]*>\s*)*+<(?:rss|feed|rdf:RDF)\b")
_CLOSING = re.compile(r"</(?:\w+:)?(?:rss|feed|RDF)\s*>")


class FeedReader(Component, frozen=True):
    """RSS and Atom: one document an entry. Links are not followed."""

    name: ClassVar[str] = "feed"
    formats: ClassVar[tuple[str, ...]] = (".rss", ".atom", ".xml", "application/rss+xml", "application/atom+xml")

    def recognizes(self, head: str) -> bool:
        return bool(_OPENING.match(head))

    def read(self, data: bytes, name: str) -> list[Document]:
        import feedparser

        text = decode(data).strip()
        # Given anything but a stream, feedparser would try it as a path or an address.
        feed = feedparser.parse(
            io.BytesIO(text.encode()),
            response_headers={"content-type": "application/xml; charset=utf-8"},
            sanitize_html=False,
            resolve_relative_uris=False,
        )
        if not feed.get("version"):
            raise InputError("It is neither an RSS or Atom feed nor newswire SGML.")
        if feed.bozo and not _CLOSING.search(text):
            raise InputError("The feed is corrupt: it is cut short.")
        return [_document(entry) for entry in feed.entries]


def _document(entry: Any) -> Document:
    bodies = [*entry.get("content", ()), entry.get("summary_detail")]
    title = _text(entry.get("title_detail")) or None
    # An entry that is only a headline still tells its news.
    text = max(map(_text, bodies), key=len) or title or ""
    # feedparser makes a link of any id.
    link = entry.link if "://" in entry.get("link", "") else None
    return Document(text, entry.get("id") or link, title, _date(entry), link)


def _text(detail: Any) -> str:
    if not detail:
        return ""
    if "html" not in detail.type:
        return detail.value.strip()
    has_tags = "<" in detail.value
    return "\n\n".join(html_paragraphs(detail.value if has_tags else detail.value.replace("\n", "<br>")))


def _date(entry: Any) -> str | None:
    for key in ("published", "updated"):
        if key in entry and (moment := entry.get(f"{key}_parsed")):
            return datetime.fromtimestamp(calendar.timegm(moment), UTC).isoformat()
        if key in entry and (date := date_if_valid(entry[key])):
            return date
    return None
