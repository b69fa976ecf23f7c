"""Opening many sources, in several processes once that is seen to pay."""

import threading
import warnings
from collections.abc import Callable, Iterator, Sequence
from time import perf_counter

from surebrief.errors import InputError
from surebrief.pipeline.registry import default_registry
from surebrief.reading.finding import Source
from surebrief.reading.opening import Content, open_source
from surebrief.reading.reader import Readers

Outcome = Content | InputError | OSError
OnProgress = Callable[[str, int, int], object]

_FEWEST_FILES = 4
_PATIENCE = 0.1  # seconds of reading alone, after which starting the processes is a small cost
_BATCHES_A_PROCESS = 25  # more share the work more evenly, and fewer cost less to hand out


def outcomes(sources: Sequence[Source], readers: Readers, processes: int, on_progress: OnProgress) -> Iterator[Outcome]:
    """One for each source, in their order."""
    may_share = processes > 1 and len(sources) >= _FEWEST_FILES and all(each.kind != "stdin" for each in sources)
    started = perf_counter()
    for done, source in enumerate(sources):
        # Showing progress takes a thread, and a process with threads must not fork. So it waits for this choice.
        if may_share and perf_counter() - started >= _PATIENCE:
            if len(sources) - done >= _FEWEST_FILES - 1 and threading.active_count() == 1:
                yield from _in_processes(sources, done, processes, on_progress)
                return
            may_share = False
        if not may_share:
            on_progress(source.name, done, len(sources))
        yield _outcome(source, readers)


def _in_processes(sources: Sequence[Source], done: int, processes: int, on_progress: OnProgress) -> Iterator[Outcome]:
    from surebrief.parallel import map_in_processes

    size = (len(sources) - done) // (processes * _BATCHES_A_PROCESS) + 1
    batches = [sources[start : start + size] for start in range(done, len(sources), size)]
    for found, notes in map_in_processes(_open_batch, batches, processes):
        for note in notes:
            warnings.warn(note, stacklevel=1)
        done += len(found)
        if done < len(sources):
            on_progress(sources[done].name, done, len(sources))
        yield from found


def _open_batch(sources: Sequence[Source]) -> tuple[list[Outcome], list[str]]:
    readers = Readers(default_registry())
    with warnings.catch_warnings(record=True) as notes:
        found = [_outcome(source, readers) for source in sources]
    return found, [str(each.message) for each in notes if each.category is UserWarning]


def _outcome(source: Source, readers: Readers) -> Outcome:
    try:
        return open_source(source, readers)
    except (InputError, OSError) as error:
        return error
