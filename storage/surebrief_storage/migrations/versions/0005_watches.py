"""A topic's sources, schedule, channels and deliveries."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def _owner(name: str, target: str, **more: Any) -> sa.Column[int]:
    return sa.Column(name, sa.Integer(), sa.ForeignKey(target, ondelete="CASCADE"), nullable=False, **more)


def _columns(kind: Any, *names: str, **more: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, **more) for name in names]


def _create_part_of_topic(name: str, *columns: sa.Column[Any]) -> None:
    op.create_table(
        name,
        sa.Column("key", sa.Integer(), primary_key=True),
        sa.Column("id", sa.Text(), nullable=False, unique=True),
        _owner("topic_key", "topics.key", index=True),
        sa.Column("created_at", sa.Double(), nullable=False),
        *columns,
        sqlite_autoincrement=True,
    )


def upgrade() -> None:
    op.add_column("jobs", sa.Column("kind", sa.Text(), nullable=False, server_default="summary"))
    _create_part_of_topic(
        "sources",
        *_columns(sa.Text(), "url", "bookmark", nullable=False),
        *_columns(sa.Text(), "title", "feed_url", "last_error"),
        *_columns(sa.BigInteger(), "polls", "failures", "size", nullable=False, server_default="0"),
        *_columns(sa.Double(), "last_success_at", "last_error_at", "resting_until"),
    )
    op.create_table(
        "schedules",
        _owner("topic_key", "topics.key", primary_key=True),
        sa.Column("tenant_id", sa.Integer(), nullable=False),
        *_columns(sa.Text(), "timetable", "time_zone", nullable=False),
        sa.Column("due_at", sa.Double(), nullable=False, index=True),
        sa.Column("run_at", sa.Double()),
        *_columns(sa.Text(), "job_id", "error"),
    )
    _create_part_of_topic(
        "channels",
        *_columns(sa.Text(), "kind", "state", nullable=False),
        *_columns(sa.Text(), "address", "secret"),
        sa.Column("token_digest", sa.Text(), unique=True),
    )
    _create_part_of_topic(
        "deliveries",
        sa.Column("tenant_id", sa.Integer(), nullable=False),
        _owner("channel_key", "channels.key", index=True),
        *_columns(sa.Text(), "kind", "state", nullable=False),
        sa.Column("brief", sa.Integer()),
        sa.Column("attempts", sa.BigInteger(), nullable=False, server_default="0"),
        sa.Column("due_at", sa.Double(), index=True),
        *_columns(sa.Text(), "job_id", "error"),
        sa.Column("sent_at", sa.Double()),
    )
    op.create_table(
        "invitations",
        _owner("tenant_id", "tenants.id", index=True),
        sa.Column("address_digest", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
    )
