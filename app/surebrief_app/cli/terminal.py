"""Writing to a terminal safely, and showing progress."""

import re
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

# Control characters could drive the terminal, and direction overrides could disguise the text.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_PATIENCE = 0.4  # seconds; work that ends sooner shows no progress


def printable(text: str) -> str:
    """Users' text on one line, without control characters."""
    return _CONTROLS.sub("\ufffd", " ".join(text.split()))


def note(message: str) -> None:
    """Tell the user something, outside the result."""
    print(printable(message), file=sys.stderr)


@contextmanager
def progress(label: str) -> Iterator[Callable[..., None]]:
    """Yield `update(label, done=0, total=None)`. Long work shows on standard error, if that is a terminal."""
    state: dict[str, Any] = {"description": label, "completed": 0, "total": None}
    finished = threading.Event()

    def update(label: str, done: int = 0, total: int | None = None) -> None:
        state.update(description=printable(label), completed=done, total=total)

    def show() -> None:
        if finished.wait(_PATIENCE):
            return
        from rich.console import Console
        from rich.progress import BarColumn, Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

        columns = (SpinnerColumn(), TextColumn("{task.description}", markup=False), BarColumn(), TimeElapsedColumn())
        with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
            task = bar.add_task(**state)
            while not finished.wait(0.1):
                bar.update(task, **state)

    painter = threading.Thread(target=show, daemon=True)
    if sys.stderr.isatty():
        painter.start()
    try:
        yield update
    finally:
        finished.set()
        if painter.is_alive():
            painter.join()
