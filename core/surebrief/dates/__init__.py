"""Dates as people write them, normalised to ISO 8601. A date is stated or absent, and never guessed."""

from surebrief.dates.finding import WrittenDate, find_dates
from surebrief.dates.parsing import AmbiguousDateError, is_day_first, normalize_date, stated_date, timestamp

__all__ = [
    "AmbiguousDateError",
    "WrittenDate",
    "find_dates",
    "is_day_first",
    "normalize_date",
    "stated_date",
    "timestamp",
]
