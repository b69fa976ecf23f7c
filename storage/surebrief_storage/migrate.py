"""Bringing a database up to date. Alembic is slow to import, so it is loaded only when there is work."""

from pathlib import Path

from sqlalchemy import Connection, func, inspect, select, text

from surebrief import ConfigurationError

HEAD = "0005"
SCRIPTS = Path(__file__).with_name("migrations")
VERSION_TABLE = "surebrief_version"
_SHARED_VERSION_TABLE = "alembic_version"  # Alembic's default, which 0.1.0 used and other applications may
_ADVISORY_LOCK = int.from_bytes(b"surebrf")


def is_current(connection: Connection) -> bool:
    revision = _revision(connection, VERSION_TABLE)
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
    if inspect(connection).has_table("known_sentences") and not _revision(connection, VERSION_TABLE):
        command.stamp(config, _revision(connection, _SHARED_VERSION_TABLE))
        # The earlier version, if it is started again, then says that a later one wrote the database.
        connection.execute(text(f"UPDATE {_SHARED_VERSION_TABLE} SET version_num = '{HEAD}'"))
    command.upgrade(config, HEAD)


def _revision(connection: Connection, table: str) -> str:
    if not inspect(connection).has_table(table):
        return ""
    return connection.scalar(text(f"SELECT version_num FROM {table}")) or ""
