"""Rows of CSV, TSV, JSON and JSON Lines, as people save them."""

import csv
import json
import re
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from surebrief.errors import InputError
from surebrief.limits import MAX_DOCUMENTS
from surebrief.reading.decoding import decode
from surebrief.reading.reader import MAX_FILE_BYTES, TooLargeError

_SEPARATORS = ",\t;|"
_ROWS_ABOVE_HEADER = 30
_JSON_OPENING = re.compile(r'\s*(?:\{\s*["}]|\[\s*[{"\]])')
_LINE = re.compile(r"[^\r\n]+(?:\r\n?|\n)?|\r\n?|\n")
_NOT_SPACE = re.compile(r"\S")
_NOT_LETTERS = re.compile(r"[\W_]+")


class Record(dict[str, Any]):
    """One row by lower-case column name. `place` names it in a message, as in "line 7"."""

    __slots__ = ("place",)

    def __init__(self, fields: Mapping[str, Any], place: str) -> None:
        super().__init__(fields)
        self.place = place


def read_records(
    data: bytes, name: str, required: Sequence[str], aliases: Mapping[str, Sequence[str]] | None = None
) -> list[Record]:
    """The rows of the file called `name`, each with every `required` column. A table's cells are strings.

    `aliases` gives other names for a column, best first. Empty rows and lines above a table's header are left out.
    """
    columns = _Columns(required, aliases or {})
    try:
        text = decode(data)
        is_json = name.lower().endswith((".json", ".jsonl", ".ndjson")) or _JSON_OPENING.match(text)
        # Lines of JSON can be counted in a fraction of the time that parsing them takes.
        too_many = is_json and text.count("\n{") >= MAX_DOCUMENTS
        parse = _json_records if is_json else _table_records
        records = [] if too_many else list(islice(parse(text, columns), MAX_DOCUMENTS + 1))
    except InputError as error:
        raise InputError(f"{name}: {error}") from None
    if too_many or len(records) > MAX_DOCUMENTS:
        raise TooLargeError(f"{name}: It has more than {MAX_DOCUMENTS:,} records, which is the limit. Split it.")
    return records


@dataclass(frozen=True, slots=True)
class _Columns:
    required: Sequence[str]
    aliases: Mapping[str, Sequence[str]]

    def names(self, given: Iterable[str]) -> list[str]:
        names = [name.strip().lower() for name in given]
        bare = [_NOT_LETTERS.sub("", name) for name in names]
        for column in (*self.required, *self.aliases):
            spellings = (_NOT_LETTERS.sub("", each) for each in (column, *self.aliases.get(column, ())))
            if column not in names and (found := next((each for each in spellings if each in bare), None)):
                names[bare.index(found)] = column
        return names

    def missing(self, names: Sequence[str]) -> str:
        return " or ".join(repr(column) for column in self.required if column not in names)


def _json_records(text: str, columns: _Columns) -> Iterator[Record]:
    renamed: dict[tuple[str, ...], list[str]] = {}
    for item, place in _json_items(text, columns):
        if isinstance(item, str) and len(columns.required) == 1:
            item = {columns.required[0]: item}
        if not isinstance(item, dict):
            raise InputError(f"{place.capitalize()} must be a JSON object with {columns.missing(())}.")
        if not item:
            continue
        if (keys := tuple(item)) not in renamed:
            renamed[keys] = columns.names(keys)
        if missing := columns.missing(renamed[keys]):
            raise InputError(f"{place.capitalize()} has no {missing}. Its keys: {', '.join(keys)[:200]}.")
        yield Record(dict(zip(renamed[keys], item.values(), strict=True)), place)


def _json_items(text: str, columns: _Columns) -> Iterator[tuple[Any, str]]:
    """JSON is JSON Lines with one value, which may be a list, or an object that wraps one."""
    decoder = json.JSONDecoder(strict=False)
    start = end = 0
    line = 1
    while found := _NOT_SPACE.search(text, end):
        line += text.count("\n", start, found.start())
        start = found.start()
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            # A value that was cut short is only noticed in a later line.
            start_line = f", in the value that starts at line {line}" * (error.lineno > line)
            place = f"line {error.lineno}, column {error.colno}{start_line}"
            raise InputError(f"Invalid JSON at {place}: {error.msg}.") from None
        except (RecursionError, ValueError):
            raise InputError(
                f"Invalid JSON at line {line}: it is nested too deeply, or a number is too long."
            ) from None
        if isinstance(value, dict) and any(isinstance(each, list) for each in value.values()):
            value = _unwrapped(value, columns)
        if isinstance(value, list):
            yield from ((item, f"record {number}") for number, item in enumerate(value, 1))
        else:
            yield value, f"line {line}"


def _unwrapped(value: dict[str, Any], columns: _Columns) -> Any:
    if not columns.missing(columns.names(value)):
        return value
    lists = (each for each in value.values() if isinstance(each, list) and each and isinstance(each[0], dict))
    return next((each for each in lists if not columns.missing(columns.names(each[0]))), value)


def _table_records(text: str, columns: _Columns) -> Iterator[Record]:
    if not text.strip():
        return
    csv.field_size_limit(MAX_FILE_BYTES)
    above, separator, header = _find_header(text, columns)
    names = columns.names(header)
    quoting = csv.QUOTE_NONE if separator == "\t" and not _is_quoted_tsv(text, above + 1) else csv.QUOTE_MINIMAL
    for line, cells in _rows(text, above + 1, separator, quoting):
        if len(names) == 1:
            cells = ["\t".join(cells)]
        if any(cell.strip() for cell in cells[len(names) :]):
            raise InputError(f"Line {line} has more cells than the header. Quote any text that holds {separator!r}.")
        if cells != header and any(cell.strip() for cell in cells):
            cells += [""] * (len(names) - len(cells))
            yield Record(dict(zip(names, cells, strict=False)), f"line {line}")


def _find_header(text: str, columns: _Columns) -> tuple[int, str, list[str]]:
    """The first line that names every required column, with the separator that makes it so."""
    found = []
    for above, line in enumerate(islice(_lines(text), _ROWS_ABOVE_HEADER)):
        for separator in _SEPARATORS:
            header = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
            if not columns.missing(columns.names(header)):
                found.append((above, separator if len(header) > 1 else "\t", header))
    if not found:
        first = next(_lines(text.lstrip()))
        raise InputError(f"It has no header with {columns.missing(())}. Its first line: {first.strip()[:100]!r}.")
    # A title above the header may be a column's name, such as "Articles".
    return next((each for each in found if sum(map(bool, each[2])) > 1), found[0])


def _is_quoted_tsv(text: str, skip: int) -> bool:
    """Many programs write TSV without quoting, so that a quotation mark is just text."""
    try:
        deque(islice(_rows(text, skip, "\t", csv.QUOTE_MINIMAL), MAX_DOCUMENTS), maxlen=0)
    except InputError:
        return False
    return True


def _rows(text: str, skip: int, separator: str, quoting: Any) -> Iterator[tuple[int, list[str]]]:
    lines = islice(_lines(text), skip, None)
    reader = csv.reader(lines, delimiter=separator, quoting=quoting, strict=True, skipinitialspace=True)
    line = skip + 1
    try:
        for cells in reader:
            yield line, cells
            line = skip + reader.line_num + 1
    except csv.Error:
        raise InputError(f"The row at line {line} has an unclosed or stray quotation mark.") from None


def _lines(text: str) -> Iterator[str]:
    return map(re.Match.group, _LINE.finditer(text))
