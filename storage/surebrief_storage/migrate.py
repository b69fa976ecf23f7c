"""Bringing a database up to date. Alembic is slow to import, so it is loaded only when there is work."""

from pathlib import Path

from sqlalchemy import Connection, func, inspect, select, text

from surebrief import ConfigurationError

HEAD = "0002"
SCRIPTS = Path(__file__).with_name("migrations")
_ADVISORY_LOCK = int.from_bytes(b"surebrf")


def is_current(connection: Connection) -> bool:
    if not inspect(connection).has_table("alembic_version"):
        return False
    revision = connection.scalar(text("SELECT version_num FROM alembic_version")) or ""
    if revision > HEAD:
        raise ConfigurationError(f"A later Surebrief wrote this database (schema {revision}). Upgrade Surebrief.")
    return revision == HEAD


def upgrade(connection: Connection) -> None:
    """Call in a write transaction. Processes that start together take turns, and the later find nothing to do."""
    from alembic import command
    from alembic.config import Config

    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_ADVISORY_LOCK)))
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    command.upgrade(config, HEAD)
