"""What the store refuses, and why."""

from surebrief import SurebriefError


class NotFound(SurebriefError):
    """No such thing, or another tenant's."""


class Conflict(SurebriefError):
    """The name or key is already used for something else."""


class TooLarge(SurebriefError):
    """Over a limit that waiting will not lift."""


class Throttled(SurebriefError):
    """Over a limit for now."""

    def __init__(self, message: str, retry_after: float) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class Unavailable(SurebriefError):
    """The database or the broker cannot be reached. A write may or may not have been committed."""


class DiskFull(Unavailable):
    """The database has no room to grow."""

    def __init__(self) -> None:
        super().__init__("The database's disk is full. Free some space, or delete jobs or topics.")
