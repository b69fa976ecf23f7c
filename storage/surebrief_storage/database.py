"""Connections and transactions, alike on SQLite and PostgreSQL."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, Table, exc, make_url

from surebrief import ConfigurationError
from surebrief_storage.errors import DiskFull, Unavailable
from surebrief_storage.migrate import is_current, upgrade
from surebrief_storage.postgresql import Postgresql
from surebrief_storage.settings import Settings
from surebrief_storage.sqlite import Sqlite

STEP_BYTES = 8_000_000  # Long work goes in transactions of about this size, so that other tenants' get in between.
_STEP_BYTES_ON_A_FULL_DISK = 500_000
_YIELD_SECONDS = 0.01
_READ_ONLY = "25006"

Result = TypeVar("Result")


class Database:
    """Opening one brings its tables up to date."""

    def __init__(self, settings: Settings) -> None:
        url = _url(settings)
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self._backend = Sqlite(url) if self.is_sqlite else Postgresql(url)
        self._refused_bytes = 0  # of the last write that the disk had no room for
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
            with self._backend.engine.connect() as connection:
                yield connection
        except (exc.DBAPIError, exc.TimeoutError) as error:
            cause = getattr(error, "orig", error)
            if self._backend.is_disk_full(cause):
                raise DiskFull from None
            transient = isinstance(error, exc.OperationalError | exc.InterfaceError | exc.TimeoutError)
            if (
                transient
                or getattr(error, "connection_invalidated", None)
                or getattr(cause, "sqlstate", 0) == _READ_ONLY
            ):
                raise Unavailable(f"The database is unavailable: {_reason(error)}") from None
            raise

    @contextmanager
    def write(self, adding: int = 0) -> Iterator[Connection]:
        """One transaction, committed if the block ends without an exception. `adding` is the bytes that it stores."""
        try:
            with self.read() as connection:
                if adding:
                    self._backend.check_room(connection, adding)
                    retire_if_stretched(connection, adding)
                with self._transaction(connection):
                    yield connection
        except DiskFull:
            self._refused_bytes = max(adding, 1)
            raise

    def erase(self, delete: Callable[[Connection, int], Result]) -> Result:
        """A transaction that works on a full disk too. `delete` is told about how many bytes it may take on."""
        with suppress(DiskFull), self.write() as connection:
            return delete(connection, STEP_BYTES)
        with self.read() as connection, self._backend.sparing_the_disk(connection), self._transaction(connection):
            return delete(connection, _STEP_BYTES_ON_A_FULL_DISK)

    def let_others_write(self) -> None:
        """Call between the steps of long work. SQLite has one writer at a time, and no queue."""
        if self.is_sqlite:
            time.sleep(_YIELD_SECONDS)

    def check_ready(self) -> None:
        """Raises Unavailable unless the database answers, and has room for the last write that it refused."""
        with self.read() as connection:
            self._backend.check_ready(connection, self._refused_bytes)
        self._refused_bytes = 0

    def scrub(self) -> None:
        """Drop the copies of deleted text that SQLite's files still hold."""
        with suppress(DiskFull), self.read() as connection:
            self._backend.scrub(connection)

    def close(self) -> None:
        self._backend.engine.dispose()

    @contextmanager
    def _transaction(self, connection: Connection) -> Iterator[None]:
        self._backend.begin(connection)
        yield
        connection.commit()


def retire_if_stretched(connection: Connection, size: int) -> None:
    """libpq never shrinks its buffers, so a connection that carries a huge value is closed after its use."""
    if size > STEP_BYTES and connection.dialect.name == "postgresql":
        connection.detach()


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
        # An @ in the password would make the rest of it the host's name, which errors quote.
        after_password = settings.database_url.partition("@")[2] if url.password else ""
        is_whole = "@" not in after_password.partition("=")[0] and "@" not in f"{url.host}{url.database}"
        if url.get_backend_name() in ("postgres", "postgresql") and is_whole:
            return url
        if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
            return url
    raise ConfigurationError(
        "SUREBRIEF_DATABASE_URL must be postgresql://USER:PASSWORD@HOST/NAME or sqlite:///FILE."
        " In a password, write @ as %40."
    )
