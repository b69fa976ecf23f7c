"""Parsing in child processes, so that no download can stall or crash the process that fetched it."""

import signal
import sys
import warnings
from collections.abc import Callable
from typing import Any, TypeVar

import anyio
import anyio.to_process

from surebrief import InputError, PluginError

PARSE_SECONDS = 30
_MOST_MEMORY = 2_000_000_000
_ORPHAN_SECONDS = 10

Result = TypeVar("Result")


class Children:
    def __init__(self, count: int) -> None:
        self._turns = anyio.Semaphore(count)

    async def run(self, parse: Callable[..., Result], *arguments: Any) -> Result:
        """The time starts when a child is free."""
        try:
            async with self._turns:
                with anyio.fail_after(PARSE_SECONDS):
                    return await anyio.to_process.run_sync(
                        _bounded, parse, arguments, cancellable=True, limiter=anyio.CapacityLimiter(1)
                    )
        except TimeoutError:
            raise InputError(f"Reading it took over {PARSE_SECONDS} seconds.") from None
        # A reader's own complaint may quote the download or its address.
        except (anyio.BrokenWorkerProcess, MemoryError, RecursionError, PluginError):
            raise InputError("It is damaged, or needs too much memory to read.") from None


def limit_memory() -> None:
    """Of this process, for good."""
    if sys.platform == "linux":
        import resource

        _, hard = resource.getrlimit(resource.RLIMIT_DATA)
        most = _MOST_MEMORY if hard == resource.RLIM_INFINITY else min(hard, _MOST_MEMORY)
        resource.setrlimit(resource.RLIMIT_DATA, (most, most))


def _bounded(parse: Callable[..., Result], arguments: tuple[Any, ...]) -> Result:
    limit_memory()
    # If the parent is killed, nobody else would end a parse that spins.
    alarm = getattr(signal, "alarm", int)
    alarm(PARSE_SECONDS + _ORPHAN_SECONDS)
    try:
        with warnings.catch_warnings(action="ignore"):
            return parse(*arguments)
    finally:
        alarm(0)
