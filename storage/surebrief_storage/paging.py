"""Lists, newest first, in pages that new rows do not shift."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from sqlalchemy import Column, Connection, Select

Item = TypeVar("Item")


@dataclass(frozen=True, slots=True)
class Page(Generic[Item]):
    items: list[Item]
    next: int | None


def page_of(
    connection: Connection,
    rows: Select[*tuple[Any, ...]],
    order: Column[int],
    build: Callable[..., Item],
    limit: int | None,
    cursor: int | None,
) -> Page[Item]:
    """`build` is given the columns of each row. Without a limit, the page holds all."""
    rows = rows.add_columns(order.label("position")).order_by(order.desc()).limit(limit and limit + 1)
    found = connection.execute(rows if cursor is None else rows.where(order < cursor)).all()
    shown = found[:limit]
    return Page([build(*row[:-1]) for row in shown], shown[-1][-1] if len(found) > len(shown) else None)
