"""Mapping a function over independent items in several processes."""

import multiprocessing
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any, TypeVar

from surebrief.errors import SurebriefError

Item = TypeVar("Item")
Result = TypeVar("Result")

_function: Callable[[Any], Any]  # in a child; it may hold much data, so it is handed over once


def map_in_processes(function: Callable[[Item], Result], items: Sequence[Item], processes: int) -> Iterator[Result]:
    """Results in the items' order."""
    if min(processes, len(items)) < 2:
        yield from map(function, items)
        return
    # A forked child starts with everything imported; only on Linux is that safe.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    pool = ProcessPoolExecutor(min(processes, len(items)), context, _start_child, (function,))
    try:
        yield from pool.map(_call, items)
    except BrokenExecutor:
        raise SurebriefError("A process was killed, perhaps for lack of memory. Try again with one job.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_child(function: Callable[[Any], Any]) -> None:
    global _function
    _function = function
    # Ctrl-C reaches the whole group, and is the parent's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _call(item: Any) -> Any:
    return _function(item)
