"""Reading sources into documents with distinct ids, within the size limits."""

import os
import warnings
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from surebrief.documents import Document
from surebrief.errors import InputError
from surebrief.pipeline.registry import Registry, default_registry
from surebrief.reading.finding import Source, find_sources, natural_order
from surebrief.reading.opening import Tally, cause_of, listed_files, parse
from surebrief.reading.reader import MAX_FILE_BYTES, PLAIN_TEXT, Readers, TooLargeError
from surebrief.reading.sharing import OnProgress, outcomes
from surebrief.reading.strays import OnSkip

PathLike = str | os.PathLike[str]
_MAX_TOTAL_BYTES = 4_000_000_000  # most of a PDF or a saved page is not text


def _warn(name: str, cause: str) -> None:
    warnings.warn(f"Skipped {name}: {cause}", stacklevel=2)


def read(
    paths: PathLike | Iterable[PathLike],
    *,
    on_skip: OnSkip = _warn,
    on_progress: OnProgress | None = None,
    processes: int = 1,
    registry: Registry | None = None,
) -> list[Document]:
    """The documents in files, folders, http(s) URLs and standard input ("-").

    A named source that cannot be read raises InputError. A folder's stray files go to `on_skip(name, cause)`,
    which warns by default. `on_progress(name, done, total)` is called before each source.

    With `processes` over 1, many slow files are shared among that many, and progress is reported less often. That
    forks on Linux, and elsewhere needs the usual `if __name__ == "__main__"`. A program that has threads of its own,
    or gives a `registry`, reads alone.
    """
    readers = Readers(registry or default_registry())
    sources = find_sources([paths] if isinstance(paths, str | os.PathLike) else paths, on_skip)
    _check_total_size(sources, readers)
    files: dict[str, Sequence[Document]] = {}
    tally = Tally()
    found = outcomes(sources, readers, 1 if registry else processes, on_progress or (lambda *progress: None))
    for content, source in zip(found, sources, strict=True):
        if isinstance(content, Exception):
            on_skip(source.name, _cause_to_skip(content, source))
            continue
        for name, cause in content.skipped.items():
            on_skip(name, cause)
        for name, documents in content.files.items():
            tally.add(documents, name)
        files |= content.files
    # If all of the input is empty, that is for the caller to say.
    named = set() if tally.documents else {source.name for source in sources if source.kind != "found"}
    for name, documents in files.items():
        if not documents and name not in named:
            on_skip(name, "It has no text.")
    return _with_distinct_ids(files)


def read_bytes(data: bytes, name: str, *, registry: Registry | None = None) -> list[Document]:
    """The documents in one file's content. `name` gives its ids and its suffix, and is never opened or fetched."""
    source = Source(name, "named")
    try:
        content = parse(data, source, Readers(registry or default_registry()))
    except InputError as error:
        raise type(error)(f"{name}: {cause_of(error, source)}") from None
    for member, cause in content.skipped.items():
        _warn(member, cause)
    return _with_distinct_ids(content.files)


def worth_reading(paths: Iterable[str], on_skip: OnSkip = _warn, *, registry: Registry | None = None) -> list[str]:
    """Of a listing of files that are not on disk, such as `news/a.txt`, those that `read` would open, in its order."""
    ordered = sorted(paths, key=lambda path: list(map(natural_order, path.split("/"))))
    return listed_files(ordered, Readers(registry or default_registry()), on_skip)


def _cause_to_skip(error: InputError | OSError, source: Source) -> str:
    """Only a folder's stray is skipped. For any other source, the error is raised with its name."""
    cause = cause_of(error, source)
    if isinstance(error, TooLargeError) and (source.suffix or source.kind != "found"):
        raise TooLargeError(f"{source.name}: {cause}") from None
    if source.kind != "found":
        raise InputError(f"{source.name}: {cause}") from None
    return cause


def _check_total_size(sources: Sequence[Source], readers: Readers) -> None:
    """Refuse by the files' sizes alone where that is possible, so that the refusal need not wait for the reading."""
    files = [each for each in sources if each.kind in ("named", "found") and readers.take(each.suffix)]
    sizes = [(each.suffix, Path(each.location).stat().st_size) for each in files]
    plain = sum(size for suffix, size in sizes if suffix in (PLAIN_TEXT, ".md"))
    total = sum(size for _, size in sizes)
    for size, limit, what in ((plain, MAX_FILE_BYTES, "plain text"), (total, _MAX_TOTAL_BYTES, "files")):
        if size > limit and len(files) > 1:
            raise TooLargeError(
                f"The input is too large: {size / 1e6:,.0f} MB of {what}, and the limit is {limit / 1e6:,.0f} MB. "
                "Split it."
            )


def _with_distinct_ids(files: Mapping[str, Sequence[Document]]) -> list[Document]:
    """A stated id is kept unless different documents share it; then each has its file's name before it."""
    homes: dict[Document, str] = {}
    for file, documents in files.items():
        # A name that is not UTF-8 holds lone surrogates, which no output or database takes.
        name = file.encode(errors="backslashreplace").decode()
        for number, document in enumerate(documents, 1):
            if document.id:
                homes.setdefault(document, f"{name}#{document.id}")
            else:
                own = name if len(documents) == 1 else f"{name}#{number}"
                homes.setdefault(replace(document, id=own), own)
    shared = Counter(document.id for document in homes)
    taken = {name for name, count in shared.items() if count == 1}
    copies: Counter[str] = Counter()
    distinct = []
    for document, qualified in homes.items():
        if shared[document.id] > 1:
            name = qualified
            while name in taken:
                copies[qualified] += 1
                name = f"{qualified}~{copies[qualified] + 1}"
            taken.add(name)
            document = replace(document, id=name)
        distinct.append(document)
    return distinct
