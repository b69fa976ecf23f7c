"""Whether a query's words are in the documents, for a relevance selector that does not say."""

from collections.abc import Iterable

from surebrief.corpus import Corpus
from surebrief.english.questions import asks_nothing_in_particular
from surebrief.text import rules_of

_MOST_NAMED = 10


def has_query_words(corpus: Corpus) -> bool:
    """A query without content words asks for nothing in particular, and so matches."""
    return not corpus.query_vector.any() or bool(corpus.query_vector[corpus.matrix.terms].any())


def is_open_ended(corpus: Corpus) -> bool:
    """Whether a general summary serves the query even so: "What happened?", or the long description of a theme."""
    words = [word.lower() for word in corpus.query_words()]
    return rules_of(corpus.language).has_grammar and asks_nothing_in_particular(words, "?" in (corpus.query or ""))


def describe_mismatch(corpus: Corpus) -> str:
    terms = corpus.tokens.terms[corpus.tokens.bounds[-2] :].tolist()
    found = set(corpus.matrix.terms.tolist())
    asked = zip(corpus.query_words(), terms, strict=True)
    missing = [word for word, term in asked if corpus.vocabulary.is_content[term] and term not in found]
    return " ".join(filter(None, ["Nothing in the documents bears on the query.", name_missing_words(missing)]))


def name_missing_words(words: Iterable[str]) -> str:
    named = [f'"{word[:60]}"' for word in dict.fromkeys(words)]
    more = f" and {len(named) - _MOST_NAMED:,} more" * (len(named) > _MOST_NAMED)
    return f"Not found: {', '.join(named[:_MOST_NAMED])}{more}." if named else ""
