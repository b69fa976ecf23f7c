"""One document a row: JSON, JSON Lines, CSV and TSV."""

import re
from typing import ClassVar

from surebrief import Component, Document
from surebrief.reading import read_records


class TableReader(Component, frozen=True):
    """CSV and TSV with a text column."""

    name: ClassVar[str] = "csv"
    formats: ClassVar[tuple[str, ...]] = (".csv", ".tsv", "text/csv", "text/tab-separated-values")

    def read(self, data: bytes, name: str) -> list[Document]:
        fields = ("text", "id", "title", "date", "url")
        return [Document(**{f: r[f] for f in fields if f in r}) for r in read_records(data, name, ["text"])]


class JsonReader(TableReader, frozen=True):
    """JSON and JSON Lines with a text field."""

    name: ClassVar[str] = "json"
    formats: ClassVar[tuple[str, ...]] = (".json", ".jsonl", ".ndjson", "application/json", "application/x-ndjson")

    def recognizes(self, head: str) -> bool:
        return bool(re.match(r'(?:\[\s*)?\{\s*"[^"\n]*"\s*:', head))
