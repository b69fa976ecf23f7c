"""Reading sources into documents with distinct ids, within the size limits."""

import os
import sys
import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from surebrief.documents import Document
from surebrief.errors import InputError
from surebrief.limits import MAX_CHARACTERS, MAX_DOCUMENTS
from surebrief.pipeline.registry import Registry, default_registry
from surebrief.reading.finding import Source, find_sources, natural_order
from surebrief.reading.reader import MAX_FILE_BYTES, Readers, TooLargeError, call_reader
from surebrief.reading.strays import OnSkip, without_strays

PathLike = str | os.PathLike[str]
_PLAIN_TEXT = ".txt"
_MAX_TOTAL_BYTES = 4_000_000_000  # most of a PDF or a saved page is not text


def _warn(name: str, cause: str) -> None:
    warnings.warn(f"Skipped {name}: {cause}", stacklevel=2)


def read(
    paths: PathLike | Iterable[PathLike],
    *,
    on_skip: OnSkip = _warn,
    on_progress: Callable[[str, int, int], object] | None = None,
    registry: Registry | None = None,
) -> list[Document]:
    """The documents in files, folders, http(s) URLs and standard input ("-").

    A named source that cannot be read raises InputError. A folder's stray files go to `on_skip(name, cause)`,
    which warns by default. `on_progress(name, done, total)` is called before each source.
    """
    readers = Readers(registry or default_registry())
    sources = find_sources([paths] if isinstance(paths, str | os.PathLike) else paths, on_skip)
    _check_total_size(sources, readers)
    loaded: list[tuple[Source, Sequence[Document]]] = []
    count = characters = 0
    for done, source in enumerate(sources):
        if on_progress:
            on_progress(source.name, done, len(sources))
        try:
            documents = _read_source(source, readers)
        except (InputError, OSError) as error:
            cause = _cause(error, source)
            if isinstance(error, TooLargeError) and (source.suffix or source.kind != "found"):
                raise TooLargeError(f"{source.name}: {cause}") from None
            if source.kind != "found":
                raise InputError(f"{source.name}: {cause}") from None
            on_skip(source.name, cause)
            continue
        count += len(documents)
        characters += sum(len(document.text) for document in documents)
        for size, limit, unit in ((count, MAX_DOCUMENTS, "documents"), (characters, MAX_CHARACTERS, "characters")):
            if size > limit:
                raise TooLargeError(f"The input is too large: {source.name} takes it past {limit:,} {unit}. Split it.")
        loaded.append((source, documents))
    for source, documents in loaded:
        # If all of the input is empty, that is for the caller to say.
        if not documents and (count or source.kind == "found"):
            on_skip(source.name, "It has no text.")
    return _with_distinct_ids(loaded)


def read_bytes(data: bytes, name: str, *, registry: Registry | None = None) -> list[Document]:
    """The documents in one file's content. `name` gives its ids and its suffix, and is never opened or fetched."""
    source = Source(name, "named")
    try:
        documents = _parse(data, source, Readers(registry or default_registry()), [source.suffix])
    except InputError as error:
        raise type(error)(f"{name}: {_cause(error, source)}") from None
    return _with_distinct_ids([(source, documents)])


def worth_reading(paths: Iterable[str], on_skip: OnSkip = _warn, *, registry: Registry | None = None) -> list[str]:
    """Of a listing of files that are not on disk, such as `news/a.txt`, those that `read` would open, in its order."""
    readers = Readers(registry or default_registry())
    chosen = []
    for path in without_strays(sorted(paths, key=lambda path: list(map(natural_order, path.split("/")))), on_skip):
        if cause := _why_unwanted(Source(path, "found" if "/" in path else "named"), readers):
            on_skip(path, cause)
        else:
            chosen.append(path)
    return chosen


def _why_unwanted(source: Source, readers: Readers) -> str | None:
    is_unwanted = source.kind == "found" and source.suffix and not readers.take(source.suffix)
    return f"No reader takes {source.suffix} files." if is_unwanted else None


def _check_total_size(sources: Sequence[Source], readers: Readers) -> None:
    """Refuse by the files' sizes alone where that is possible, so that the refusal need not wait for the reading."""
    files = [each for each in sources if each.kind in ("named", "found") and readers.take(each.suffix)]
    sizes = [(each.suffix, Path(each.location).stat().st_size) for each in files]
    plain = sum(size for suffix, size in sizes if suffix in (_PLAIN_TEXT, ".md"))
    total = sum(size for _, size in sizes)
    for size, limit, what in ((plain, MAX_FILE_BYTES, "plain text"), (total, _MAX_TOTAL_BYTES, "files")):
        if size > limit and len(files) > 1:
            raise TooLargeError(
                f"The input is too large: {size / 1e6:,.0f} MB of {what}, and the limit is {limit / 1e6:,.0f} MB. "
                "Split it."
            )


def _cause(error: InputError | OSError, source: Source) -> str:
    return f"{error.strerror}." if isinstance(error, OSError) else str(error).removeprefix(f"{source.name}: ")


def _read_source(source: Source, readers: Readers) -> Sequence[Document]:
    formats = [source.suffix]
    if source.kind == "url":
        from surebrief.reading.fetching import fetch

        download = fetch(source.location)
        data = download.data
        # Servers call almost any file text/plain, so then its suffix says more.
        formats.insert(download.media_type == "text/plain", download.media_type)
    elif source.kind == "stdin":
        data = _read_bounded(sys.stdin.buffer)
    elif cause := _why_unwanted(source, readers):
        raise InputError(cause)
    else:
        with Path(source.location).open("rb") as file:
            data = _read_bounded(file, os.fstat(file.fileno()).st_size)
    return _parse(data, source, readers, formats)


def _parse(data: bytes, source: Source, readers: Readers, formats: Sequence[str]) -> Sequence[Document]:
    reader = readers.choose(data, *formats, _PLAIN_TEXT)
    if reader is None:
        raise InputError("No reader is installed for it.")
    documents = [each for each in call_reader(reader, data, source.name) if each.text.strip()] if data else []
    if source.kind == "url" and len(documents) == 1 and not documents[0].url:
        return [replace(documents[0], url=source.name)]
    return documents


def _read_bounded(stream: BinaryIO, size: int = 0) -> bytes:
    """A pipe's size is known only by reading it."""
    chunks: list[bytes] = []
    total = 0
    while max(size, total) <= MAX_FILE_BYTES:
        if not (chunk := stream.read(size + 1 if size else 1 << 20)):
            return b"".join(chunks)
        chunks.append(chunk)
        total += len(chunk)
    raise TooLargeError(f"It is larger than {MAX_FILE_BYTES / 1e6:g} MB, the limit for one file. Split it.")


def _with_distinct_ids(loaded: Sequence[tuple[Source, Sequence[Document]]]) -> list[Document]:
    """A stated id is kept unless different documents share it; then each has its file's name before it."""
    homes: dict[Document, str] = {}
    for source, documents in loaded:
        # A name that is not UTF-8 holds lone surrogates, which no output or database takes.
        name = source.name.encode(errors="backslashreplace").decode()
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
