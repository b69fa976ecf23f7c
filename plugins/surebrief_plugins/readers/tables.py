"""One document a row: CSV, TSV, JSON and JSON Lines."""

import re
from collections.abc import Callable
from functools import cache, partial
from typing import Any, ClassVar

from surebrief import Component, Document, InputError
from surebrief.dates import is_day_first, stated_date
from surebrief.english import RECORD_FIELDS
from surebrief.reading import Record, full_address, read_records
from surebrief_plugins.readers.feeds import json_feed
from surebrief_plugins.readers.masthead import date_if_valid
from surebrief_plugins.readers.teasers import plain_line, plain_text, story_text

# Without a text, these show that a record is news and not, say, a program's settings.
_OR_ELSE = [(what, where) for what in ("title", "summary") for where in ("date", "other date", "url", "publisher")]
_ABSENT = frozenset({"", "-", "n/a", "na", "nan", "nat", "null", "none", "unknown", "#n/a", "[removed]"})
_INNER_KEYS = ("rendered", "main", "name", "title", "text")  # as in {"source": {"id": 7, "name": "Courier"}}
_LONGEST_DETAIL = 80  # words of a field that is not an article


class TableReader(Component, frozen=True):
    """CSV and TSV with a text column: one document a row."""

    name: ClassVar[str] = "csv"
    formats: ClassVar[tuple[str, ...]] = (".csv", ".tsv", "text/csv", "text/tab-separated-values")

    def recognizes(self, head: str) -> bool:
        cells = [cell.strip('" ') for cell in re.split("[,;\t]", next(iter(head.lower().splitlines()), ""))]
        return "text" in cells and any(column in cells for column in ("id", "title", "date", "url"))

    def read(self, data: bytes, name: str) -> list[Document]:
        return documents_of(article_records(data, name))


class JsonReader(Component, frozen=True):
    """JSON, JSON Lines and JSON Feed: one document a record."""

    name: ClassVar[str] = "json"
    formats: ClassVar[tuple[str, ...]] = (
        *(".json", ".jsonl", ".ndjson"),
        *("application/json", "application/x-ndjson", "application/feed+json"),
    )

    def recognizes(self, head: str) -> bool:
        return bool(re.match(r'(?:\[\s*){0,3}\{\s*"[^"\n]*"\s*:|\[\s*"(?:[^"\\\n]|\\.)*"\s*,\s*"', head))

    def read(self, data: bytes, name: str) -> list[Document]:
        entries = json_feed(data, name)
        return documents_of(article_records(data, name)) if entries is None else entries


def article_records(data: bytes, name: str) -> list[Record]:
    return read_records(data, name, ["text"], RECORD_FIELDS, _OR_ELSE)


def documents_of(records: list[Record]) -> list[Document]:
    day_first = is_day_first(_cell(each.get("date") or each.get("other date")) for each in records)
    date_of, other_date_of = (cache(partial(read, day_first=day_first)) for read in (stated_date, date_if_valid))
    documents = []
    for record in records:
        try:
            document = _document(record, date_of, other_date_of)
        except InputError as error:
            raise InputError(f"{record.place.capitalize()}: {error}") from None
        if document:
            documents.append(document)
    return documents


def _document(
    record: Record, date_of: Callable[[str | None], str | None], other_date_of: Callable[[str | None], str | None]
) -> Document | None:
    title = plain_line(_cell(record.get("title")))
    text = story_text((plain_text(_text(record)), plain_text(_cell(record.get("summary")) or "")), title)
    if not text.strip():
        return None
    date = date_of(_cell(record.get("date"))) or other_date_of(_cell(record.get("other date")))
    url, publisher = full_address(_cell(record.get("url"))), plain_line(_cell(record.get("publisher")))
    if publisher and "://" in publisher:
        url, publisher = url or publisher, None
    return Document(text, _cell(record.get("id")), title, date, url, publisher)


def _text(record: Record) -> str:
    if "text" not in record:
        _refuse_unnamed_text(record)
    value = _inner(record.get("text"))
    if isinstance(value, list) and all(isinstance(paragraph, str) for paragraph in value):
        return "\n\n".join(value)
    if not isinstance(value, str) and _cell(value):
        raise InputError(f"The text must be a string, not {type(value).__name__}.")
    return value if isinstance(value, str) else ""


def _refuse_unnamed_text(record: Record) -> None:
    """Reading only the headlines would lose, in silence, articles whose column has an unusual name."""
    for column, value in record.items():
        if column not in RECORD_FIELDS and isinstance(value, str) and value.count(" ") > _LONGEST_DETAIL:
            raise InputError(f"It has no 'text'. If {column[:50]!r} holds the articles, rename it.")


def _inner(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    return next((value[key] for key in _INNER_KEYS if key in value), value)


def _cell(value: Any) -> str | None:
    if value is None or isinstance(value := _inner(value), dict):
        return None
    text = str(value).strip()
    return None if text.lower() in _ABSENT else text
