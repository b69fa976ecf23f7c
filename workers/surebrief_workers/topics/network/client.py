"""HTTP through the guard, within limits of size, time and connections."""

import asyncio
import socket
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from email.utils import mktime_tz, parsedate_tz
from http.client import responses
from typing import Any

import aiohttp
from yarl import URL

from surebrief import InputError, __version__
from surebrief_workers.topics.network.addresses import web_url
from surebrief_workers.topics.network.answers import MAX_BYTES, Answer
from surebrief_workers.topics.network.guard import NOT_PUBLIC, Guard

ROBOT_NAME = "Surebrief"
USER_AGENT = f"{ROBOT_NAME}/{__version__} (feed reader; makes news briefs for its user)"
REQUEST_SECONDS = 20.0
PER_HOST = 4
LONGEST_REST = 86_400
_MOST_REDIRECTS = 8
_REDIRECTS = (301, 302, 303, 307, 308)
_LONGEST_VALIDATOR = 500
_LONGEST_HEADER = 64_000  # Some sites' security policies pass the default of 8 kB.


class Failure(InputError):
    """Its message quotes neither the address, which may be secret, nor anything that the server wrote."""

    def __init__(self, message: str, status: int | None = None, retry_after: float = 0) -> None:
        super().__init__(message)
        self.status, self.retry_after = status, retry_after


class Client:
    """A `trusted` address is one that the machine's own user named. Only its own site is spared the guard."""

    def __init__(self, guard: Guard) -> None:
        self._guarded, self._unguarded = _session(guard.open_socket), _session(None)
        self._hosts: defaultdict[str | None, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(PER_HOST))

    async def __aenter__(self) -> "Client":
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._guarded.close()
        await self._unguarded.close()

    async def get(
        self,
        address: str,
        conditions: Mapping[str, str] | None = None,
        trusted: str | None = None,
        before_redirect: Callable[[URL], Awaitable[None]] | None = None,
    ) -> Answer:
        """`before_redirect` may refuse or delay each request but the first."""
        for hop in range(_MOST_REDIRECTS + 1):
            if (url := web_url(address)) is None:
                raise Failure("It leads to something other than a web address.")
            if hop and before_redirect:
                await before_redirect(url)
            async with self._request("GET", url, trusted, headers=conditions) as response:
                if response.status not in _REDIRECTS or "Location" not in response.headers:
                    is_unchanged = response.status == 304 and conditions
                    data = None if is_unchanged else await _body(response)
                    return Answer(str(url), data, response.content_type, response.charset, _conditions(response))
                address = str(url.join(URL(response.headers["Location"])))
        raise Failure("It redirects too often.")

    async def post(self, address: str, body: bytes, headers: Mapping[str, str], trusted: str | None = None) -> None:
        """A redirect is a failure, and the answer's body is never read."""
        async with self._request("POST", URL(address), trusted, data=body, headers=headers) as response:
            _check_status(response)

    @asynccontextmanager
    async def _request(
        self, method: str, url: URL, trusted: str | None, **more: Any
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        session = self._unguarded if trusted and _is_same_site(URL(trusted), url) else self._guarded
        try:
            async with (
                self._hosts[url.host],
                asyncio.timeout(REQUEST_SECONDS),
                session.request(method, url, allow_redirects=False, **more) as response,
            ):
                yield response
        except Failure:
            raise
        except (aiohttp.ClientError, OSError, ValueError) as error:
            raise Failure(_cause(error)) from None


def _is_same_site(named: URL, url: URL) -> bool:
    """A move from http to https stays on it."""
    return url.host == named.host and (url.port == named.port or (url.scheme, url.port) == ("https", 443))


def _session(open_socket: Callable[[Any], socket.socket] | None) -> aiohttp.ClientSession:
    """It heeds no proxy variable: a proxy would choose the address itself."""
    # Idle connections to a thousand hosts would use up the process's files.
    resolver = aiohttp.ThreadedResolver()
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0, force_close=True, socket_factory=open_socket, resolver=resolver),
        headers={"User-Agent": USER_AGENT, "Accept-Encoding": "gzip"},
        cookie_jar=aiohttp.DummyCookieJar(),
        max_field_size=_LONGEST_HEADER,
    )


def _check_status(response: aiohttp.ClientResponse) -> None:
    if not 200 <= (status := response.status) < 300:
        message = f"The server answered {status} ({responses.get(status, 'unknown status')})."
        raise Failure(message, status, _seconds_to_wait(response.headers.get("Retry-After", "")))


async def _body(response: aiohttp.ClientResponse) -> bytes:
    _check_status(response)
    data = bytearray()
    while max(len(data), response.content_length or 0) <= MAX_BYTES:
        if not (chunk := await response.content.readany()):
            return bytes(data)
        data += chunk
    raise Failure(f"It is larger than {MAX_BYTES / 1e6:g} MB.")


def _conditions(response: aiohttp.ClientResponse) -> dict[str, str]:
    pairs = (("If-None-Match", "ETag"), ("If-Modified-Since", "Last-Modified"))
    given = {asking: response.headers.get(telling, "") for asking, telling in pairs}
    return {name: value for name, value in given.items() if 0 < len(value) < _LONGEST_VALIDATOR and value.isprintable()}


def _seconds_to_wait(retry_after: str) -> float:
    with suppress(ValueError, OverflowError):
        moment = parsedate_tz(retry_after)
        return min(max(mktime_tz(moment) - time.time() if moment else int(retry_after), 0), LONGEST_REST)
    return 0


def _cause(error: Exception) -> str:
    if isinstance(error, TimeoutError):
        return f"It did not answer within {REQUEST_SECONDS:g} seconds."
    if isinstance(error, aiohttp.ClientSSLError):
        return "Its certificate or its encryption is not valid."
    if isinstance(error, aiohttp.ClientConnectorDNSError):
        return "Its name was not found."
    if isinstance(error, aiohttp.ClientConnectorError):
        return NOT_PUBLIC if NOT_PUBLIC in str(error.os_error) else "It cannot be reached."
    return "It leads to an invalid address." if isinstance(error, ValueError) else "Its answer was broken or cut short."
