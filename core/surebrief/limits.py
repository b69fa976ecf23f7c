"""The largest input that a job accepts."""

from collections.abc import Sequence

from surebrief.documents import Document
from surebrief.errors import InputError

DEFAULT_WORDS = 150
MAX_CHARACTERS = 150_000_000  # documents and history together: about 25 million English words
MAX_DOCUMENTS = 1_000_000
MAX_QUERY_CHARACTERS = 100_000
MAX_WORDS = 1_000_000  # of a summary
MAX_SENTENCES = 50_000


def check_size(documents: Sequence[Document]) -> None:
    characters = sum(len(document.text) for document in documents)
    for size, limit, unit in ((len(documents), MAX_DOCUMENTS, "documents"), (characters, MAX_CHARACTERS, "characters")):
        if size > limit:
            raise InputError(f"The input is too large: {size:,} {unit}, and the limit is {limit:,}. Split it.")
