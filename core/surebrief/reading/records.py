"""Rows of CSV, TSV, JSON and JSON Lines, as people save them."""

import csv
import json
import re
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from surebrief.errors import InputError
from surebrief.limits import MAX_DOCUMENTS
from surebrief.reading.decoding import decode
from surebrief.reading.reader import MAX_FILE_BYTES, TooLargeError

_SEPARATORS = ",\t;|"
_ROWS_ABOVE_HEADER = 30
_DEEPEST_WRAPPING = 6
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
    data: bytes,
    name: str,
    required: Sequence[str],
    aliases: Mapping[str, Sequence[str]] | None = None,
    or_else: Sequence[Sequence[str]] = (),
) -> list[Record]:
    """The rows of the file called `name`, each with every `required` column. A table's cells are strings.

    `aliases` gives other names for a column, best first. `or_else` lists sets of columns that will do in place of the
    required ones. Empty rows and lines above a table's header are left out.
    """
    columns = _Columns(required, aliases or {}, or_else)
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
    or_else: Sequence[Sequence[str]]
    _renamed: dict[tuple[str, ...], list[str]] = field(default_factory=dict)

    def names(self, given: Iterable[str]) -> list[str]:
        if (keys := tuple(given)) not in self._renamed:
            self._renamed[keys] = self._rename(keys)
        return self._renamed[keys]

    def fit(self, given: Iterable[str]) -> int:
        """0 if these columns will not do. With the required ones it is highest; else it counts the known ones."""
        names = set(self.names(given))
        if names.issuperset(self.required):
            return len(self.aliases) + 1
        return len(names & self.aliases.keys()) if any(map(names.issuperset, self.or_else)) else 0

    def missing(self, given: Iterable[str] = ()) -> str:
        names = self.names(given)
        return " or ".join(repr(column) for column in self.required if column not in names)

    def _rename(self, given: Iterable[str]) -> list[str]:
        names = [name.strip().lower() for name in given]
        bare = [_NOT_LETTERS.sub("", name) for name in names]
        for column in (*self.required, *self.aliases):
            spellings = (_NOT_LETTERS.sub("", each) for each in (column, *self.aliases.get(column, ())))
            if column not in names and (found := next((each for each in spellings if each in bare), None)):
                names[bare.index(found)] = column
        return names


def _json_records(text: str, columns: _Columns) -> Iterator[Record]:
    for item, place in _json_items(text, columns):
        if isinstance(item, str) and len(columns.required) == 1:
            item = {columns.required[0]: item}
        if not isinstance(item, dict):
            raise InputError(f"{place.capitalize()} must be a JSON object with {columns.missing()}.")
        if not item:
            continue
        item = _flattened(item, columns)
        if not columns.fit(item):
            raise InputError(f"{place.capitalize()} has no {columns.missing(item)}. Its keys: {', '.join(item)[:200]}.")
        yield Record(dict(zip(columns.names(item), item.values(), strict=True)), place)


def _flattened(item: dict[str, Any], columns: _Columns) -> dict[str, Any]:
    """Some APIs keep a record's text one level down, as in `{"id": 1, "fields": {"body": "..."}}`."""
    if not columns.missing(item):
        return item
    inner = max((each for each in item.values() if isinstance(each, dict)), key=columns.fit, default={})
    return inner | item if columns.fit(inner) > columns.fit(item) else item


def _json_items(text: str, columns: _Columns) -> Iterator[tuple[Any, str]]:
    """JSON is JSON Lines with one value, which may wrap its records in lists and objects."""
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
        value = _unwrapped(value, columns, _DEEPEST_WRAPPING)[1]
        if isinstance(value, list):
            yield from ((item, f"record {number}") for number, item in enumerate(value, 1))
        else:
            yield value, f"line {line}"


def _unwrapped(value: Any, columns: _Columns, depth: int) -> tuple[int, Any]:
    """The records that lie in a value, or else the value itself, with how well they fit."""
    if not depth or not isinstance(value, list | dict):
        return 0, value
    if isinstance(value, list):
        found = [_unwrapped(each, columns, depth - 1) for each in value]
        items = [item for _, inner in found for item in (inner if isinstance(inner, list) else [inner])]
        return max((fit for fit, _ in found), default=0), items
    if not columns.missing(value):
        return columns.fit(value), value
    own = columns.fit(_flattened(value, columns))
    found = [_unwrapped(each, columns, depth - 1) for each in value.values()]
    lists = [(fit, inner) for fit, inner in found if fit and isinstance(inner, list)]
    best = max((fit for fit, _ in lists), default=-1)
    if best < own:
        return own, value
    return best, [item for fit, inner in lists if fit == best for item in inner]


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
            if columns.fit(header):
                found.append((above, separator if len(header) > 1 else "\t", header))
    if not found:
        first = next(_lines(text.lstrip()))
        raise InputError(f"It has no header with {columns.missing()}. Its first line: {first.strip()[:100]!r}.")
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
