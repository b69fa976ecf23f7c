"""The article behind a feed's teaser."""

import asyncio
import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace

from yarl import URL

from surebrief import Document, InputError
from surebrief_workers.topics.network.addresses import web_url
from surebrief_workers.topics.network.children import Children
from surebrief_workers.topics.network.client import PER_HOST, Client, Failure
from surebrief_workers.topics.polling.contents import read_article
from surebrief_workers.topics.polling.robots import Robots

_LONGEST_TEASER = 1_000  # characters
_MOST_PARAGRAPHS = 2
_LEAST_GAIN = 1.5  # A paywall shows about as much as the feed did.
_LEAST_SHARED = 0.5  # of the teaser's words; a page that asks for a login or for consent has fewer
_WORD_OPENING = re.compile(r"(\w{4,5})\w*")
_AT_ONCE = 24


def link_to_follow(entry: Document) -> URL | None:
    is_teaser = len(entry.text) <= _LONGEST_TEASER and entry.text.count("\n\n") < _MOST_PARAGRAPHS
    return web_url(entry.url) if is_teaser and entry.url else None


def completed(teaser: Document, page: Document | None) -> Document:
    """The page's text under the feed's title, date and link, if the page tells the same story at greater length."""
    if page is None or len(page.text) < _LEAST_GAIN * len(teaser.text):
        return teaser
    words, told = set(_WORD_OPENING.findall(f"{teaser.title or ''} {teaser.text}".lower())), page.text.lower()
    if sum(word in told for word in words) < _LEAST_SHARED * len(words):
        return teaser
    facts = {name: getattr(teaser, name) or getattr(page, name) for name in ("title", "date", "publisher")}
    return replace(teaser, text=page.text, **facts)


class Articles:
    """Fetches linked pages, always through the guard, until they hold `room` characters."""

    def __init__(self, client: Client, children: Children, room: int) -> None:
        self.pages: dict[URL, Document] = {}
        self._client, self._children, self._room = client, children, room
        self._robots = Robots(client, children)
        self._hosts: defaultdict[str | None, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(PER_HOST))
        self._turns = asyncio.Semaphore(_AT_ONCE)

    async def fetch(self, link: URL) -> None:
        with suppress(InputError):
            async with self._hosts[link.host]:
                # Before its turn, so that a site that asks for patience holds up no other.
                await self._robots.wait_for_leave(link)
                async with self._turns:
                    if self._room > 0 and (page := await self._read(link)):
                        self.pages[link] = page
                        self._room -= len(page.text)

    async def _read(self, link: URL) -> Document | None:
        asked = [link]

        async def before_redirect(url: URL) -> None:
            asked.append(url)
            await self._robots.wait_for_leave(url)

        try:
            answer = await self._client.get(str(link), before_redirect=before_redirect)
        except Failure as failure:
            self._robots.heed(asked[-1], failure)
            raise
        return await self._children.run(read_article, answer)
