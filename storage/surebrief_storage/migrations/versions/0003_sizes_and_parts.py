"""The size of all that a tenant stores, articles that can be removed, and briefs of part of a backlog."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_ROW_BYTES = 500
_QUOTA = 5_000_000_000
_COUNTERS = {
    "tenants": ("max_stored_bytes",),
    "jobs": ("input_size", "result_size"),
    "topics": ("articles", "pending", "size"),
    "articles": ("size",),
    "briefs": ("through", "size"),
}
_FILLING = (
    """UPDATE jobs SET input_size = coalesce((SELECT length(arguments) FROM inputs WHERE job_id = jobs.id), 0),
        result_size = coalesce((SELECT length(summary) FROM results WHERE job_id = jobs.id), 0)""",
    "UPDATE articles SET size = length(document)",
    """UPDATE briefs SET size = length(summary), through = sums.through
        FROM (SELECT topic_key, number, sum(articles) OVER (PARTITION BY topic_key ORDER BY number) AS through
            FROM briefs) AS sums
        WHERE sums.topic_key = briefs.topic_key AND sums.number = briefs.number""",
    f"""UPDATE topics SET articles = last_article, pending = last_article - covered,
        size = {_ROW_BYTES} + length(arguments)
            + (SELECT coalesce(sum({_ROW_BYTES} + size), 0) FROM articles WHERE topic_key = topics.key)
            + (SELECT coalesce(sum({_ROW_BYTES} + size), 0) FROM briefs WHERE topic_key = topics.key)""",
    f"""INSERT INTO space SELECT id,
        (SELECT coalesce(sum({_ROW_BYTES} + input_size + result_size), 0) FROM jobs WHERE tenant_id = tenants.id)
            + (SELECT coalesce(sum(size), 0) FROM topics WHERE tenant_id = tenants.id)
        FROM tenants WHERE id > 0""",
    # A tenant that already stores much must not find itself locked out.
    f"""UPDATE tenants SET max_stored_bytes = CASE WHEN 2 * used > {_QUOTA} THEN 2 * used ELSE {_QUOTA} END
        FROM space WHERE tenant_id = tenants.id""",
    # The owner of topics that are being erased.
    "INSERT INTO tenants VALUES (-1, ' ', '{}', 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)",
)


def upgrade() -> None:
    op.alter_column("topics", "articles", new_column_name="last_article")
    for table, names in _COUNTERS.items():
        for name in names:
            op.add_column(table, sa.Column(name, sa.BigInteger(), nullable=False, server_default="0"))
    op.add_column("topics", sa.Column("part_limit", sa.Integer()))
    op.add_column("jobs", sa.Column("overdue", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.create_index("briefs_by_article", "briefs", ["topic_key", "through"])
    op.create_table(
        "space",
        sa.Column("tenant_id", sa.Integer(), sa.ForeignKey("tenants.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("used", sa.BigInteger(), nullable=False),
    )
    for statement in _FILLING:
        op.execute(statement)
