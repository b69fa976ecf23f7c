"""Dates as people write them, normalised to ISO 8601."""

import re
from datetime import UTC, date, datetime

from surebrief.errors import InputError

_YEAR_FIRST = re.compile(r"\d{4}")
_HOUR = 3600
# The zones that RFC 822 dates, as in feeds and mail, may name.
_ZONES = {
    f"{zone}{season}T": (offset + (season == "D")) * _HOUR
    for zone, offset in zip("ECMP", range(-5, -9, -1), strict=True)
    for season in "SD"
}


def normalize_date(value: object) -> str | None:
    """Give `2024-03-05`, with the time if there is one. A date that reads two ways is refused."""
    if isinstance(value, date):
        return value.isoformat()
    text = "" if value is None else str(value).strip()
    if not text:
        return None
    for parse in (date.fromisoformat, datetime.fromisoformat):
        try:
            return parse(text).isoformat()
        except ValueError:
            continue
    return _parse_spelled(text)


def _parse_spelled(text: str) -> str:
    from dateutil import parser

    def read(day_first: bool, default: datetime) -> datetime:
        return parser.parse(text[:100], dayfirst=day_first, default=default, tzinfos=_ZONES)

    # A part that the text lacks shows as a difference between two defaults.
    early, late = datetime(2000, 1, 1), datetime(2004, 3, 2, 1)
    try:
        moment, other, swapped = read(False, early), read(False, late), read(True, early)
        moment.utcoffset()
    except (ValueError, OverflowError):
        raise InputError(f"Cannot read the date {text[:60]!r}. Write it as YYYY-MM-DD.") from None
    if moment.date() != other.date():
        raise InputError(f"The date {text!r} lacks a day, month or year. Write it as YYYY-MM-DD.")
    if moment != swapped and not _YEAR_FIRST.match(text):
        raise InputError(
            f"The date {text!r} is ambiguous: {moment.date()} or {swapped.date()}. Write it as YYYY-MM-DD."
        )
    return (moment if moment.hour == other.hour else moment.date()).isoformat()


def timestamp(iso_date: str) -> float:
    """A sort key. A time without a zone counts as UTC, so that every machine gives one order."""
    moment = datetime.fromisoformat(iso_date)
    return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()
