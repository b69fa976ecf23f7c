"""One document a row: CSV, TSV, JSON and JSON Lines."""

import re
from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta
from typing import Any, ClassVar

from surebrief import Component, Document, InputError
from surebrief.dates import normalize_date
from surebrief.reading import Record, read_records

_ALIASES = {
    "text": ("full text", "article text", "body text", "content text", "body", "content", "article", "story"),
    "id": ("document id", "doc id", "article id", "guid"),
    "title": ("headline",),
    "date": ("published", "published at", "date published", "publish date", "publication date", "pub date"),
    "url": ("link",),
}
_ABSENT = frozenset({"", "-", "n/a", "na", "nan", "nat", "null", "none", "unknown", "#n/a"})
_DAY_AND_MONTH = re.compile(r"(\d\d?)[-./] ?(\d\d?)[-./] ?(\d{4}|\d\d)(?!\d)(.*)")
_UNIX_TIME = re.compile(r"(\d{9,10})(?:\d{3})?(?:\.\d+)?")
_SPREADSHEET_DAY = re.compile(r"([2-6]\d{4})(?:[.,]\d+)?")
_SPREADSHEET_EPOCH = date(1899, 12, 30)


class TableReader(Component, frozen=True):
    """CSV and TSV with a text column: one document a row."""

    name: ClassVar[str] = "csv"
    formats: ClassVar[tuple[str, ...]] = (".csv", ".tsv", "text/csv", "text/tab-separated-values")

    def recognizes(self, head: str) -> bool:
        cells = [cell.strip('" ') for cell in re.split("[,;\t]", next(iter(head.lower().splitlines()), ""))]
        return "text" in cells and any(column in cells for column in ("id", "title", "date", "url"))

    def read(self, data: bytes, name: str) -> list[Document]:
        records = read_records(data, name, ["text"], _ALIASES)
        dates = _with_order_settled([_cell(record.get("date")) for record in records])
        known: dict[str | None, str | None] = {}
        documents = []
        for record, written in zip(records, dates, strict=True):
            try:
                if not (text := _text(record)).strip():
                    continue
                if written not in known:
                    known[written] = _date(written)
            except InputError as error:
                raise InputError(f"{record.place.capitalize()}: {error}") from None
            identifier, title, url = (_cell(record.get(column)) for column in ("id", "title", "url"))
            documents.append(Document(text, identifier, title, known[written], url))
        return documents


class JsonReader(TableReader, frozen=True):
    """JSON and JSON Lines with a text field: one document a record."""

    name: ClassVar[str] = "json"
    formats: ClassVar[tuple[str, ...]] = (".json", ".jsonl", ".ndjson", "application/json", "application/x-ndjson")

    def recognizes(self, head: str) -> bool:
        return bool(re.match(r'(?:\[\s*)?\{\s*"[^"\n]*"\s*:|\[\s*"(?:[^"\\\n]|\\.)*"\s*,\s*"', head))


def _text(record: Record) -> str:
    value = record["text"]
    if isinstance(value, list) and all(isinstance(paragraph, str) for paragraph in value):
        return "\n\n".join(value)
    if not isinstance(value, str) and _cell(value):
        raise InputError(f"The text must be a string, not {type(value).__name__}.")
    return value if isinstance(value, str) else ""


def _cell(value: Any) -> str | None:
    text = str(value).strip()
    return None if text.lower() in _ABSENT else text


def _with_order_settled(dates: Sequence[str | None]) -> Sequence[str | None]:
    """A column that holds 25/03/2024 says what its 04/03/2024 means."""
    matches = [_DAY_AND_MONTH.fullmatch(each or "") for each in dates]
    day_first, month_first = (any(match and int(match[place]) > 12 for match in matches) for place in (1, 2))
    if day_first == month_first:
        return dates

    def year_first(match: re.Match[str]) -> str:
        day, month = match.group(1, 2) if day_first else match.group(2, 1)
        year = match[3] if len(match[3]) == 4 else datetime.strptime(match[3], "%y").year
        return f"{year}-{month:0>2}-{day:0>2}{match[4]}"

    return [year_first(match) if match else written for match, written in zip(matches, dates, strict=True)]


def _date(written: str | None) -> str | None:
    if seconds := _UNIX_TIME.fullmatch(written or ""):
        return datetime.fromtimestamp(int(seconds[1]), UTC).isoformat()
    if days := _SPREADSHEET_DAY.fullmatch(written or ""):
        return (_SPREADSHEET_EPOCH + timedelta(int(days[1]))).isoformat()
    return normalize_date(written)
