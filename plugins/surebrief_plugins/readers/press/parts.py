"""What the databases' layouts share."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice

from surebrief import Document
from surebrief.dates import find_dates
from surebrief_plugins.readers.masthead import date_if_valid

_LINE = re.compile(r".+")
_BLANK_LINES = re.compile(r"\n{2,}")
_LONGEST_DATE_LINE = 150  # characters
_BESIDE_DATE = 6  # words before it: a weekday or a section


def paragraphs_in(text: str) -> list[str]:
    return [paragraph for each in _BLANK_LINES.split(text) if (paragraph := each.strip())]


def lines_in(text: str) -> list[str]:
    return _LINE.findall(text)


def after_line(text: str, number: int) -> str:
    """The text below the line that has this place in `lines_in`."""
    return text[next(islice(_LINE.finditer(text), number, None)).end() :]


def date_in(line: str) -> str | None:
    found = next(find_dates(line[:_LONGEST_DATE_LINE]), None)
    return found and date_if_valid(found.plain)


def date_lines(lines: Sequence[str]) -> list[int]:
    """The places of the lines that open with a date, or nearly. One after a colon is some field's."""
    found = ((at, next(find_dates(line[:_LONGEST_DATE_LINE]), None)) for at, line in enumerate(lines))
    leads = ((at, lines[at][: date.start]) for at, date in found if date)
    return [at for at, lead in leads if len(lead.split()) <= _BESIDE_DATE and ":" not in lead]


def article(body: Iterable[str], title: str | None, date: str | None, publisher: str | None) -> Document:
    """An article that is only a headline still tells its news."""
    title = " ".join((title or "").split())
    return Document("\n\n".join(body) or title, "", title or None, date, None, publisher or None)
