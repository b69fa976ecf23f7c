"""The Document type, and the forms in which callers may give documents."""

import datetime
import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from surebrief.dates import normalize_date, timestamp
from surebrief.errors import InputError

_FIELDS = ("text", "id", "title", "date", "url", "publisher")


@dataclass(frozen=True, slots=True, init=False)
class Document:
    """One article. `date` is kept as ISO 8601. An empty `id` is filled in by position."""

    text: str
    id: str = ""
    title: str | None = None
    date: str | None = None
    url: str | None = None
    publisher: str | None = None

    def __init__(
        self,
        text: str,
        id: str | int | None = "",
        title: str | None = None,
        date: str | datetime.date | None = None,
        url: str | None = None,
        publisher: str | None = None,
    ) -> None:
        name = str(id) if isinstance(id, int) else id or ""
        for field, value in zip(_FIELDS, (text, name, title, normalize_date(date), url, publisher), strict=True):
            if not isinstance(value, str) and (value is not None or field == "text"):
                raise InputError(f"A document's {field} must be a string, not {type(value).__name__}.")
            object.__setattr__(self, field, value)

    @property
    def has_words(self) -> bool:
        return any(map(str.isalnum, self.text))


DocumentLike = Document | str | Mapping[str, Any]


def as_documents(given: DocumentLike | Iterable[DocumentLike], prefix: str = "doc") -> tuple[Document, ...]:
    """Check documents and give each an id of its own: `doc-1`, `doc-2`... where it has none."""
    if isinstance(given, Document | str | Mapping):
        given = [given]
    if not isinstance(given, Iterable) or isinstance(given, bytes):
        raise InputError(f"Expected a list of documents, not {type(given).__name__}.")
    documents = [_as_document(item, position) for position, item in enumerate(given, 1)]
    taken = {document.id for document in documents}
    by_id: dict[str, Document] = {}
    for position, document in enumerate(documents, 1):
        if not document.id:
            name = f"{prefix}-{position}"
            while name in taken:
                name += "+"
            document = replace(document, id=name)
        first = by_id.setdefault(document.id, document)
        if first is not document and first != document:
            raise InputError(f"Two different documents have the id {document.id!r}. Give each its own.")
    return tuple(by_id.values())


def _as_document(item: object, position: int) -> Document:
    if isinstance(item, Document):
        return item
    if isinstance(item, str):
        return Document(item)
    if not isinstance(item, Mapping):
        raise InputError(f"Document {position} is a {type(item).__name__}: give a Document, str or dict.")
    if "text" not in item:
        raise InputError(f"Document {position} has no 'text'. Its keys: {', '.join(map(str, item))}.")
    try:
        return Document(**{field: item[field] for field in _FIELDS if field in item})
    except InputError as error:
        raise InputError(f"Document {position}: {error}") from None


def in_reading_order(documents: Iterable[Document]) -> tuple[Document, ...]:
    """Oldest first, then the undated; ties stay as given."""
    return tuple(sorted(documents, key=lambda each: timestamp(each.date) if each.date else math.inf))
