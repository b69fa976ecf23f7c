"""Connections and transactions, alike on SQLite and PostgreSQL."""

import selectors
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, exc, make_url, select

from surebrief import ConfigurationError
from surebrief_storage.errors import Unavailable
from surebrief_storage.migrate import is_current, upgrade
from surebrief_storage.settings import Settings

_BUSY_SECONDS = 30
_SCRUB_MILLISECONDS = 200
_POOL: dict[str, Any] = {"pool_size": 5, "max_overflow": 10, "pool_use_lifo": True}
_POSTGRESQL_TIMEOUTS = {"connect_timeout": "5", "keepalives_idle": "10", "tcp_user_timeout": "30000"}


class Database:
    """Opening one brings its tables up to date."""

    def __init__(self, settings: Settings) -> None:
        url = _url(settings)
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.engine = _sqlite_engine(url) if self.is_sqlite else _postgresql_engine(url)
        try:
            with self.read() as connection:
                current = is_current(connection)
            if not current:
                with self.write() as connection:
                    upgrade(connection)
        except exc.DatabaseError as error:
            raise ConfigurationError(f"Cannot use the database {url.database!r}: {_reason(error)}") from None

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """A connection on which each statement stands alone."""
        try:
            with self.engine.connect() as connection:
                yield connection
        except (exc.DBAPIError, exc.TimeoutError) as error:
            transient = isinstance(error, exc.OperationalError | exc.InterfaceError | exc.TimeoutError)
            if transient or getattr(error, "connection_invalidated", False):
                raise Unavailable(f"The database is unavailable: {_reason(error)}") from None
            raise

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """One transaction, committed if the block ends without an exception."""
        with self.read() as connection:
            # SQLite does not wait for its write lock once a transaction has read, so take the lock first.
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN")
            yield connection
            connection.commit()

    def ping(self) -> None:
        with self.read() as connection:
            connection.execute(select(1))

    def scrub(self) -> None:
        """Drop the copies of deleted text that SQLite's write-ahead log still holds.

        Writers wait while this waits for a reader, so it soon gives up. The sweeper tries again.
        """
        if self.is_sqlite:
            with self.read() as connection:
                connection.exec_driver_sql(f"PRAGMA busy_timeout = {_SCRUB_MILLISECONDS}").all()
                try:
                    connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()
                finally:
                    connection.exec_driver_sql(f"PRAGMA busy_timeout = {1000 * _BUSY_SECONDS}").all()

    def close(self) -> None:
        self.engine.dispose()


def upsert(connection: Connection, table: Table) -> Any:
    """An INSERT that has the `on_conflict` methods."""
    if connection.dialect.name == "sqlite":
        from sqlalchemy.dialects import sqlite

        return sqlite.insert(table)
    from sqlalchemy.dialects import postgresql

    return postgresql.insert(table)


def _reason(error: Exception) -> str:
    # Later lines may quote a row.
    return str(getattr(error, "orig", error)).partition("\n")[0]


def _url(settings: Settings) -> URL:
    if not settings.database_url:
        path = settings.private_home() / "surebrief.db"
        # A restored copy has the permissions that the copying gave it.
        with suppress(FileNotFoundError):
            path.chmod(0o600)
        return URL.create("sqlite", database=str(path))
    with suppress(exc.ArgumentError, ValueError):
        url = make_url(settings.database_url)
        if url.get_backend_name() in ("postgres", "postgresql"):
            return url.set(drivername="postgresql+psycopg", query={**_POSTGRESQL_TIMEOUTS, **url.query})
        if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
            return url
    raise ConfigurationError("SUREBRIEF_DATABASE_URL must be postgresql://USER:PASSWORD@HOST/NAME or sqlite:///FILE.")


def _engine(url: URL, **options: Any) -> Engine:
    return create_engine(url, isolation_level="AUTOCOMMIT", hide_parameters=True, **_POOL, **options)


def _sqlite_engine(url: URL) -> Engine:
    with suppress(FileExistsError):
        Path(str(url.database)).touch(0o600, exist_ok=False)
    engine = _engine(url, connect_args={"timeout": _BUSY_SECONDS})

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        _use_write_ahead_log(connection)
        for pragma in ("foreign_keys = ON", "synchronous = FULL", "secure_delete = ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    # This switch ignores the busy timeout, and processes that start together all attempt it.
    give_up = time.monotonic() + _BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                raise
            time.sleep(0.01)


def _postgresql_engine(url: URL) -> Engine:
    engine = _engine(url)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        # A frozen process must not hold its locks for ever.
        connection.execute(f"SET idle_in_transaction_session_timeout = '{_BUSY_SECONDS}s'")
        connection.commit()

    @event.listens_for(engine, "checkout")
    def replace_if_closed(connection: Any, *_: object) -> None:
        # An idle socket turns readable when the server hangs up. Unlike a ping, looking costs no round trip.
        with selectors.PollSelector() as selector:
            selector.register(connection.fileno(), selectors.EVENT_READ)
            if selector.select(0):
                raise exc.DisconnectionError

    return engine
