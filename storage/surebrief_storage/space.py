"""The bytes that each tenant stores, and its quota.

Call these last among a transaction's locks: the order everywhere is tenant, topic, job, space.
"""

from sqlalchemy import Connection, Double, bindparam, select, update

from surebrief_storage.errors import TooLarge
from surebrief_storage.schema import LOCAL, space, tenants

ROW_BYTES = 500  # what a job, topic, article or brief counts for besides its text
SHARE_FOR_RESULTS = 1.1  # of the quota: a job that was accepted just under it should not fail

_QUOTA = select(tenants.c.max_stored_bytes).where(tenants.c.id == bindparam("tenant"))
_GROWN = space.c.used + bindparam("size")
_CHANGE = update(space).where(space.c.tenant_id == bindparam("tenant")).values(used=_GROWN)
_GROW = _CHANGE.where(_QUOTA.scalar_subquery() * bindparam("share", type_=Double) >= _GROWN)


def take(connection: Connection, tenant_id: int, size: int, share: float = 1) -> None:
    """Raises TooLarge past that share of the quota. A negative size always passes."""
    if size <= 0:
        give_back(connection, tenant_id, -size)
    elif (
        tenant_id != LOCAL
        and not connection.execute(_GROW, {"tenant": tenant_id, "size": size, "share": share}).rowcount
    ):
        quota = connection.scalar(_QUOTA, {"tenant": tenant_id}) or 0
        raise TooLarge(f"This would pass your limit of {quota:,} stored bytes. Delete some jobs, articles or topics.")


def give_back(connection: Connection, tenant_id: int, size: int) -> None:
    if size:
        connection.execute(_CHANGE, {"tenant": tenant_id, "size": -size})
