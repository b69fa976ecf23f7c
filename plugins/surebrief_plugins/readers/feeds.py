"""RSS and Atom, through feedparser, and JSON Feed."""

import io
import json
import re
import warnings
from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

from surebrief import Component, Document, InputError
from surebrief.dates import is_day_first, stated_date
from surebrief.reading import decode, full_address
from surebrief_plugins.readers.masthead import site_name
from surebrief_plugins.readers.teasers import plain_line, plain_text, story_text, without_shared_footers
from surebrief_plugins.readers.text import refuse_markup

_OPENING = re.compile(r"(?:<[?!][^>]*>\s*)*+<(?:rss|feed|rdf:RDF)\b")
_CLOSING = re.compile(r"</(?:\w+:)?(?:rss|feed|RDF)\s*>")
# feedparser would take a picture's caption and title for the entry's own. Renamed, they are kept apart.
_OF_MEDIA = re.compile(r"(?<=[</]media:)(?=(?:description|title)\b)")
_SITE = re.compile(r"\w+://(?:www\.)?([^/?#]*)")


class _Entry(NamedTuple):
    versions: list[str]  # of its text
    id: str | None
    title: str | None
    dates: list[str]  # best first
    link: str | None
    source: str | None = None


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
            io.BytesIO(_OF_MEDIA.sub("own", text).encode()),
            response_headers={"content-type": "application/xml; charset=utf-8"},
            sanitize_html=False,
            resolve_relative_uris=False,
        )
        if not feed.get("version"):
            refuse_markup(text)
            raise InputError("It is not an RSS or Atom feed.")
        if feed.bozo and not _CLOSING.search(text):
            raise InputError("The feed is corrupt: it is cut short.")
        return _documents(list(map(_entry, feed.entries)), feed.feed.get("title"), feed.feed.get("link"), name)


def json_feed(data: bytes, name: str) -> list[Document] | None:
    """None if the JSON is not a JSON Feed."""
    if b"jsonfeed.org" not in data:
        return None
    try:
        feed = json.loads(decode(data), strict=False)
    except (ValueError, RecursionError):
        return None
    if not isinstance(feed, dict) or not isinstance(feed.get("items"), list) or "version" not in feed:
        return None
    entries = [_json_entry(_strings(item)) for item in feed["items"] if isinstance(item, dict)]
    facts = _strings(feed)
    return _documents(entries, facts.get("title"), facts.get("home_page_url"), name)


def _entry(entry: Any) -> _Entry:
    details = filter(None, (*entry.get("content", ()), entry.get("summary_detail")))
    versions = [plain_text(each.value.strip(), "html" in each.type) for each in details]
    # A video's entry has no other text.
    if not any(versions) and "yt_videoid" in entry:
        versions = [plain_text(str(entry.get("media_owndescription", "")))]
    dates = [entry[key] for key in ("published", "created", "updated") if key in entry]
    # feedparser makes a link of any id.
    link = None if entry.get("guidislink") and "://" not in entry.get("link", "") else entry.get("link")
    source = plain_line(entry.get("source", {}).get("title"))
    title = plain_line(entry.get("title"))
    return _Entry(versions, entry.get("id"), title and title.removesuffix(f" - {source}"), dates, link, source)


def _json_entry(item: dict[str, str]) -> _Entry:
    content = plain_text(item.get("content_html", ""), is_html=True) or plain_text(item.get("content_text", ""))
    dates = [item[key] for key in ("date_published", "date_modified") if key in item]
    versions = [content.strip(), plain_text(item.get("summary", "")).strip()]
    link = item.get("url") or item.get("external_url")
    return _Entry(versions, item.get("id"), plain_line(item.get("title")), dates, link)


def _documents(entries: Sequence[_Entry], feed_title: str | None, home: str | None, name: str) -> list[Document]:
    base = next((each for each in (home, name) if _site(each)), None)
    links = [full_address(entry.link, base) for entry in entries]
    stories = [story_text(sorted(entry.versions, key=len, reverse=True), entry.title) for entry in entries]
    texts = without_shared_footers(stories)
    own_name = site_name(plain_line(feed_title))
    sites = set(map(_site, links))
    documents = []
    for entry, text, date, link in zip(entries, texts, _dates(entries, name), links, strict=True):
        # A feed that links to many sites did not publish their articles.
        is_own = len(sites) == 1 or _site(link) == _site(home) or _site(entry.id) == (_site(home) or "")
        publisher = entry.source or (own_name if is_own else None)
        documents.append(Document(text, entry.id or link, entry.title, date, link, publisher))
    return documents


def _dates(entries: Sequence[_Entry], name: str) -> list[str | None]:
    """Nobody can mend another's feed, so a date that cannot be read leaves its entry undated, with a note."""
    day_first = is_day_first(date for entry in entries for date in entry.dates)
    dates: list[str | None] = []
    doubts = []
    for entry in entries:
        try:
            dates.append(next(filter(None, (stated_date(each, day_first) for each in entry.dates)), None))
        except InputError as error:
            dates.append(None)
            doubts.append(error)
    if doubts:
        warnings.warn(f"{name} has {len(doubts)} of {len(dates)} entries left undated. {doubts[0]}", stacklevel=1)
    return dates


def _strings(item: dict[str, Any]) -> dict[str, str]:
    return {key: str(value) for key, value in item.items() if isinstance(value, str | int)}


def _site(address: str | None) -> str | None:
    match = _SITE.match(address or "")
    return match[1].lower() if match else None
