"""Reading rows a bounded number of bytes at a time. Lists come newest first, in pages that new rows do not shift."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from sqlalchemy import ColumnElement, Connection, Row, Select, literal

from surebrief_storage.database import Database, retire_if_stretched

PAGE_BYTES = 4_000_000
_ROWS_AT_ONCE = 2_000

Item = TypeVar("Item")
Rows = Select[*tuple[Any, ...]]


class Bulky(Exception):
    """The caller asked for a light read, and the one item is over PAGE_BYTES."""


@dataclass(frozen=True, slots=True)
class Page(Generic[Item]):
    items: list[Item]
    next: int | None


@dataclass(frozen=True, slots=True)
class Window:
    """Which page. It ends before `limit` items if they would pass PAGE_BYTES, but it holds at least one."""

    limit: int
    cursor: int | None = None
    light: bool = False  # raise Bulky instead of reading more than PAGE_BYTES


@dataclass(frozen=True, slots=True)
class Run:
    """Rows that follow one another."""

    count: int
    size: int
    last: Any  # its key
    more: bool


def leading(connection: Connection, keys_and_sizes: Rows, most_rows: int, most_bytes: int) -> Run:
    """The first rows that fit both limits, and at least one if there is any."""
    count, total, last = 0, 0, None
    with connection.execute(keys_and_sizes.limit(most_rows + 1)) as rows:
        for key, size in rows:
            if count and (count == most_rows or total + size > most_bytes):
                return Run(count, total, last, more=True)
            count, total, last = count + 1, total + size, key
    return Run(count, total, last, more=False)


def page_of(
    connection: Connection,
    rows: Rows,
    order: ColumnElement[int],
    build: Callable[..., Item],
    window: Window,
    size: ColumnElement[int] | None = None,
) -> Page[Item]:
    """`build` is given the columns of each row."""
    rows = (rows if window.cursor is None else rows.where(order < window.cursor)).order_by(order.desc())
    sizes = rows.with_only_columns(order, literal(0) if size is None else size)
    run = leading(connection, sizes, window.limit, PAGE_BYTES)
    if window.light and run.size > PAGE_BYTES:
        raise Bulky
    retire_if_stretched(connection, run.size)
    found = connection.execute(rows.where(order >= run.last)) if run.count else ()
    return Page([build(*row) for row in found], run.last if run.more else None)


def in_batches(
    db: Database, rows: Rows, order: ColumnElement[int], size: ColumnElement[int], after: int
) -> Iterator[Row[*tuple[Any, ...]]]:
    """Oldest first. No connection is held between batches."""
    more = True
    while more:
        rest = rows.where(order > after).order_by(order)
        with db.read() as connection:
            run = leading(connection, rest.with_only_columns(order, size), _ROWS_AT_ONCE, PAGE_BYTES)
            retire_if_stretched(connection, run.size)
            batch = connection.execute(rest.where(order <= run.last)).all() if run.count else []
        yield from batch
        del batch  # It may be huge, and so may the next.
        after, more = run.last, run.more
