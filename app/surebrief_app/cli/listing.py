"""Printing lists, and asking before something is erased."""

import sys
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Annotated, Literal

import typer

from surebrief_app.cli.terminal import printable

TextOrJson = Annotated[Literal["text", "json"], typer.Option("--format", "-f", help="How to print.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask.")]


def print_rows(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A table on a terminal; tab-separated lines, without the headings, into a pipe."""
    lines = [[printable("" if cell is None else str(cell)) for cell in row] for row in rows]
    if not sys.stdout.isatty():
        for line in lines:
            print("\t".join(line))
        return
    from rich.console import Console
    from rich.table import Table

    table = Table(*headings, box=None)
    for line in lines:
        table.add_row(*line)
    Console(markup=False, emoji=False).print(table)


def local_time(seconds: float | None) -> str:
    return "" if seconds is None else f"{datetime.fromtimestamp(seconds):%Y-%m-%d %H:%M}"


def confirm(question: str, yes: bool) -> None:
    """Only a person at a terminal is asked."""
    if not yes and sys.stdin and sys.stdin.isatty():
        typer.confirm(printable(question), abort=True, err=True)
