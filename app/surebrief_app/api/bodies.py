"""Parsing a JSON body. Its cost goes by its values, not its bytes, so they are counted first."""

import json
from collections.abc import Callable, Coroutine
from typing import Any

import numpy as np
from fastapi import HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.routing import APIRoute

from surebrief_app.api.lanes import LIGHT_BYTES
from surebrief_storage.errors import Throttled

MAX_VALUES = 1_000_000
MAX_KEYS = 1_000  # of one object
_LIGHT_VALUES = 20_000
_MOST_GROWTH = 3  # of text that is stored in ASCII
_STRUCTURE = b",[{"
_OTHER_BYTES = bytes(set(range(256)) - set(_STRUCTURE + b'"'))


class CountingRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_counted(request: Request) -> Response:
            return await handle(_CountedRequest(request.scope, request.receive))

        return handle_counted


class _CountedRequest(Request):
    async def json(self) -> Any:
        body = await self.body()
        if len(body) <= LIGHT_BYTES and len(body.translate(None, _OTHER_BYTES)) <= _LIGHT_VALUES:
            return _parse(body)
        try:
            await self.scope["turn"].enter(heavy=True)
        except Throttled as error:  # FastAPI would take any other exception for a malformed body.
            raise HTTPException(429, str(error), {"Retry-After": "1"}) from None
        await run_in_threadpool(_check_cost, body, self.scope["tenant"].limits.max_request_bytes)
        return await run_in_threadpool(_parse, body)


def count_values(body: bytes) -> int:
    """In UTF-8 JSON, within one: a comma or an opening bracket stands before each."""
    skeleton = body.replace(b"\\\\", b"").replace(b'\\"', b"").translate(None, _OTHER_BYTES)
    is_quote = np.frombuffer(skeleton, np.uint8) == ord('"')
    return len(skeleton) - int(np.count_nonzero(np.logical_xor.accumulate(is_quote) | is_quote))


def _check_cost(body: bytes, most_bytes: int) -> None:
    if not (encoding := json.detect_encoding(body)).startswith("utf-8"):
        body = body.decode(encoding, "surrogatepass").encode(errors="surrogatepass")
    if count_values(body) > MAX_VALUES:
        raise HTTPException(413, f"The request has over {MAX_VALUES:,} JSON values. Split it.")
    # DEL is the one character whose escape is six times its length.
    if len(body) + 5 * body.count(b"\x7f") > _MOST_GROWTH * most_bytes:
        raise HTTPException(413, "The request has too many control characters to store.")


def _parse(body: bytes) -> Any:
    return json.loads(body, object_hook=_with_few_keys)


def _with_few_keys(parsed: dict[str, Any]) -> dict[str, Any]:
    if len(parsed) > MAX_KEYS:
        raise HTTPException(413, f"A JSON object may have at most {MAX_KEYS:,} keys.")
    return parsed
