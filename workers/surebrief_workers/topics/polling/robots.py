"""A site's wishes about robots that fetch its articles: robots.txt as in RFC 9309, and Retry-After."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass, field

from yarl import URL

from surebrief_workers.topics.network.children import Children
from surebrief_workers.topics.network.client import ROBOT_NAME, Client, Failure
from surebrief_workers.topics.polling.contents import read_robots

_MOST_BYTES = 512_000
_CLOSED = b"User-agent: *\nDisallow: /"
_TOO_MANY_REQUESTS = 429
_MOST_WAITING_SECONDS = 60  # for one site in a poll
_AT_ONCE = 16


@dataclass(slots=True)
class _Site:
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    rules: bytes | None = None
    requests: int = 0


class Robots:
    """Each site's rules are fetched once in a poll."""

    def __init__(self, client: Client, children: Children) -> None:
        self._client, self._children = client, children
        self._sites: defaultdict[URL, _Site] = defaultdict(_Site)
        self._turns = asyncio.Semaphore(_AT_ONCE)

    async def wait_for_leave(self, url: URL) -> None:
        """Raises Failure if the site does not give it."""
        site = self._sites[url.origin()]
        async with site.turn:
            if site.rules is None:
                site.rules = await self._fetch_rules(url.origin())
            is_allowed, delay = await self._children.run(read_robots, site.rules, ROBOT_NAME, str(url))
            if not is_allowed:
                raise Failure("The site's robots.txt does not allow it.")
            if delay * site.requests > _MOST_WAITING_SECONDS:
                raise Failure("The site's Crawl-delay leaves no time for it.")
            await asyncio.sleep(delay if site.requests else 0)
            site.requests += 1

    def heed(self, url: URL, failure: Failure) -> None:
        """A site that asks for a pause is left alone for the rest of the poll."""
        if failure.retry_after or failure.status == _TOO_MANY_REQUESTS:
            self._sites[url.origin()].rules = _CLOSED

    async def _fetch_rules(self, origin: URL) -> bytes:
        try:
            async with self._turns:
                return ((await self._client.get(str(origin / "robots.txt"))).data or b"")[:_MOST_BYTES]
        except Failure as failure:
            has_none = 400 <= (failure.status or 0) < 500 and failure.status != _TOO_MANY_REQUESTS
            return b"" if has_none else _CLOSED
