"""Alembic's entry point. The caller owns the connection and its transaction."""

from alembic import context

from surebrief_storage.migrate import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
