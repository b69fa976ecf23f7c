"""Finding dates in a line, and spelling each in the plain way that dateutil reads rightly."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from surebrief.dates.names import ZONE_NAMES, english_month

_WORD = r"[^\W\d_][^\s\d.,/-]{1,11}"
_YEAR = r"(?:1[5-9]|2\d)\d\d"
_ORDINAL = r"(?i:st|nd|rd|th|er|º)?"
_DAY = rf"""(?<![\d:/])(?<!\d[.-])(?:
        (?P<year>{_YEAR})\ ?[-/.年년]\ ?(?P<month>\d\d?)\ ?[-/.月월]\ ?(?P<day>\d\d?)(?:\ ?[日일])?
      | (?P<digits>\d\d?(?P<mark>[-/]|\.\ ?)\d\d?(?P=mark)(?:{_YEAR}|\d\d))
      | (?P<day1>\d\d?){_ORDINAL}\.?[ /-]?(?:of\ |de\ )?(?P<month1>{_WORD})\.?,?[ /-]?(?:del?\ )?(?P<year1>{_YEAR})
      | \b(?P<month2>{_WORD})\.?\ ?(?P<day2>\d\d?){_ORDINAL}(?:,\ ?|\ )(?P<year2>{_YEAR})
    )(?!\d)"""
_DIGITS = re.compile(r"\d(?:\d\d\d|[-/.] ?\d)")  # a quick look, which spares most lines the search
_HALF = r"(?i:\ ?(?P<half>[ap])\.?\ ?m\b\.?)"
_TIME = rf"""(?P<afternoon>下午|午後|오후)?\ ?(?<![\d:.+])(?P<hour>[012]?\d)
    (?: (?:[:.h時时]|\ h\ )(?P<minute>[0-5]\d)分?(?::(?P<second>[0-5]\d)(?:\.\d{{1,9}})?)?(?!\d|[./]\d)
      | (?=(?i:\ ?[ap]\.?m\b)) )
    {_HALF}?(?:\ (?:Uhr|hrs|h)\b)?
    (?: \ ?\(?(?:GMT|UTC)?\ ?(?P<sign>[-+−])(?P<hours>[01]?\d):?(?P<minutes>[03]0|45)?\)?(?![\d:])
      | ,?\ ?\(?(?P<zone>{"|".join(ZONE_NAMES)})\b\)? )?"""
# A weekday, or a word such as "at", may stand between. A longer word, such as "Updated", begins something else.
_BETWEEN = r"[\s,|·•@.(–—-]{0,4}(?:(?i:[a-z]{3,6}day|[^\W\d]{1,3}(?:\ las?)?)[\s,.)]{0,3})??"
_TIME_AFTER = rf"{_BETWEEN}{_TIME}"
_TIME_BEFORE = rf"{_TIME}{_BETWEEN}(?i:[a-z]{{3,6}}day,?\ )?$"
_LONGEST_TIME = 40  # characters


class WrittenDate(NamedTuple):
    start: int
    end: int
    plain: str  # for `normalize_date`


def find_dates(line: str) -> Iterator[WrittenDate]:
    """Each day that the line gives with its year, and with its time if one stands beside it."""
    if not _DIGITS.search(line):
        return
    position = done = 0
    while match := _compiled(_DAY).search(line, position):
        if not (day := _plain_day(match)):
            position = match.start() + 1
            continue
        start, end = match.span()
        if time := _compiled(_TIME_AFTER).match(line, end):
            end = time.end()
        elif time := _compiled(_TIME_BEFORE).search(line, max(done, start - _LONGEST_TIME), start):
            start = time.start()
        yield WrittenDate(start, end, f"{day} {_plain_time(time)}" if time else day)
        position = done = end


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    """On first use, since compiling these would slow every start."""
    return re.compile(pattern, re.VERBOSE)


def _plain_day(match: re.Match[str]) -> str | None:
    if match["digits"]:
        return re.sub(r"\D+", "/", match["digits"])
    if match["year"]:
        return "{year}-{month:0>2}-{day:0>2}".format(**match.groupdict())
    day, name, year = (match[f"{part}1"] or match[f"{part}2"] for part in ("day", "month", "year"))
    month = english_month(name)
    return month and f"{day} {month} {year}"


def _plain_time(match: re.Match[str]) -> str:
    hour = int(match["hour"])
    half = "p" if match["afternoon"] else (match["half"] or "").lower()
    if half and hour <= 12:
        hour = hour % 12 + 12 * (half == "p")
    zone = match["zone"] or ""
    if match["sign"]:
        # Without "GMT", since dateutil takes GMT+1 for an hour west.
        zone = f"{'+' if match['sign'] == '+' else '-'}{match['hours']:0>2}{match['minutes'] or '00'}"
    return f"{hour:02}:{match['minute'] or '00'}:{match['second'] or '00'} {zone}".strip()
