"""The title, date and address that an article states at its top."""

import re
import warnings
from collections.abc import Iterable
from dataclasses import dataclass

from surebrief import Document, InputError
from surebrief.dates import normalize_date

TOP_LINES = 6
LONGEST_TITLE = 200  # characters

_FIELD = re.compile(
    r"(?P<key>title|headline|subject|url|link|source|date|published|posted|(?:last )?updated)"
    r"(?:\s*[:=]\s*|\s+(?:on\s+)?(?=\d|[A-Z][a-z]+\.?,? (?:\d|[A-Z])))(?P<value>.+)",
    re.IGNORECASE,
)
_ADDRESS = re.compile(r"https?://\S+")
_MAY_BE_DATE = re.compile(r"(?:[A-Za-z]{3,9}\.?,? ){0,2}\d{1,4}(?:st|nd|rd|th)?[ ,./-].{3,45}")
_DATE_IN_NAME = re.compile(r"(?<!\d)((?:19|20)\d\d)([-_./]?)(\d\d)\2(\d\d)(?!\d)")
_BETWEEN_FACTS = re.compile(r"\s[|·•—–-]\s")
_SENTENCE_END = re.compile(r"[.!?…。！？؟।][\"'”’»)\]\d]{0,4}$")


@dataclass(slots=True)
class Masthead:
    title: str | None = None
    date: str | None = None
    url: str | None = None

    def take(self, line: str, name: str) -> bool:
        """Keep what a line such as "Published: 5 March 2025" states, and say whether it stated anything."""
        if len(line) > 10 * LONGEST_TITLE:
            return False
        field = _FIELD.fullmatch(line)
        key, value = (field["key"].lower(), _unquoted(field["value"].strip())) if field else ("", line)
        if key in ("title", "headline", "subject"):
            self.title = self.title or value
        elif _ADDRESS.fullmatch(value):
            self.url = self.url or value
        elif date := next(filter(None, (_date(each, name) for each in _BETWEEN_FACTS.split(value))), None):
            self.date = self.date or date
        else:
            return False
        return True

    def article(self, paragraphs: Iterable[str], name: str, file_date: str | None = None) -> Document:
        """`file_date` is when the file was made, which stands in only if nothing dates the article."""
        kept = [
            paragraph
            for number, paragraph in enumerate(paragraphs)
            if number >= TOP_LINES or not (paragraph == self.title or self._take_all(paragraph, name))
        ]
        return Document("\n\n".join(kept), "", self.title, self.date or date_in_name(name) or file_date, self.url)

    def _take_all(self, paragraph: str, name: str) -> bool:
        taken = [self.take(line, name) for line in paragraph.split("\n")[:TOP_LINES]]
        return all(taken) and not ends_sentence(paragraph) and len(paragraph) <= LONGEST_TITLE


def ends_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.search(text[-6:]))


def date_in_name(name: str) -> str | None:
    """As in 2025-03-10-flood.txt or APW20250310.0001. A folder's name counts only in an address."""
    match = _DATE_IN_NAME.search(name if "://" in name else name.rpartition("/")[2])
    return date_if_valid("-".join(match.group(1, 3, 4))) if match else None


def date_if_valid(text: str | None) -> str | None:
    try:
        return normalize_date(text)
    except InputError:
        return None


def _date(text: str, name: str) -> str | None:
    # A full stop shows the last line of a wrapped sentence, which may speak of any day.
    if not _MAY_BE_DATE.fullmatch(text) or (text.endswith((".", ",")) and not text.endswith(".m.")):
        return None
    try:
        return normalize_date(text)
    except InputError as error:
        if "ambiguous" in str(error):
            warnings.warn(f"{name} is left undated. {error}", stacklevel=1)
        return None


def _unquoted(value: str) -> str:
    return value[1:-1] if value[0] in "\"'" and value.endswith(value[0]) else value
