"""What a download holds. These functions run in a child process."""

import re
from dataclasses import dataclass, replace

from protego import Protego

from surebrief import Document, InputError, default_registry
from surebrief.reading.finding import Source
from surebrief.reading.opening import as_declared, cause_of, parse, served_formats
from surebrief.reading.reader import Readers
from surebrief_workers.topics.network.addresses import LONGEST_ADDRESS, label, without_credentials
from surebrief_workers.topics.network.answers import MAX_BYTES, Answer
from surebrief_workers.topics.polling.discovery import advertised_feed

MOST_ENTRIES = 5_000
_LONGEST_CAUSE = 200
_LONGEST_LABEL = 1_000
_OVERHEAD = 500  # of a document, in characters
_PAYWALL = re.compile(rb'isAccessibleForFree"\s*:\s*"?false|content_tier"\s+content="locked', re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Contents:
    documents: list[Document]
    is_feed: bool = False
    feed_url: str | None = None  # of a front page, which is read in its place


def read_source(answer: Answer, may_discover: bool) -> Contents:
    data = as_declared(answer.data or b"", answer.charset)
    reader = Readers(default_registry()).choose(data, answer.media_type)
    kind = reader.name if reader else None
    if kind == "html" and not may_discover:
        raise InputError("It gave a web page instead of its feed.")
    if kind == "html" and (feed_url := advertised_feed(data, answer.url)):
        return Contents([], feed_url=feed_url)
    return Contents(_documents(answer, data), is_feed=kind == "feed" or (kind != "html" and b"jsonfeed.org" in data))


def read_article(answer: Answer) -> Document | None:
    """None if the page is not one article, or says that it is for subscribers."""
    data = as_declared(answer.data or b"", answer.charset)
    documents = [] if _PAYWALL.search(data) else _documents(answer, data)
    return documents[0] if len(documents) == 1 else None


def read_robots(rules: bytes, robot: str, address: str) -> tuple[bool, float]:
    """Whether the robot may fetch the address, and the seconds to leave between requests."""
    parsed = Protego.parse(rules.decode("utf-8-sig", "replace"))
    return parsed.can_fetch(address, robot), parsed.crawl_delay(robot) or 0


def weight(document: Document) -> int:
    """About the characters that it takes to hold."""
    fields = (document.text, document.id, document.title, document.url, document.publisher)
    return _OVERHEAD + sum(len(each or "") for each in fields)


def _documents(answer: Answer, data: bytes) -> list[Document]:
    address = without_credentials(answer.url)
    source = Source(address, "url", address)
    formats = served_formats(source, answer.media_type)
    try:
        files = parse(data, source, Readers(default_registry()), formats).files
    except InputError as error:
        raise InputError(cause_of(error, source).replace(address, label(address))[:_LONGEST_CAUSE]) from None
    documents = [each for file in files.values() for each in file if each.has_words]
    if len(documents) > MOST_ENTRIES:
        raise InputError(f"It has over {MOST_ENTRIES:,} entries.")
    documents = [*map(_with_short_labels, documents)]
    if sum(map(weight, documents)) > 2 * MAX_BYTES:
        raise InputError(f"It unpacks to over {2 * MAX_BYTES / 1e6:g} MB of text.")
    return documents


def _with_short_labels(document: Document) -> Document:
    """A brief repeats them for each sentence, so a huge one could make every later brief too large to store."""
    url = document.url if len(document.url or "") <= LONGEST_ADDRESS else None
    title, publisher = (each and each[:_LONGEST_LABEL] for each in (document.title, document.publisher))
    return replace(document, id=(document.id or url or "")[:_LONGEST_LABEL], url=url, title=title, publisher=publisher)
