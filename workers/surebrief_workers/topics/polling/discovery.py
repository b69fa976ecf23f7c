"""The feed behind a site's address."""

import re
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

import lxml.etree
import lxml.html

from surebrief.reading import decode, full_address

_FEED_TYPES = ("application/rss+xml", "application/atom+xml", "application/feed+json")
_OF_COMMENTS = re.compile(r"\bcomments?\b", re.IGNORECASE)
_FRONT_PATH = re.compile(r"/?(?:index\.\w+)?")
_MARKS_OF_A_POST = "//meta[@property='article:published_time'] | //body[contains(@class, 'single-post')]"
_SHORTEST_ARTICLE = 300  # characters of paragraphs


def advertised_feed(html: bytes, address: str) -> str | None:
    """Of a front page, or a page that lists articles. An article names its site's feed too, but stands for itself."""
    with suppress(lxml.etree.LxmlError):
        page = lxml.html.document_fromstring(decode(html).encode(), lxml.html.HTMLParser(encoding="utf-8"))
        base = full_address(next(iter(page.xpath("//base/@href")), None), address) or address
        feeds = [url for link in page.iter("link") if _is_feed(link) and (url := full_address(link.get("href"), base))]
        parts = urlsplit(address)
        section = parts.path.strip("/").rpartition("/")[2]
        is_front = _FRONT_PATH.fullmatch(parts.path) and not parts.query
        # A post's own feed holds its comments, in whatever language it says so.
        if not is_front and page.xpath(_MARKS_OF_A_POST):
            return None
        if own := [each for each in feeds if section and re.search(rf"/{re.escape(section)}(?![\w-])", each)]:
            return own[0]
        if feeds and (is_front or _lists_articles(page)):
            return feeds[0]
    return None


def _is_feed(link: Any) -> bool:
    is_alternate = "alternate" in link.get("rel", "").lower().split()
    is_of_comments = _OF_COMMENTS.search(f"{link.get('title')} {link.get('href')}")
    return is_alternate and link.get("type", "").lower().strip() in _FEED_TYPES and not is_of_comments


def _lists_articles(page: Any) -> bool:
    if page.xpath("//meta[@property='og:type'][@content='article']"):
        return False
    prose = sum(len(each.strip()) for each in page.xpath("//p//text()[not(ancestor::a)]"))
    headlines = sum(len(each.strip()) for each in page.xpath("(//h2|//h3)//text()[ancestor::a]"))
    return prose < max(_SHORTEST_ARTICLE, 4 * headlines) and bool(page.xpath("//a"))
