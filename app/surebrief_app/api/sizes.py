"""The limits on the parts of a request. They are checked before the library spends anything on it."""

from collections.abc import Mapping
from typing import Any

from surebrief_storage.errors import TooLarge
from surebrief_storage.schema import encode

MAX_DOCUMENTS = 100_000
MAX_SETTINGS_BYTES = 10_000
MAX_FIELD_CHARACTERS = {"id": 4_000, "title": 4_000, "url": 8_000, "publisher": 1_000, "date": 100}
_TEXTS = ("documents", "history")


def check_sizes(*requests: Mapping[str, Any]) -> None:
    """Give the jobs of one batch together. Whatever has the wrong type is left for the library to explain."""
    if sum(len(_listed(request.get(part))) for request in requests for part in _TEXTS) > MAX_DOCUMENTS:
        raise TooLarge(f"A request may hold at most {MAX_DOCUMENTS:,} documents. Split it.")
    for number, request in enumerate(requests, 1):
        place = f"Job {number}: " if len(requests) > 1 else ""
        settings = {name: value for name, value in request.items() if name not in (*_TEXTS, "query")}
        if len(encode(settings)) > MAX_SETTINGS_BYTES:
            raise TooLarge(f"{place}The name and settings may take at most {MAX_SETTINGS_BYTES:,} bytes.")
        for part in _TEXTS:
            for position, document in enumerate(_listed(request.get(part)), 1):
                if isinstance(document, dict) and (field := _overlong(document)):
                    limit = MAX_FIELD_CHARACTERS[field]
                    raise TooLarge(f"{place}In {part}, the {field} of number {position} is over {limit:,} characters.")


def _listed(documents: Any) -> list[Any]:
    return documents if isinstance(documents, list) else [documents] if documents else []


def _overlong(document: Mapping[str, Any]) -> str | None:
    for field, limit in MAX_FIELD_CHARACTERS.items():
        if isinstance(value := document.get(field), str) and len(value) > limit:
            return field
    return None
