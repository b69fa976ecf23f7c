"""Who is asking, and how much they may send."""

from typing import Annotated, Any

from fastapi import Depends, Header, HTTPException, Query, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.security import HTTPBearer
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from surebrief_app.api.responses import answer_error
from surebrief_storage import tenants
from surebrief_storage.database import Database
from surebrief_storage.errors import Unavailable
from surebrief_storage.tenants import Tenant

_ANONYMOUS_BYTES = 10_000
# These read no body, and must answer while the database cannot check a key.
_MONITORING = ("/healthz", "/readyz", "/metrics")


class Gate:
    """Checks the key and caps the body. It is middleware because FastAPI reads a whole body before any dependency."""

    def __init__(self, app: ASGIApp, db: Database) -> None:
        self._app, self._db = app, db

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"] in _MONITORING:
            return await self._app(scope, receive, send)
        headers = Headers(scope=scope)
        try:
            tenant = scope["tenant"] = await self._identify(headers)
            if tenant is None and scope["path"].startswith("/v1/"):
                raise _unauthorized()
            limit = tenant.limits.max_request_bytes if tenant else _ANONYMOUS_BYTES
            too_large = HTTPException(413, f"The request is over your limit of {limit:,} bytes.")
            if int(headers.get("content-length", 0)) > limit:
                raise too_large if tenant else _unauthorized()
        except (HTTPException, Unavailable) as error:
            return await answer_error(error)(scope, receive, send)
        received = 0

        async def capped_receive() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise too_large
            return message

        await self._app(scope, capped_receive, send)

    async def _identify(self, headers: Headers) -> Tenant | None:
        scheme, _, key = headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer":
            return None
        return await run_in_threadpool(tenants.authenticate, self._db, key.strip())


def _unauthorized() -> HTTPException:
    return HTTPException(401, "Send a valid key as `Authorization: Bearer KEY`.", {"WWW-Authenticate": "Bearer"})


# HTTPBearer only puts the scheme in the OpenAPI document.
async def _current_tenant(request: Request, _: Annotated[Any, Depends(HTTPBearer(auto_error=False))]) -> Tenant:
    if request.scope["tenant"] is None:
        raise _unauthorized()
    return request.scope["tenant"]


async def _database(request: Request) -> Database:
    return request.app.state.node.db


CurrentTenant = Annotated[Tenant, Depends(_current_tenant)]
Db = Annotated[Database, Depends(_database)]
IdempotencyKey = Annotated[str | None, Header(alias="Idempotency-Key", min_length=1, max_length=255)]
Limit = Annotated[int, Query(ge=1, le=200)]
Cursor = Annotated[int | None, Query(ge=1, lt=2**31, description="The `next` of the page before.")]
PAGE_SIZE = 50
