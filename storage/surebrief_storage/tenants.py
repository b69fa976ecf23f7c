"""Tenants, their limits and their keys."""

import secrets
from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from typing import Any

from sqlalchemy import Connection, Row, bindparam, delete, exc, insert, select, update

from surebrief_storage.database import Database
from surebrief_storage.errors import Conflict, NotFound
from surebrief_storage.names import checked_name, digest, missing
from surebrief_storage.schema import LOCAL, Now, keys, space, tenants, turns

NO_DEFAULTS: Mapping[str, Any] = {"recipe": "brief", "use": {}, "options": {}}
_PREFIX_LENGTH = 11


@dataclass(frozen=True, slots=True)
class Limits:
    max_request_bytes: int = 20_000_000
    max_queued: int = 10_000
    max_running: int = 16
    jobs_per_minute: int = 6_000
    job_seconds: int = 300
    keep_days: int = 30
    max_stored_bytes: int = 5_000_000_000


@dataclass(frozen=True, slots=True)
class Tenant:
    id: int
    name: str
    defaults: dict[str, Any]  # `recipe`, `use` and `options`
    limits: Limits


@dataclass(frozen=True, slots=True)
class Key:
    prefix: str
    created_at: float


_TENANTS = select(tenants.c.id, tenants.c.name, tenants.c.defaults, *(tenants.c[each.name] for each in fields(Limits)))
_BY_KEY = _TENANTS.join(keys).where(keys.c.digest == bindparam("digest"))


def add(db: Database, name: str, defaults: Mapping[str, Any] = NO_DEFAULTS, **limits: int) -> str:
    """Make a tenant, and return its first key."""
    name = checked_name(name)
    row = insert(tenants).values(
        name=name,
        defaults=defaults,
        created_at=Now(),
        **dict.fromkeys(("submitted_jobs", "submitted_characters", "rate_spent", "rate_spent_at"), 0),
        **asdict(Limits(**limits)),
    )
    try:
        with db.write() as connection:
            tenant_id = connection.execute(row.returning(tenants.c.id)).scalar_one()
            connection.execute(insert(turns).values(tenant_id=tenant_id, last_turn=0))
            connection.execute(insert(space).values(tenant_id=tenant_id, used=0))
            return _issue_key(connection, tenant_id)
    except exc.IntegrityError:
        raise Conflict(f"A tenant named {name!r} exists. For a new key, run `surebrief tenant rotate`.") from None


def named(db: Database, name: str) -> Tenant:
    with db.read() as connection:
        row = connection.execute(_TENANTS.where(tenants.c.name == checked_name(name))).first()
    if row is None:
        raise NotFound(f"There is no tenant named {name!r}. See `surebrief tenant list`.")
    return _tenant(row)


def get(db: Database, tenant_id: int) -> Tenant:
    with db.read() as connection:
        row = connection.execute(_TENANTS.where(tenants.c.id == tenant_id)).first()
    if row is None:
        raise missing("tenant")
    return _tenant(row)


def everyone(db: Database) -> list[Tenant]:
    with db.read() as connection:
        return [*map(_tenant, connection.execute(_TENANTS.where(tenants.c.id > LOCAL).order_by(tenants.c.name)))]


def authenticate(db: Database, key: str) -> Tenant | None:
    # Keys are 256 random bits, so a fast hash protects them as well as a slow one would.
    with db.read() as connection:
        row = connection.execute(_BY_KEY, {"digest": digest(key)}).first()
    return None if row is None else _tenant(row)


def configure(db: Database, tenant_id: int, defaults: Mapping[str, Any], **limits: int) -> None:
    with db.write() as connection:
        connection.execute(update(tenants).where(tenants.c.id == tenant_id).values(defaults=defaults, **limits))


def keys_of(db: Database, tenant_id: int) -> list[Key]:
    held = select(keys.c.prefix, keys.c.created_at).where(keys.c.tenant_id == tenant_id).order_by(keys.c.created_at)
    with db.read() as connection:
        return [Key(*row) for row in connection.execute(held)]


def rotate(db: Database, tenant_id: int, keep_old: bool = False) -> str:
    with db.write() as connection:
        if not keep_old:
            connection.execute(delete(keys).where(keys.c.tenant_id == tenant_id))
        return _issue_key(connection, tenant_id)


def revoke(db: Database, tenant_id: int, prefix: str | None = None) -> int:
    """Revoke the key that starts so, or else all. Returns how many went."""
    doomed = delete(keys).where(keys.c.tenant_id == tenant_id)
    if prefix is not None:
        doomed = doomed.where(keys.c.prefix == checked_name(prefix)[:_PREFIX_LENGTH])
    with db.write() as connection:
        return connection.execute(doomed).rowcount


def _issue_key(connection: Connection, tenant_id: int) -> str:
    key = f"sb_{secrets.token_hex(32)}"
    row = {"digest": digest(key), "tenant_id": tenant_id, "prefix": key[:_PREFIX_LENGTH], "created_at": Now()}
    connection.execute(insert(keys).values(row))
    return key


def _tenant(row: Row[*tuple[Any, ...]]) -> Tenant:
    return Tenant(row[0], row[1], row[2], Limits(*row[3:]))
