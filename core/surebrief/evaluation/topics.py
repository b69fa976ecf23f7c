"""An evaluation set: one topic a line of JSON."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

import msgspec

from surebrief.documents import Document, as_documents
from surebrief.errors import InputError, SurebriefError
from surebrief.reading import MAX_FILE_BYTES, TooLargeError, read_records
from surebrief.text.languages import check_language

_ALIASES = {
    "documents": ("document", "articles", "article", "text"),
    "references": ("reference", "summaries", "summary"),
}


@dataclass(frozen=True, slots=True)
class Topic:
    """One task, and the summaries that people wrote for it."""

    id: str
    documents: tuple[Document, ...]
    references: tuple[str, ...]
    query: str | None = None
    history: tuple[Document, ...] = ()
    words: int | None = None
    language: str | None = None


class _Record(msgspec.Struct):
    documents: list[Any] | str
    references: list[str] | str = ""
    id: str | int | None = None
    query: str | None = None
    history: list[Any] | str | None = None
    words: int | None = None
    language: str | None = None


def read_set(
    path: str | PathLike[str], required: Sequence[str], aliases: Mapping[str, Sequence[str]] | None = None
) -> Iterable[Any]:
    """The records of a set file, each with its `place` in it."""
    with Path(path).open("rb") as file:
        data = file.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise TooLargeError(f"{path} is larger than {MAX_FILE_BYTES:,} bytes, which is the limit. Split it.")
    return read_records(data, str(path), required, aliases or {})


def read_topics(path: str | PathLike[str], needs_references: bool = True) -> list[Topic]:
    """The topics of a set file. Raises InputError, naming the line at fault."""
    topics, required = [], ("documents", "references") if needs_references else ("documents",)
    for position, record in enumerate(read_set(path, required, _ALIASES), 1):
        try:
            topics.append(_topic(record, position, needs_references))
        except (SurebriefError, msgspec.ValidationError) as error:
            reason = str(error).replace("`$.", "`").rstrip(".")
            raise InputError(f"{path}, {record.place}: {reason}.") from None
    return topics


def _topic(fields: Mapping[str, Any], position: int, needs_references: bool) -> Topic:
    record = msgspec.convert({key: value for key, value in fields.items() if value != ""}, _Record, strict=False)
    given = [record.references] if isinstance(record.references, str) else record.references
    references = tuple(reference for reference in given if reference.strip())
    if needs_references and not references:
        raise InputError("`references` has no text")
    return Topic(
        id=str(position if record.id is None else record.id),
        documents=as_documents(record.documents),
        references=references,
        query=record.query,
        history=as_documents(record.history or (), "history"),
        words=record.words,
        language=check_language(record.language) if record.language else None,
    )
