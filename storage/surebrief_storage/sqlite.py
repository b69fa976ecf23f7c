"""What is particular to SQLite: its one write lock, and a disk that is ours to watch."""

import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, event, exc

from surebrief import ConfigurationError
from surebrief_storage.backend import PATIENCE_SECONDS, Backend
from surebrief_storage.errors import DiskFull

_OLDEST = (3, 35)  # for RETURNING
_SCRUB_MILLISECONDS = 200
_POLL_MILLISECONDS = 2
# Deleting writes to the log first, so it needs free space too.
_RESERVE_BYTES = 8_000_000
_MARGIN_BYTES = 2_000_000
_WIPED_AT_ONCE = 500_000


class Sqlite(Backend):
    def __init__(self, url: URL) -> None:
        if sqlite3.sqlite_version_info < _OLDEST:
            raise ConfigurationError(
                f"Surebrief needs SQLite 3.35 or later, and this Python has {sqlite3.sqlite_version}."
                " Use a newer Python, or name a PostgreSQL database in SUREBRIEF_DATABASE_URL."
            )
        super().__init__(url, connect_args={"timeout": PATIENCE_SECONDS})
        event.listen(self.engine, "connect", _configure)
        self._path = Path(str(url.database))
        self._reserve = Path(f"{self._path}-reserve")
        self._left_text_behind = False
        with suppress(FileExistsError):
            self._path.touch(0o600, exist_ok=False)
        if not self._path.with_name(f"{self._path.name}-shm").exists() and self._free_bytes() < _MARGIN_BYTES:
            self._reserve.unlink(missing_ok=True)  # Opening makes the log's files.
        self._keep_reserve()

    def begin(self, connection: Connection) -> None:
        # SQLite does not wait for its write lock once a transaction has read, so take the lock first.
        # Its own waiting backs off to 100 ms, and would lose every race against a busy writer.
        with _busy_timeout(connection, _POLL_MILLISECONDS):
            _when_free(_driver(connection), "BEGIN IMMEDIATE")

    def check_room(self, connection: Connection, size: int) -> None:
        """New data goes to the log, and from there to the file, where it may fill the pages of deleted data."""
        free, wanted = self._free_bytes(), size + _MARGIN_BYTES
        if free < wanted or (free < 2 * wanted and free + _unused_bytes(connection) < 2 * wanted):
            raise DiskFull

    def check_ready(self, connection: Connection, size: int) -> None:
        self.check_room(connection, size)

    def is_disk_full(self, error: BaseException) -> bool:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        return code == sqlite3.SQLITE_FULL or (code == sqlite3.SQLITE_IOERR and self._free_bytes() < _MARGIN_BYTES)

    @contextmanager
    def sparing_the_disk(self, connection: Connection) -> Iterator[None]:
        """Overwriting what is deleted takes as much log as it frees, so that is left to `scrub`, in small steps."""
        self._reserve.unlink(missing_ok=True)
        with _without_overwriting(connection):
            yield
        self._left_text_behind = True

    def scrub(self, connection: Connection) -> None:
        """Writers wait while this waits for a reader, so it soon gives up. The sweeper tries again."""
        _empty_log(connection)
        if self._left_text_behind:
            self._wipe_unused_pages(connection)
            self._left_text_behind = False
        self._keep_reserve()

    def _wipe_unused_pages(self, connection: Connection) -> None:
        connection.exec_driver_sql("CREATE TABLE IF NOT EXISTS zeros (zeros BLOB)")
        while unused := _unused_bytes(connection):
            connection.exec_driver_sql("INSERT INTO zeros VALUES (zeroblob(?))", (min(unused, _WIPED_AT_ONCE),))
            _empty_log(connection)
        with _without_overwriting(connection):
            connection.exec_driver_sql("DROP TABLE IF EXISTS zeros")

    def _keep_reserve(self) -> None:
        if not self._reserve.exists() and self._free_bytes() > 2 * _RESERVE_BYTES:
            with suppress(OSError):
                self._reserve.touch(0o600)
                self._reserve.write_bytes(os.urandom(_RESERVE_BYTES))  # Zeros take no room on a compressing disk.

    def _free_bytes(self) -> int:
        return shutil.disk_usage(self._path.parent).free


def _configure(connection: sqlite3.Connection, _: object) -> None:
    # This switch ignores the busy timeout, and processes that start together all attempt it.
    _when_free(connection, "PRAGMA journal_mode = WAL")
    for pragma in ("foreign_keys = ON", "synchronous = FULL", "secure_delete = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _when_free(connection: sqlite3.Connection, statement: str) -> None:
    give_up = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            connection.execute(statement)
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                raise exc.OperationalError(statement, None, error) from None
            time.sleep(_POLL_MILLISECONDS / 1000)


def _driver(connection: Connection) -> Any:
    return connection.connection.driver_connection


def _unused_bytes(connection: Connection) -> int:
    pages, page_size = (
        connection.exec_driver_sql(f"PRAGMA {each}").scalar_one() for each in ("freelist_count", "page_size")
    )
    return pages * page_size


def _empty_log(connection: Connection) -> None:
    with _busy_timeout(connection, _SCRUB_MILLISECONDS):
        connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()


def _busy_timeout(connection: Connection, milliseconds: int) -> Any:
    return _pragma(connection, "busy_timeout", milliseconds, afterwards=1000 * PATIENCE_SECONDS)


def _without_overwriting(connection: Connection) -> Any:
    return _pragma(connection, "secure_delete", "FAST", afterwards="ON")


@contextmanager
def _pragma(connection: Connection, name: str, value: object, afterwards: object) -> Iterator[None]:
    driver = _driver(connection)
    driver.execute(f"PRAGMA {name} = {value}").fetchall()
    try:
        yield
    finally:
        driver.execute(f"PRAGMA {name} = {afterwards}").fetchall()
