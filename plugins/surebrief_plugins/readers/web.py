"""Saved web pages, through trafilatura."""

import re
from typing import ClassVar

from surebrief import Component, Document, InputError
from surebrief.reading import TooLargeError, decode
from surebrief_plugins.readers.markup import tree_paragraphs
from surebrief_plugins.readers.masthead import Masthead

MAX_ELEMENTS = 200_000

_OPENING = re.compile(
    r"(?:<\?xml[^>]*>\s*)?(?:<!--.*?-->\s*)*+<(?:!doctype html|html|head|body)\b", re.IGNORECASE | re.DOTALL
)
_ARCHIVE = re.compile(rb"(?:From: <Saved by|MIME-Version:)")
_SAVED_FROM = re.compile(r"<!-- saved from url=\(\d+\)(https?://\S+)")
_NO_PROSE = [
    "//figure|//figcaption|//pre|//table[(tr|*/tr)/th][not(.//table)]",
    "//*[self::p or self::span or self::div][contains(@class, 'caption')][count(.//p) < 2]",
    "//sup[a]",
]


class WebPageReader(Component, frozen=True):
    """The article in a web page, without menus, captions and comments."""

    name: ClassVar[str] = "html"
    formats: ClassVar[tuple[str, ...]] = (".html", ".htm", ".xhtml", ".mhtml", ".mht", "text/html")

    def recognizes(self, head: str) -> bool:
        return bool(_OPENING.match(head))

    def read(self, data: bytes, name: str) -> list[Document]:
        html, address = _unpack(data) if _ARCHIVE.match(data) else (decode(data), None)
        if html.count("<") > 2 * MAX_ELEMENTS:
            raise TooLargeError(f"It has more than {MAX_ELEMENTS:,} elements, the limit for a web page.")

        from trafilatura import bare_extraction

        page = bare_extraction(
            html if _OPENING.match(html.lstrip()) else f"<html><body>{html}</body></html>",
            with_metadata=True,
            include_comments=False,
            prune_xpath=_NO_PROSE,
            # The extensive search guesses a date from a copyright line.
            date_extraction_params={"extensive_search": False, "original_date": True, "max_date": "2200-01-01"},
        )
        if page is None or isinstance(page, dict) or not (paragraphs := tree_paragraphs(page.body)):
            raise InputError("The page has no article text. If scripts build it, save it from a browser.")
        if saved := _SAVED_FROM.search(html, 0, 3000):
            address = saved[1]
        return [Masthead(page.title, page.date, page.url or address).article(paragraphs, name)]


def _unpack(data: bytes) -> tuple[str, str | None]:
    """A page that a browser saved as one file is a mail message."""
    from email import message_from_bytes

    for part in message_from_bytes(data).walk():
        if part.get_content_type() == "text/html" and isinstance(html := part.get_payload(decode=True), bytes):
            return decode(html), part["Content-Location"]
    raise InputError("The web archive holds no page.")
