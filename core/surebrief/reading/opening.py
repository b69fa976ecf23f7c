"""From one file, URL or stream to its documents."""

import os
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import BinaryIO

from surebrief.documents import Document
from surebrief.errors import InputError
from surebrief.limits import MAX_CHARACTERS, MAX_DOCUMENTS
from surebrief.reading.archives import ARCHIVE, Archive, zip_format
from surebrief.reading.decoding import decode
from surebrief.reading.finding import Source
from surebrief.reading.reader import MAX_FILE_BYTES, PLAIN_TEXT, Readers, TooLargeError, call_reader
from surebrief.reading.strays import OnSkip, without_strays


@dataclass(slots=True)
class Content:
    """The documents of each file in a source, by the file's name. Only an archive holds several, or skips any."""

    files: dict[str, Sequence[Document]] = field(default_factory=dict)
    skipped: dict[str, str] = field(default_factory=dict)


@dataclass(slots=True)
class Tally:
    """Stops the reading as soon as what it found is past the limits."""

    documents: int = 0
    characters: int = 0

    def add(self, documents: Sequence[Document], name: str) -> None:
        self.documents += len(documents)
        self.characters += sum(len(document.text) for document in documents)
        sizes = ((self.documents, MAX_DOCUMENTS, "documents"), (self.characters, MAX_CHARACTERS, "characters"))
        for size, limit, unit in sizes:
            if size > limit:
                raise TooLargeError(f"The input is too large: {name} takes it past {limit:,} {unit}. Split it.")


def open_source(source: Source, readers: Readers) -> Content:
    if source.kind == "url":
        return _download(source, readers)
    if source.kind == "stdin":
        return parse(_read_bounded(sys.stdin.buffer), source, readers)
    if cause := _why_unwanted(source, readers):
        raise InputError(cause)
    with Path(source.location).open("rb") as file:
        return parse(_read_bounded(file, os.fstat(file.fileno()).st_size), source, readers)


def parse(data: bytes, source: Source, readers: Readers, formats: Sequence[str] = ()) -> Content:
    formats = formats or [source.suffix]
    reader = readers.choose(data, *formats, PLAIN_TEXT)
    if not readers.is_outside(reader) and (packed := zip_format(data)):
        if packed == ARCHIVE:
            return _unpack(data, source, readers)
        if not readers.take(packed):
            raise InputError(f"No reader takes {packed} files. Save it as .docx, PDF or plain text.")
        reader = readers.choose(b"", packed)
    if reader is None:
        raise InputError("No reader is installed for it.")
    documents = call_reader(reader, data, source.name) if data else []
    return Content({source.name: [each for each in documents if each.text.strip()]})


def listed_files(paths: Iterable[str], readers: Readers, on_skip: OnSkip) -> list[str]:
    """Of a listing such as `news/a.txt`, the files that would be read if it were on disk."""
    chosen = []
    for path in without_strays(paths, on_skip):
        if cause := _why_unwanted(Source(path, "found" if "/" in path else "named"), readers):
            on_skip(path, cause)
        else:
            chosen.append(path)
    return chosen


def cause_of(error: InputError | OSError, source: Source) -> str:
    return f"{error.strerror}." if isinstance(error, OSError) else str(error).removeprefix(f"{source.name}: ")


def _why_unwanted(source: Source, readers: Readers) -> str | None:
    is_unwanted = source.kind == "found" and source.suffix not in ("", ARCHIVE) and not readers.take(source.suffix)
    return f"No reader takes {source.suffix} files." if is_unwanted else None


def _download(source: Source, readers: Readers) -> Content:
    from surebrief.reading.fetching import fetch

    download = fetch(source.location)
    data = as_declared(download.data, download.charset)
    content = parse(data, source, readers, served_formats(source, download.media_type))
    documents = content.files.get(source.name, ())
    if len(documents) == 1 and not documents[0].url:
        content.files[source.name] = [replace(documents[0], url=source.name)]
    return content


def served_formats(source: Source, media_type: str) -> list[str]:
    """The likeliest first. Servers call almost any file text/plain, so then its suffix says more."""
    return [source.suffix, media_type] if media_type == "text/plain" else [media_type, source.suffix]


def as_declared(data: bytes, charset: str | None) -> bytes:
    """A reader sees no headers, so it is given text with a byte order mark, which outranks any other declaration."""
    # Some servers give every file a charset.
    if not charset or data.startswith((b"%PDF", b"PK\x03\x04")) or b"\0" in data:
        return data
    return decode(data, charset).encode("utf-8-sig")


def _unpack(data: bytes, source: Source, readers: Readers) -> Content:
    """An archive is read as a folder is."""
    if source.kind == "member":
        raise InputError("It is an archive inside an archive. Unpack it first.")
    archive, content, tally = Archive(data, MAX_FILE_BYTES), Content(), Tally()

    def skip(path: str, cause: str) -> None:
        content.skipped[source.name + path.removeprefix(".")] = cause

    paths = listed_files((f"./{name}" for name in archive.names), readers, skip)
    archive.check_size([path.removeprefix("./") for path in paths])
    for path in paths:
        member = Source(source.name + path.removeprefix("."), "member")
        packed = archive.read(path.removeprefix("./"))
        try:
            documents = parse(packed, member, readers).files[member.name]
        except TooLargeError:
            raise
        except InputError as error:
            skip(path, cause_of(error, member))
        else:
            content.files[member.name] = documents
            tally.add(documents, member.name)
    return content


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
