"""The title, date, address and publisher that an article states at its top."""

import re
import warnings
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from surebrief import Document, InputError
from surebrief.dates import AmbiguousDateError, find_dates, stated_date
from surebrief.english import DateRole, date_role, is_byline
from surebrief.reading import full_address, is_address
from surebrief_plugins.readers.blocks import LONGEST_TITLE, ends_sentence, words_of

_FIELD = re.compile(
    r"(?P<key>title|headline|subject|url|link|source|publisher|publication|date)\s*[:=]\s*(?P<value>.+)", re.IGNORECASE
)
_DATE_IN_NAME = re.compile(r"(?<!\d)((?:19|20)\d\d)([-_./]?)(\d\d)\2(\d\d)(?!\d)")
_BESIDE_TITLE = re.compile(r"\s+(?:[|·•—–»/-]|::)\s+")
_NO_TITLE = re.compile(r"(?:By|BY) [A-Z]|.*[,;:]$")
_LONGEST_PUBLISHER = 8  # words
_DAY = len("2025-03-14")


@dataclass(slots=True)
class Masthead:
    """What it is given at the start outranks what it takes from lines."""

    title: str | None = None
    date: str | None = None
    url: str | None = None
    publisher: str | None = None
    spare_title: str | None = None  # from a file's properties, which are often a template's
    _role: DateRole = DateRole.PUBLISHED
    _doubt: str | None = None

    def take(self, line: str) -> bool:
        """Keep what a line such as "Published: 5 March 2025" states, and say whether it holds nothing else."""
        line = line[: 2 * LONGEST_TITLE]
        field = _FIELD.fullmatch(line)
        key, value = (field["key"].lower(), _unquoted(field["value"].strip())) if field else ("", line)
        if key in ("title", "headline", "subject"):
            self.title = self.title or value
        elif is_address(value):
            self.url = self.url or full_address(value)
        elif key == "date" and self._offer(value, DateRole.PUBLISHED):
            pass
        elif key in ("source", "publisher", "publication") and _is_name(value):
            self.publisher = self.publisher or value
        else:
            return self._take_dates(line)
        return True

    def document(self, text: str, name: str) -> Document:
        date = self.date or date_in_name(name) or date_in_name(self.url or "")
        if self._doubt and not date:
            warnings.warn(f"{name} is left undated. {self._doubt}", stacklevel=1)
        return Document(text, "", self.title or self.spare_title, date, self.url, self.publisher)

    def take_page_title(self, titles: Iterable[str], headings: Iterable[str]) -> None:
        """A page's own titles, best first, add its site's name. The heading that they repeat is the headline."""
        pieces = [_BESIDE_TITLE.split(title) for title in titles if title]
        stated = {tuple(words_of(each)) for parts in pieces for each in (" ".join(parts), max(parts, key=len))}
        stated |= {tuple(words_of(" ".join(parts[:-1]))) for parts in pieces if len(parts[0]) > len(parts[-1])}
        headline = next((each for each in headings if tuple(words_of(each)) in stated and words_of(each)), None)
        self.title = headline or (max(pieces[0], key=len) if pieces else None)
        sites = (parts[-1] for parts in pieces if len(parts) > 1 and parts[-1] not in (self.title or ""))
        if headline and not self.publisher:
            self.publisher = next(filter(_is_name, sites), None)

    def _take_dates(self, line: str) -> bool:
        dates = list(find_dates(line))
        starts = [0, *(each.end for each in dates)]
        ends = [*(each.start for each in dates[1:]), len(line)]
        is_taken = False
        for date, start, end in zip(dates, starts, ends, strict=False):
            role = date_role(line[start : date.start], line[date.end : end], has_time=":" in date.plain)
            is_taken |= role is not None and self._offer(date.plain, role)
        if not is_taken:
            return False
        rest = line[dates[-1].end :]
        leads_into_prose = len(rest.split()) > _LONGEST_PUBLISHER or (ends_sentence(rest) and len(rest.split()) > 2)
        return is_byline(line[: dates[0].start]) and not leads_into_prose

    def _offer(self, written: str, role: DateRole) -> bool:
        """Whether it is a date, be it the best so far or not."""
        try:
            date = stated_date(written)
        except AmbiguousDateError as error:
            self._doubt = self._doubt or str(error)
            return True
        except InputError:
            return False
        adds_the_time = len(self.date or "") == _DAY and (date or "").startswith(self.date or "")
        if date and (not self.date or role > self._role or (adds_the_time and role != DateRole.UPDATED)):
            self.date, self._role = date, role
        return True


def may_be_title(line: str) -> bool:
    return len(line) <= LONGEST_TITLE and not _NO_TITLE.match(line)


def site_name(stated: str | None) -> str | None:
    """Without the slogan in "Norwick Post | News that matters". An address is no name."""
    name = _BESIDE_TITLE.split(stated or "")[0].lstrip("@")
    return name if name and "://" not in name else None


def date_in_name(name: str) -> str | None:
    """As in 2025-03-10-flood.txt or APW20250310.0001. A folder's name counts only in an address."""
    match = _DATE_IN_NAME.search(name if "://" in name else name.rpartition("/")[2])
    return date_if_valid("-".join(match.group(1, 3, 4))) if match else None


def date_if_valid(written: str | None, day_first: bool | None = None) -> str | None:
    with suppress(InputError):
        return stated_date(written, day_first)
    return None


def _is_name(text: str) -> bool:
    return len(text.split()) <= _LONGEST_PUBLISHER and not any(find_dates(text))


def _unquoted(value: str) -> str:
    return value[1:-1] if value[0] in "\"'" and value.endswith(value[0]) else value
