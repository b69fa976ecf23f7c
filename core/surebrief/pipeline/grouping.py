"""Telling the stories of a collection apart, and finding those that a question names."""

from collections.abc import Sequence

import numpy as np

from surebrief.arrays import Bools, Ints, ranges, run_starts, sums
from surebrief.claims.senses import synonym_keys
from surebrief.corpus.corpus import Corpus
from surebrief.corpus.inbox import Inbox, content_terms
from surebrief.documents import Document
from surebrief.english import ASKING, MONTHS, WEEKDAYS, read_question
from surebrief.pipeline import contracts
from surebrief.pipeline.components import Grouper
from surebrief.text import WordTable, rules_of
from surebrief.text.tokens import tokenize
from surebrief.text.vocabulary import term_keys

_DAYS = WordTable(dict.fromkeys(WEEKDAYS | MONTHS, 1))
_OPENING = 3  # sentences
_MOST_ARTICLES = 2 / 3
_ONE_SUBJECT, _SUBJECT_TERMS = 0.8, 12  # the share of the articles that have one term; terms
_NAMED = 0.6  # of the best story's match to the query
_FEWEST_TERMS = 15  # an article with fewer may be a follow-up to any story
_LEAST_TEXT, _NEARLY_ALL = 1_000, 0.7  # characters; the largest story's share of the articles


def group(grouper: Grouper, inbox: Inbox) -> Ints:
    """Each article's story, numbered from 0."""
    given = contracts.call(grouper, grouper.group, None, inbox)
    labels = contracts.numbers(grouper, given, len(inbox.documents), low=-(2**53), high=2**53)
    if (labels % 1).any():
        raise contracts.fault(grouper, "returned numbers that are not whole")
    return np.unique(labels, return_inverse=True)[1]


def find_named(inbox: Inbox, stories: Ints, query: str) -> Bools:
    """By story: it has most of the query that any has. A word counts less the more stories use it."""
    sizes = np.bincount(stories)
    scores = np.zeros(len(sizes))
    for keys in _query_keys(query, inbox.language):
        shares = np.bincount(stories[inbox.holders(keys)], minlength=len(sizes)) / sizes
        scores += shares**0.25 * np.log(1 + len(sizes) / (np.count_nonzero(shares) or 1))
    return scores >= _NAMED * scores.max()


def _query_keys(query: str, language: str) -> list[Ints]:
    """For each content term, its key and those of its synonyms."""
    keys, terms, _ = content_terms(tokenize(f"{query} "), language)
    asked = keys[np.unique(terms)]
    if not rules_of(language).has_grammar:
        return [*asked[:, None]]
    return [*map(synonym_keys, np.setdiff1d(asked, term_keys([*ASKING], language)).tolist())]


def is_one_story(corpus: Corpus) -> bool:
    """A quick sign, which spares most questions the grouping: most articles have one name near their top."""
    count = len(corpus.documents)
    return count == 1 or _most_holders(_opening_terms(corpus, corpus.readings.is_name)[0]) >= _MOST_ARTICLES * count


def are_several_stories(corpus: Corpus) -> bool:
    """Whether many articles lack the main subject's words. Grouping them would cost more than the brief."""
    count = len(corpus.documents)
    if corpus.document_starts[count] < _LEAST_TEXT or is_one_story(corpus):
        return False
    terms, articles = _opening_terms(corpus, corpus.tokens.terms >= 0)
    if not 0 < _most_holders(terms) < _ONE_SUBJECT * count:
        return False
    is_main = np.zeros(count, bool)
    is_main[articles[terms == np.bincount(terms).argmax()]] = True
    subject = (-np.bincount(terms[is_main[articles]])).argsort(kind="stable")[:_SUBJECT_TERMS]
    shared = np.bincount(articles[np.isin(terms, subject)], minlength=count)
    return bool((shared > 1).mean() < _NEARLY_ALL)


def _opening_terms(corpus: Corpus, wanted: Bools) -> tuple[Ints, Ints]:
    """Each distinct pair of a term and an article that has it near its top, among the tokens `wanted`."""
    count, tokens, owners = len(corpus.documents), corpus.tokens, corpus.sentences.documents[: corpus.size]
    rows = (np.arange(corpus.size) - owners.searchsorted(owners) < _OPENING).nonzero()[0]
    top = ranges(tokens.bounds[rows], np.diff(tokens.bounds)[rows])
    is_day = corpus.vocabulary.lookup(_DAYS)[tokens.words[top]] > 0
    top = top[wanted[top] & corpus.vocabulary.is_content[tokens.terms[top]] & ~is_day]
    pairs = np.sort(tokens.terms[top] * count + owners[tokens.rows[top]])
    return np.divmod(pairs[run_starts(pairs)], count)


def _most_holders(terms: Ints) -> int:
    return int(np.bincount(terms).max(initial=0))


def _is_mixed(stories: Ints) -> bool:
    """A few strays from one story are more likely its own loose ends."""
    return bool(np.bincount(stories).max() < _NEARLY_ALL * len(stories))


def articles_asked_about(grouper: Grouper, corpus: Corpus, documents: Sequence[Document]) -> Sequence[Document]:
    """For a question, the `documents` of the stories that it names; for any other query, all."""
    words, query = [word.lower() for word in corpus.query_words()], corpus.query or ""
    if not read_question(words, any(mark in query for mark in "?？؟")).is_question or is_one_story(corpus):
        return documents
    inbox = Inbox.of(documents)
    stories = group(grouper, inbox)
    if not _is_mixed(stories):
        return documents
    is_slight = sums(stories[inbox.articles], np.ones(len(inbox.articles)), stories.max() + 1) < _FEWEST_TERMS
    is_kept = (find_named(inbox, stories, query) | is_slight)[stories]
    return [each for each, kept in zip(documents, is_kept.tolist(), strict=True) if kept]
