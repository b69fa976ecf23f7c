"""Which of a topic's sentences its briefs have shown, and the version of its marks.

Marks are made by analyzing text, so a topic's are brought up to date by its next brief.
"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("topics", sa.Column("marks_version", sa.Integer(), nullable=False, server_default="1"))
    op.add_column("known_sentences", sa.Column("source", sa.Text()))
    shown = sa.text("source IS NOT NULL")
    op.create_index(
        "shown_sentences", "known_sentences", ["topic_key", "article"], sqlite_where=shown, postgresql_where=shown
    )
