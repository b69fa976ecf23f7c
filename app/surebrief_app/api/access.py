"""What routes ask for: the tenant that the gate found, its turn, the database, and which page of a list."""

from typing import Annotated, Any

from fastapi import Depends, Header, HTTPException, Query, Request
from fastapi.security import HTTPBearer

from surebrief_app.api.lanes import Turn
from surebrief_storage.database import Database
from surebrief_storage.tenants import Tenant


def unauthorized() -> HTTPException:
    return HTTPException(401, "Send a valid key as `Authorization: Bearer KEY`.", {"WWW-Authenticate": "Bearer"})


# HTTPBearer only puts the scheme in the OpenAPI document.
async def _current_tenant(request: Request, _: Annotated[Any, Depends(HTTPBearer(auto_error=False))]) -> Tenant:
    if request.scope["tenant"] is None:
        raise unauthorized()
    return request.scope["tenant"]


async def _database(request: Request) -> Database:
    return request.app.state.node.db


def turn_of(request: Request) -> Turn:
    return request.scope["turn"]


CurrentTenant = Annotated[Tenant, Depends(_current_tenant)]
Db = Annotated[Database, Depends(_database)]
IdempotencyKey = Annotated[str | None, Header(alias="Idempotency-Key", min_length=1, max_length=255)]
Limit = Annotated[int, Query(ge=1, le=200)]
Cursor = Annotated[int | None, Query(ge=1, lt=2**31, description="The `next` of the page before.")]
PAGE_SIZE = 50
