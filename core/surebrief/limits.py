"""The largest input that a job accepts."""

from collections.abc import Sequence

from surebrief.documents import Document
from surebrief.errors import InputError

DEFAULT_WORDS = 150
DEFAULT_STORY_WORDS = 60
MAX_CHARACTERS = 150_000_000  # documents and history together: about 25 million English words
MAX_DIGEST_CHARACTERS = 400_000_000  # of a whole inbox; each story must keep to the limit above
MAX_DOCUMENTS = 1_000_000
MAX_QUERY_CHARACTERS = 100_000
MAX_WORDS = 1_000_000  # of a summary
MAX_SENTENCES = 50_000


def check_size(documents: Sequence[Document], most_characters: int = MAX_CHARACTERS) -> None:
    characters = sum(len(document.text) for document in documents)
    for size, limit, unit in (
        (len(documents), MAX_DOCUMENTS, "documents"),
        (characters, most_characters, "characters"),
    ):
        if size > limit:
            raise InputError(f"The input is too large: {size:,} {unit}, and the limit is {limit:,}. Split it.")
