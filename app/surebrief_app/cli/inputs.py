"""Reading what a command's PATH arguments name."""

import sys
import warnings
from contextlib import ExitStack
from functools import cache
from typing import TYPE_CHECKING

from surebrief_app.cli.terminal import note, progress

if TYPE_CHECKING:
    from surebrief import Document


def read_inputs(paths: list[str] | None) -> "list[Document]":
    """No path, or "-", is standard input. A folder's stray files are listed on standard error."""
    from surebrief import InputError
    from surebrief.cores import available_cores
    from surebrief.reading import read

    if not paths and (sys.stdin is None or sys.stdin.isatty()):
        raise InputError("Name some files, folders or URLs, or pipe text in.")
    skipped: list[str] = []
    with ExitStack() as stack, warnings.catch_warnings(record=True) as doubts:
        # The bar has a thread, so it starts only when `read` has started its processes and reports.
        bar = cache(lambda: stack.enter_context(progress("Reading")))
        documents = read(
            paths or ["-"],
            on_skip=lambda name, cause: skipped.append(f"Skipped {name}: {cause}"),
            on_progress=lambda name, done, total: bar()(f"Reading {name}", done, total),
            processes=available_cores(),
        )
    for line in (*skipped, *(str(each.message) for each in doubts if each.category is UserWarning)):
        note(line)
    return documents
