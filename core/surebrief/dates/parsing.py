"""From one written date to ISO 8601, through dateutil."""

import re
from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta

from surebrief.dates.finding import find_dates
from surebrief.dates.names import zone_of
from surebrief.errors import InputError

_LONGEST_DATE = 100  # characters
_YEAR_FIRST = re.compile(r"\d{4}")
_DAY_AND_MONTH = re.compile(r"(?<![\d./-])(\d\d?)[-./] ?(\d\d?)[-./] ?\d\d")
_NAME_BEFORE_OFFSET = re.compile(r"(?:GMT|UTC) ?(?=[-+]\d)")
_UNIX_TIME = re.compile(r"(\d{9,10})(?:\d{3})?(?:\.\d+)?")
_SPREADSHEET_DAY = re.compile(r"([2-6]\d{4})(?:[.,](\d+))?")
_SPREADSHEET_EPOCH = datetime(1899, 12, 30)
# What programs write for a date that they lack.
_PLACEHOLDER = re.compile(r"0+(?:\.0+)?$|000[01]-|1970-01-01(?!T(?!0[01]:00:00))|1969-12-31T|1899-12-3")


class AmbiguousDateError(InputError):
    """The day and the month could be either way round."""


def normalize_date(value: object, day_first: bool | None = None) -> str | None:
    """Give `2024-03-05`, with the time if there is one. Without `day_first`, a date that reads two ways is refused."""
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
    return _parse_spelled(" ".join(text[:_LONGEST_DATE].split()), day_first)


def stated_date(written: str | None, day_first: bool | None = None) -> str | None:
    """As `normalize_date`, for a field that a program filled: it may hold a count of seconds or days, or zeros."""
    written = (written or "").strip()
    if _PLACEHOLDER.match(written):
        return None
    if seconds := _UNIX_TIME.fullmatch(written):
        return datetime.fromtimestamp(int(seconds[1]), UTC).isoformat()
    if days := _SPREADSHEET_DAY.fullmatch(written):
        minutes = round(float(f"0.{days[2] or 0}") * 24 * 60)
        moment = _SPREADSHEET_EPOCH + timedelta(int(days[1]), minutes=minutes)
        return (moment if minutes else moment.date()).isoformat()
    found = normalize_date(written, day_first)
    return None if _PLACEHOLDER.match(found or "") else found


def is_day_first(dates: Iterable[str | None]) -> bool | None:
    """A file that holds 25/03/2024 says what its 04/03/2024 means. None if its dates do not settle the order."""
    matches = [match for each in dates if each and (match := _DAY_AND_MONTH.search(each, 0, _LONGEST_DATE))]
    day_first, month_first = (any(int(match[place]) > 12 for match in matches) for place in (1, 2))
    return None if day_first == month_first else day_first


def timestamp(iso_date: str) -> float:
    """A sort key. A time without a zone counts as UTC, so that every machine gives one order."""
    moment = datetime.fromisoformat(iso_date)
    return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()


def _parse_spelled(text: str, day_first: bool | None) -> str:
    from dateutil import parser

    plain = _plainly(text)
    # dateutil would turn 2024/03/04 round too.
    orders = [False] if _YEAR_FIRST.match(plain) else [False, True] if day_first is None else [day_first]

    def read(order: bool, default: datetime) -> datetime:
        return parser.parse(plain, dayfirst=order, default=default, tzinfos=zone_of)

    # A part that the text lacks shows as a difference between two defaults.
    early, late = datetime(2000, 1, 1), datetime(2004, 3, 2, 1)
    try:
        moment, *swapped = (read(order, early) for order in orders)
        other = read(orders[0], late)
        moment.utcoffset()
    except (ValueError, ArithmeticError):
        raise InputError(f"Cannot read the date {text[:60]!r}. Write it as YYYY-MM-DD.") from None
    if moment.date() != other.date():
        raise InputError(f"The date {text!r} lacks a day, month or year. Write it as YYYY-MM-DD.")
    if swapped and swapped != [moment]:
        raise AmbiguousDateError(
            f"The date {text!r} is ambiguous: {moment.date()} or {swapped[0].date()}. Write it as YYYY-MM-DD."
        )
    return (moment if moment.hour == other.hour else moment.date()).isoformat()


def _plainly(text: str) -> str:
    """Words around a date, such as a weekday in any language, are dropped. Other digits are left for dateutil."""
    found = next(find_dates(text), None)
    if found and not any(map(str.isdigit, text[: found.start] + text[found.end :])):
        return found.plain
    return _NAME_BEFORE_OFFSET.sub("", text)
