"""Saved web pages. Each is parsed once, by lxml, and every later step works on that tree."""

import re
from collections.abc import Sequence
from typing import ClassVar

from surebrief import Component, Document, InputError
from surebrief.reading import decode
from surebrief_plugins.readers.articles import without_standing_text
from surebrief_plugins.readers.blocks import words_of
from surebrief_plugins.readers.markup import Passage, parse_html, passages_of
from surebrief_plugins.readers.masthead import Masthead
from surebrief_plugins.readers.page_body import body_places, body_text, mark_captions
from surebrief_plugins.readers.page_facts import page_facts, take_byline
from surebrief_plugins.readers.press import press_articles
from surebrief_plugins.readers.teasers import plain_text
from surebrief_plugins.readers.unseen import remove_unseen

_OPENING = re.compile(
    r"(?:<\?xml[^>]*>\s*)?(?:<!--.*?-->\s*)*+<(?:!doctype html|html|head|body|meta|article|div|p|h1|table)[\s>]",
    re.IGNORECASE | re.DOTALL,
)
WEB_ARCHIVE = re.compile(r"From: .?Saved by|(?s:(?!.*\nTo:)MIME-Version:.*?multipart/related)")
_SAVED_FROM = re.compile(r"<!-- saved from url=\(\d+\)(https?://\S+)")
_MOSTLY_UNSHOWN = 5  # times as long as what the page shows
_SHORTEST_TITLE = 4  # words; a shorter <title> is often only the site's name


class WebPageReader(Component, frozen=True):
    """The article in a web page, without menus, captions and comments."""

    name: ClassVar[str] = "html"
    formats: ClassVar[tuple[str, ...]] = (".html", ".htm", ".xhtml", ".mhtml", ".mht", "text/html")

    def recognizes(self, head: str) -> bool:
        return bool(_OPENING.match(head) or WEB_ARCHIVE.match(head))

    def read(self, data: bytes, name: str) -> list[Document]:
        is_archive = WEB_ARCHIVE.match(data[:2048].decode("ascii", "ignore"))
        html, address = unpack_page(data) if is_archive else (decode(data), name if "://" in name else None)
        if saved := _SAVED_FROM.search(html, 0, 3000):
            address = saved[1]
        root = parse_html(html)
        masthead, titles, stated_body = page_facts(root, address)
        remove_unseen(root)
        mark_captions(root)
        passages = passages_of(root)
        if exported := press_articles(each.block for each in passages):
            return exported

        places = body_places(root, passages)
        if len(stated_body) > _MOSTLY_UNSHOWN * sum(len(passages[at].block.text) for at in places):
            masthead.take_page_title(titles, ())
            return [masthead.document(plain_text(stated_body), name)]
        if not places:
            raise InputError("The page has no article text. If scripts build it, save it from a browser.")
        headline = _take_headline(masthead, titles, passages, places)
        facts = take_byline(masthead, passages, headline, places)
        blocks = [passages[at].block for at in places if at not in facts and at != headline]
        return [masthead.document(body_text(without_standing_text(blocks)), name)]


def _take_headline(masthead: Masthead, titles: list[str], passages: Sequence[Passage], body: list[int]) -> int | None:
    """Give the masthead the title, and return the place where the page shows it."""
    middle = body[len(body) // 2]
    headings = {each.block.text: at for at, each in enumerate(passages[: middle + 1]) if each.block.kind == "heading"}
    masthead.take_page_title(titles, headings)
    if masthead.title in headings:
        return headings[masthead.title]
    nearest = max((at for at in headings.values() if passages[at].element.tag == "h1"), default=None)
    if nearest is not None and len(words_of(masthead.title or "")) < _SHORTEST_TITLE:
        masthead.title = max(masthead.title or "", passages[nearest].block.text, key=len)
    return nearest


def unpack_page(data: bytes) -> tuple[str, str | None]:
    """A page that a browser saved as one file is a mail message."""
    from email import message_from_bytes

    for part in message_from_bytes(data).walk():
        if part.get_content_type() == "text/html" and isinstance(html := part.get_payload(decode=True), bytes):
            return decode(html, part.get_content_charset()), part["Content-Location"]
    raise InputError("The web archive holds no page.")
