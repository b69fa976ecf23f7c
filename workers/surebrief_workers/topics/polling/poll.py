"""One poll of many sources: first all of them, then the articles behind their teasers while time is left."""

import asyncio
import hashlib
import logging
from collections import Counter, defaultdict
from collections.abc import Coroutine, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from yarl import URL

from surebrief import Document, InputError
from surebrief_storage.sources import Bookmark, Outcome, Source
from surebrief_workers.topics.network.addresses import label, web_url, without_credentials
from surebrief_workers.topics.network.children import Children
from surebrief_workers.topics.network.client import PER_HOST, Client, Failure
from surebrief_workers.topics.network.guard import Guard
from surebrief_workers.topics.polling.contents import read_source, weight
from surebrief_workers.topics.polling.teasers import Articles, completed, link_to_follow

MOST_CHARACTERS = 50_000_000  # that one poll takes in; later sources wait for the next
_AT_ONCE = 64
_FIRST_REST, _LONGEST_REST = 60, 6 * 3600
_DEPARTED_ENTRIES = 200  # are remembered, since a cache may serve an older copy of a feed
_GONE = (404, 410)

log = logging.getLogger(__name__)


def poll(sources: Sequence[Source], guard: Guard, seconds: float, is_own: bool, processes: int = 1) -> list[Outcome]:
    """Those that were not reached in time have no outcome. The user's own sources may be private."""

    async def run() -> list[Outcome]:
        # Each look-up of a name takes a thread.
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(_AT_ONCE))
        async with Client(guard) as client:
            return await _Poll(client, Children(processes), is_own, MOST_CHARACTERS).run(sources, seconds)

    return asyncio.run(run())


def rest_after(failures: int) -> float:
    """One failure may be chance. From the second, the rest doubles."""
    return 0 if failures < 2 else min(_FIRST_REST * 2 ** min(failures - 2, 20), _LONGEST_REST)


@dataclass
class _Poll:
    client: Client
    children: Children
    is_own: bool
    room: int
    outcomes: list[Outcome] = field(default_factory=list)
    links: dict[Document, URL] = field(default_factory=dict)

    async def run(self, sources: Sequence[Source], seconds: float) -> list[Outcome]:
        deadline = asyncio.get_running_loop().time() + seconds
        hosts: defaultdict[str | None, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(PER_HOST))
        turns = asyncio.Semaphore(_AT_ONCE)

        async def in_turn(source: Source) -> None:
            # The host's turn comes first, so that a crowd at one slow host holds up no other.
            async with hosts[URL(source.url).host], turns:
                if self.room > 0:
                    self.outcomes.append(await self._outcome(source))

        await _until(deadline, map(in_turn, sources))
        articles = Articles(self.client, self.children, self.room)
        await _until(deadline, map(articles.fetch, dict.fromkeys(self.links.values())))
        pages = {teaser: articles.pages.get(link) for teaser, link in self.links.items()}
        return [
            replace(outcome, documents=[completed(each, pages.get(each)) for each in outcome.documents])
            for outcome in sorted(self.outcomes, key=lambda outcome: outcome.source.key)
        ]

    async def _outcome(self, source: Source) -> Outcome:
        bookmark, rest = source.bookmark, rest_after(source.failures + 1)
        try:
            return Outcome(source, *await self._read(source, bookmark))
        except Failure as failure:
            cause, rest = str(failure), max(rest, failure.retry_after)
            if bookmark.feed_url and failure.status in _GONE:  # The site may name another feed by now.
                bookmark = Bookmark(seen=bookmark.seen)
        except InputError as error:
            cause = str(error)
        except Exception:
            log.exception("Source %s met an internal error.", source.id)
            cause = "It met an internal error."
        return Outcome(source, bookmark, error=cause, rest_seconds=rest)

    async def _read(self, source: Source, bookmark: Bookmark) -> tuple[Bookmark, Sequence[Document]]:
        trusted = source.url if self.is_own else None
        answer = await self.client.get(bookmark.feed_url or source.url, bookmark.conditions, trusted)
        if answer.data is None:
            return bookmark, ()
        digest = hashlib.sha256(answer.data).hexdigest()
        if digest == bookmark.digest:
            return replace(bookmark, conditions=answer.conditions), ()
        contents = await self.children.run(read_source, answer, not bookmark.is_feed)
        if contents.feed_url:
            if not (feed_url := web_url(contents.feed_url)):
                raise InputError("Its feed is not at a web address.")
            return await self._read(source, Bookmark(str(feed_url), is_feed=True, seen=bookmark.seen))
        present = {_mark(each): each for each in contents.documents}
        seen = set(bookmark.seen)
        new = [each for mark, each in present.items() if mark not in seen]
        if contents.is_feed:
            self._note_teasers(new, contents.documents)
        else:
            new = [replace(each, url=each.url or without_credentials(answer.url)) for each in new]
            new = [replace(each, id=each.id or label(answer.url)) for each in new]
        self.room -= sum(map(weight, new))
        departed = [mark for mark in bookmark.seen if mark not in present][:_DEPARTED_ENTRIES]
        return Bookmark(bookmark.feed_url, contents.is_feed, answer.conditions, digest, (*present, *departed)), new

    def _note_teasers(self, new: Iterable[Document], entries: Iterable[Document]) -> None:
        """A page that several entries link to is the article of none."""
        uses = Counter(map(link_to_follow, entries))
        self.links |= {each: link for each in new if (link := link_to_follow(each)) and uses[link] == 1}


def _mark(entry: Document) -> str:
    """An entry that is rewritten is new. Ids and dates do not count: some feeds change them at every request."""
    return hashlib.blake2b(ascii((entry.url, entry.title, entry.text)).encode(), digest_size=8).hexdigest()


async def _until(deadline: float, work: Iterable[Coroutine[Any, Any, None]]) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout_at(deadline), asyncio.TaskGroup() as group:
            for each in work:
                group.create_task(each)
