"""The reading order of a PDF page whose columns were drawn row by row."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from surebrief_plugins.readers.layout import Line

_FEWEST_ROWS = 4
_FEWEST_WORDS = 3  # on each side of a gutter; a table's cells have fewer
_SLACK = 3  # points


def in_reading_order(rows: Sequence[Sequence[Line]]) -> list[Line]:
    """Each row holds the pieces of one drawn line, split at its wide gaps."""
    gutters = _gutters(rows)
    lines: list[Line] = []
    columns: list[list[Line]] = [[] for _ in range(len(gutters) + 1)]

    def column_of(position: float) -> int:
        return bisect_right(gutters, position)

    def close_columns() -> None:
        for column in columns:
            lines.extend(column)
            column.clear()

    for row in rows:
        if not gutters or any(column_of(each.left + _SLACK) != column_of(each.right - _SLACK) for each in row):
            close_columns()
            lines.append(_joined(row))
            continue
        for place in sorted({column_of(each.left + _SLACK) for each in row}):
            columns[place].append(_joined([each for each in row if column_of(each.left + _SLACK) == place]))
    close_columns()
    return lines


def _gutters(rows: Sequence[Sequence[Line]]) -> list[float]:
    """Where many lines of prose begin beside others."""
    starts = Counter(
        round(right.left)
        for row in rows
        for left, right in pairwise(row)
        if min(len(left.text.split()), len(right.text.split())) >= _FEWEST_WORDS and right.text[0].islower()
    )
    gutters: list[float] = []
    for start in sorted(starts):
        is_common = sum(starts[start + shift] for shift in range(_SLACK)) >= _FEWEST_ROWS
        if is_common and (not gutters or start - gutters[-1] > 10 * _SLACK):
            gutters.append(start)
    return gutters


def _joined(pieces: Sequence[Line]) -> Line:
    longest = max(pieces, key=lambda each: len(each.text))
    return longest._replace(text=" ".join(each.text for each in pieces), left=pieces[0].left, right=pieces[-1].right)
