"""The functions that most users call."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from numbers import Integral

from surebrief.documents import Document, DocumentLike, as_documents
from surebrief.errors import ConfigurationError, InputError
from surebrief.limits import DEFAULT_WORDS, MAX_CHARACTERS, MAX_QUERY_CHARACTERS, MAX_SENTENCES, MAX_WORDS, check_size
from surebrief.pipeline.components import Budget
from surebrief.pipeline.registry import Options, Registry, Use, default_registry
from surebrief.pipeline.run import Pipeline
from surebrief.summary import Summary
from surebrief.text.languages import check_language

Documents = DocumentLike | Iterable[DocumentLike]


@dataclass(frozen=True, slots=True)
class Task:
    """The checked arguments of `summarize`."""

    documents: tuple[Document, ...]
    history: tuple[Document, ...]
    query: str | None
    language: str | None
    budget: Budget
    pipeline: Pipeline
    shown: frozenset[str] | None = None  # the sentences of the history that the reader has seen; None for all

    def run(self, on_stage: Callable[[str], object] = len) -> Summary:
        """`on_stage` is told the name of each stage as it starts."""
        return self.pipeline.run(
            self.documents, self.history, self.query, self.language, self.budget, on_stage, self.shown
        )


def summarize(
    documents: Documents,
    query: str | None = None,
    history: Documents = (),
    words: int | None = None,
    sentences: int | None = None,
    recipe: str = "brief",
    language: str | None = None,
    use: Use | None = None,
    options: Options | None = None,
    registry: Registry | None = None,
) -> Summary:
    """Pick the sentences of `documents` that best answer `query` and that `history` has not told.

    A document is a Document, a string, or a dict with `text` and optionally `id`, `title`, `date`, `url` and
    `publisher`. The length is at most `words` (150 by default), or else `sentences`. `use` swaps components of the
    recipe by kind, each given by name or as an instance, and `options` configures them by name. Raises SurebriefError.
    """
    return prepare(documents, query, history, words, sentences, recipe, language, use, options, registry).run()


def prepare(
    documents: Documents,
    query: str | None = None,
    history: Documents = (),
    words: int | None = None,
    sentences: int | None = None,
    recipe: str = "brief",
    language: str | None = None,
    use: Use | None = None,
    options: Options | None = None,
    registry: Registry | None = None,
    *,
    most_characters: int = MAX_CHARACTERS,
) -> Task:
    """Check the arguments of `summarize` without analyzing any text."""
    pipeline = (registry or default_registry()).pipeline(recipe, use, options)
    budget = _budget(words, sentences)
    if query is not None and (not isinstance(query, str) or len(query) > MAX_QUERY_CHARACTERS):
        raise InputError(f"The query must be a string of at most {MAX_QUERY_CHARACTERS:,} characters.")
    current, known = as_documents(documents), as_documents(() if history is None else history, "history")
    check_size([*current, *known], most_characters)
    if not any(document.has_words for document in current):
        raise InputError("Nothing to summarize: the input is empty, or has no words.")
    language = check_language(language) if language else None
    return Task(current, known, (query or "").strip() or None, language, budget, pipeline)


def _budget(words: int | None, sentences: int | None) -> Budget:
    if words is not None and sentences is not None:
        raise ConfigurationError("Give the length in words or in sentences, not both.")
    if sentences is None:
        budget, most = Budget(DEFAULT_WORDS if words is None else words, "words"), MAX_WORDS
    else:
        budget, most = Budget(sentences, "sentences"), MAX_SENTENCES
    if not isinstance(budget.limit, Integral) or isinstance(budget.limit, bool) or not 1 <= budget.limit <= most:
        raise ConfigurationError(f"`{budget.unit}` must be a whole number from 1 to {most:,}, not {budget.limit!r}.")
    return budget
