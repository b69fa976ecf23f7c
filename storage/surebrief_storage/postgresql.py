"""What is particular to PostgreSQL. Nothing relies on the server's defaults, or on a session of our own."""

from typing import Any

from sqlalchemy import URL, Connection, event

from surebrief_storage.backend import PATIENCE_SECONDS, Backend
from surebrief_storage.errors import Unavailable
from surebrief_storage.names import new_id

_TIMEOUTS = {"connect_timeout": "5", "keepalives_idle": "10", "tcp_user_timeout": "30000"}
# The timeout keeps a frozen process from holding its locks for ever.
_BEGIN = f"BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = '{PATIENCE_SECONDS}s'"
_DISK_FULL = "53100"
_PROBE_ROWS = 20_000  # about 1 MB


class Postgresql(Backend):
    def __init__(self, url: URL) -> None:
        url = url.set(drivername="postgresql+psycopg", query={**_TIMEOUTS, **url.query})
        super().__init__(url, pool_pre_ping=True)
        event.listen(self.engine, "connect", _prepare_only_without_a_pooler, insert=True)

    def begin(self, connection: Connection) -> None:
        connection.exec_driver_sql(_BEGIN)

    def check_ready(self, connection: Connection, size: int) -> None:
        """The server does not tell its free space, so after a refusal a trial table has to."""
        if connection.exec_driver_sql("SHOW transaction_read_only").scalar() == "on":
            raise Unavailable("The database is read-only.")
        if size:
            self.begin(connection)
            rows = f"SELECT md5(n::text) FROM generate_series(1, {_PROBE_ROWS}) n"
            connection.exec_driver_sql(f"CREATE TABLE trial_{new_id()} AS {rows}")
            connection.rollback()

    def is_disk_full(self, error: BaseException) -> bool:
        return getattr(error, "sqlstate", None) == _DISK_FULL


def _prepare_only_without_a_pooler(connection: Any, _: object) -> None:
    """A prepared statement lives in one server process. A pooler greets us with a process id of its own making."""
    (process,) = connection.execute("SELECT pg_backend_pid()", prepare=False).fetchone()
    if process != connection.info.backend_pid:
        connection.prepare_threshold = None
    connection.rollback()
