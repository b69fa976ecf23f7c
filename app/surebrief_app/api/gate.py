"""What every request passes first: the key, the size of the body, and the tenant's turn.

It is middleware because FastAPI reads a whole body before any dependency.
"""

import asyncio
from collections import defaultdict
from contextlib import suppress

from fastapi import HTTPException
from fastapi.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from surebrief import SurebriefError
from surebrief_app.api.access import unauthorized
from surebrief_app.api.lanes import LIGHT_BYTES, Lanes, Turn
from surebrief_app.api.reader_routes import MAIL_PATH
from surebrief_app.api.responses import PIECE_BYTES, answer_error
from surebrief_storage import admission, tenants
from surebrief_storage.database import Database
from surebrief_storage.tenants import Tenant

STALL_SECONDS = 30  # A client that neither sends nor takes anything for this long loses its turn.
# These read no body, and must answer while the database cannot check a key.
_MONITORING = ("/healthz", "/readyz", "/metrics")
_KEYLESS = (*_MONITORING, "/feeds/", MAIL_PATH)


class Gate:
    def __init__(self, app: ASGIApp, db: Database) -> None:
        self._app, self._db = app, db
        self._lanes: defaultdict[int, Lanes] = defaultdict(Lanes)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        # A redirect would not know a proxy's prefix.
        scope["path"], scope["tenant"] = scope["path"].rstrip("/") or "/", None
        scope["lanes"], headers = self._lanes, Headers(scope=scope)
        try:
            if not scope["path"].startswith(_KEYLESS) and (tenant := await self._identify(headers)):
                return await self._serve(tenant, headers, scope, receive, send)
            # A mail program's one click has a body, which the route never reads.
            if scope["path"].startswith("/v1/") or (_has_body(headers) and not scope["path"].startswith(MAIL_PATH)):
                raise unauthorized()
        except (HTTPException, SurebriefError) as error:
            return await answer_error(error)(scope, receive, send)
        await self._app(scope, receive, send)

    async def _identify(self, headers: Headers) -> Tenant | None:
        scheme, _, key = headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer":
            return None
        return await run_in_threadpool(tenants.authenticate, self._db, key.strip())

    async def _serve(self, tenant: Tenant, headers: Headers, scope: Scope, receive: Receive, send: Send) -> None:
        turn = Turn(self._lanes[tenant.id])
        scope.update(tenant=tenant, turn=turn)
        try:
            with suppress(ClientDisconnect):
                if _has_body(headers):
                    receive = _replaying(await self._read_body(tenant, turn, headers, receive), receive)
                await turn.enter()
                await self._app(scope, receive, _in_pieces(send))
        finally:
            turn.end()

    async def _read_body(self, tenant: Tenant, turn: Turn, headers: Headers, receive: Receive) -> bytes:
        """A light body is read before its turn, so that a slow line holds none. A heavy one is read in its turn."""
        limit, declared = tenant.limits.max_request_bytes, int(headers.get("content-length", 0))
        body, is_heavy, more = bytearray(), False, True
        while True:
            size = max(declared, len(body))
            if size > limit:
                raise HTTPException(413, f"The request is over your limit of {limit:,} bytes.")
            turn.hold_bytes(size)
            if size > LIGHT_BYTES and not is_heavy:
                is_heavy = True
                await turn.enter(heavy=True)
                await run_in_threadpool(admission.check_rate, self._db, tenant.id, headers.get("idempotency-key"))
            if not more:
                return bytes(body)
            message = await _next_message(receive)
            body += message["body"]
            more = message["more_body"]


def _has_body(headers: Headers) -> bool:
    return "transfer-encoding" in headers or int(headers.get("content-length", 0)) > 0


async def _next_message(receive: Receive) -> Message:
    try:
        async with asyncio.timeout(STALL_SECONDS):
            message = await receive()
    except TimeoutError:
        raise HTTPException(408, "The body stopped arriving.", {"Connection": "close"}) from None
    if message["type"] == "http.disconnect":
        raise ClientDisconnect
    return message


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


def _in_pieces(send: Send) -> Send:
    """The server would buffer a whole answer for a slow client, after the turn had ended."""

    async def send_in_time(message: Message) -> None:
        try:
            async with asyncio.timeout(STALL_SECONDS):
                await send(message)
        except TimeoutError:
            raise ClientDisconnect from None

    async def send_in_pieces(message: Message) -> None:
        body, start = message.get("body", b""), 0
        while len(body) - start > PIECE_BYTES:
            await send_in_time({**message, "body": body[start : (start := start + PIECE_BYTES)], "more_body": True})
        await send_in_time({**message, "body": body[start:]} if start else message)

    return send_in_pieces
