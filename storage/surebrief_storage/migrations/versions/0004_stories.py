"""The stories of a topic whose briefs are digests."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def _topic_key() -> sa.Column[int]:
    return sa.Column("topic_key", sa.Integer(), sa.ForeignKey("topics.key", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "stories",
        _topic_key(),
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("articles", sa.Integer(), nullable=False),
        sa.Column("last_article", sa.Integer(), nullable=False),
        sa.Column("updates", sa.Integer(), nullable=False),
        sa.Column("known_by", sa.Text(), nullable=False),
        sa.Column("headline", sa.Text()),
        sa.Column("last_brief", sa.Integer()),
    )
    op.create_index("stories_by_article", "stories", ["topic_key", "last_article"])
    op.create_table(
        "story_updates",
        _topic_key(),
        sa.Column("story", sa.Integer(), primary_key=True),
        sa.Column("brief", sa.Integer(), primary_key=True),
        sa.Column("start", sa.Integer(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
    )
