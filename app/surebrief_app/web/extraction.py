"""What a child process does with one uploaded file."""

import json
import warnings
from dataclasses import asdict

from surebrief import InputError
from surebrief.reading import read_bytes
from surebrief_storage.errors import TooLarge
from surebrief_workers.topics.network.children import limit_memory

_MOST_NOTES = 5


def extract(data: bytes, name: str, most_bytes: int) -> bytes:
    """The file's documents and notes as JSON. They must fit in a request, however far the file inflates."""
    limit_memory()
    with warnings.catch_warnings(record=True) as doubts:
        documents = read_bytes(data, name)
    if not documents:
        raise InputError(f"{name}: It has no text.")
    notes = [str(each.message) for each in doubts if each.category is UserWarning][:_MOST_NOTES]
    answer = json.dumps({"documents": [asdict(each) for each in documents], "notes": notes}, ensure_ascii=False)
    # Inside a JSON string, this handler writes a lone surrogate as JSON's own escape.
    encoded = answer.encode(errors="backslashreplace")
    if len(encoded) > most_bytes:
        raise TooLarge(f"{name}: Its text is over your limit of {most_bytes:,} bytes. Split it.")
    return encoded
