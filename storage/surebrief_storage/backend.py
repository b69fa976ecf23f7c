"""What `Database` needs of each kind of database."""

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from sqlalchemy import URL, Connection, create_engine

PATIENCE_SECONDS = 30  # with a lock that another process holds
_POOL: dict[str, Any] = {"pool_size": 5, "max_overflow": 10, "pool_use_lifo": True}


class Backend(ABC):
    def __init__(self, url: URL, **options: Any) -> None:
        self.engine = create_engine(url, isolation_level="AUTOCOMMIT", hide_parameters=True, **_POOL, **options)

    @abstractmethod
    def begin(self, connection: Connection) -> None:
        """Start a transaction that will write."""

    @abstractmethod
    def check_ready(self, connection: Connection, size: int) -> None:
        """Raise unless the database could store this many bytes."""

    @abstractmethod
    def is_disk_full(self, error: BaseException) -> bool:
        """Whether that is the cause of the driver's error."""

    def check_room(self, connection: Connection, size: int) -> None:  # noqa: B027
        """Raise DiskFull before a write of this many bytes, if it is known not to fit."""

    def sparing_the_disk(self, connection: Connection) -> AbstractContextManager[None]:
        """Let a deletion through on a full disk."""
        return nullcontext()

    def scrub(self, connection: Connection) -> None:  # noqa: B027
        """Drop the copies of deleted text that the database's files still hold, if there is a way."""
