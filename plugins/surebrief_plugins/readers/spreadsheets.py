"""Excel workbooks, through openpyxl."""

import csv
import io
import warnings
from collections.abc import Iterator
from datetime import datetime, time
from typing import Any, ClassVar

from surebrief import Component, Document, InputError
from surebrief.reading import MAX_FILE_BYTES, Archive, TooLargeError
from surebrief_plugins.readers.tables import article_records, documents_of

MAX_CHARACTERS = 200_000_000  # of all cells
_MOST_COLUMNS = 300


class SpreadsheetReader(Component, frozen=True):
    """Excel (.xlsx) with a text column: one document a row, from every sheet that has one."""

    name: ClassVar[str] = "excel"
    formats: ClassVar[tuple[str, ...]] = (".xlsx", ".xlsm", ".xls")

    def read(self, data: bytes, name: str) -> list[Document]:
        documents: list[Document] = []
        refusals = []
        for title, table in _sheets(data):
            sheet = f"Sheet {title!r}"
            try:
                records = article_records(table, sheet)
            except TooLargeError:
                raise
            except InputError as error:
                refusals.append(error)
                continue
            documents += documents_of(records)
        if refusals and not documents:
            raise refusals[0]
        return documents


def _sheets(data: bytes) -> list[tuple[str, bytes]]:
    """Each visible sheet as CSV, so that its header and columns are found as any table's are."""
    import openpyxl

    archive = Archive(data, MAX_FILE_BYTES)
    try:
        # openpyxl warns of the styles and extensions that it passes over.
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(archive.only((".xml", ".rels")), read_only=True, data_only=True)
            return list(_tables(sheet for sheet in book.worksheets if sheet.sheet_state == "visible"))
    except (InputError, MemoryError):
        raise
    except Exception:  # openpyxl and its XML parsers have no error in common
        raise InputError("It is corrupt, or not an Excel workbook.") from None


def _tables(sheets: Iterator[Any]) -> Iterator[tuple[str, bytes]]:
    size = 0
    for sheet in sheets:
        table = io.StringIO()
        writer = csv.writer(table, quoting=csv.QUOTE_ALL)
        # Many programs state a sheet's size wrongly.
        sheet.reset_dimensions()
        for row in sheet.iter_rows(values_only=True):
            cells = [_written(value) for value in row[:_MOST_COLUMNS]]
            # Many cells may share one long string.
            size += writer.writerow(cells) + len(row)
            if size > MAX_CHARACTERS:
                raise TooLargeError(f"Its cells hold more than {MAX_CHARACTERS:,} characters, the limit. Split it.")
        yield sheet.title, table.getvalue().encode("utf-8-sig", "replace")


def _written(value: Any) -> str:
    if isinstance(value, datetime):
        return (value.date() if value.time() == time() else value).isoformat()
    # Excel writes a carriage return so.
    return "" if value is None else str(value).replace("_x000D_", "")
