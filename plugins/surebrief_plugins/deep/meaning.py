"""The relevance selector of `deep`."""

from typing import Annotated

import numpy as np
from msgspec import Meta

from surebrief import Component, Corpus, Floats, Relevance
from surebrief.arrays import Ints, run_starts
from surebrief.pipeline import is_open_ended, name_missing_words
from surebrief.text import rules_of
from surebrief_plugins.brief.relevance import Inquiry, Words
from surebrief_plugins.deep import encoder
from surebrief_plugins.deep.likeness import compare

_RELATED = 0.15  # the cosine below which no sentence bears on a query
_SAME_SUBJECT = 0.45  # and the one that makes up for a missing name or keyword
_BEARS = 0.6  # of the highest cosine: the odds favour the unusual, even where it is on another subject
_BY_KIND, _BY_FIGURE, _BY_WORDS, _BY_EVADING = 2.2, 3.5, 9, -6  # log-odds of being the answer
_FLATTENING = 5.5
_MOST_WORDS = 0.65


class Meaning(Component, frozen=True):
    """Matches the query by meaning as well as by words; needs the extra `deep`, and English."""

    name = "meaning"

    model: str | None = None  # a folder
    shortlist: Annotated[int, Meta(ge=1)] = 300  # sentences that are embedded

    def __post_init__(self) -> None:
        encoder.require_extra()

    def select(self, corpus: Corpus) -> Relevance:
        if not corpus.query or not rules_of(corpus.language).has_grammar:
            return Words().select(corpus)
        inquiry = corpus.layer(Inquiry.of)
        by_words = inquiry.scores if inquiry else corpus.matrix.dot(corpus.query_vector)
        if not inquiry and is_open_ended(corpus):
            return Words().select(corpus)
        rows = _shortlist(corpus, by_words, self.shortlist)
        cosines, odds = compare(encoder.load(self.model), corpus.query, [*map(corpus.sentence_text, rows.tolist())])
        scores, cosine = np.zeros(corpus.size), float(cosines.max())
        if inquiry is None:
            scores[rows] = _as_scores(odds)
            return Relevance(scores, matched=cosine >= _RELATED)
        if cosine < (_SAME_SUBJECT if inquiry.lacks_its_subject else 0 if by_words.any() else _RELATED):
            note = f"Nothing in the documents bears on the query. {name_missing_words(inquiry.matches.missing)}"
            return Relevance(scores, matched=False, note=note.strip())
        scores[rows] = _as_scores(_odds_of_answering(inquiry, rows, cosines, odds))
        return inquiry.relevance(scores, scores, None)


def _odds_of_answering(inquiry: Inquiry, rows: Ints, cosines: Floats, by_meaning: Floats) -> Floats:
    # Words are the better guide when some sentence has nearly all of the question's.
    trust = _BY_WORDS * max(inquiry.completeness - _MOST_WORDS, 0)
    by_kind = _BY_FIGURE if inquiry.wants_a_figure else _BY_KIND
    odds = by_meaning + (by_kind * inquiry.kinds + trust * inquiry.scores + _BY_EVADING * inquiry.evades)[rows]
    # "It is not clear why" echoes the question best of all, so it must not set the standard.
    bears = cosines >= _BEARS * cosines.max(where=~inquiry.evades[rows], initial=0)
    return np.where(bears | (inquiry.scores[rows] > _MOST_WORDS), odds, -np.inf)


def _as_scores(odds: Floats) -> Floats:
    """1 for the best. The scale is flatter than the odds, since the composer ends a brief at a share of that."""
    return np.exp((odds - odds.max()) / _FLATTENING)


def _shortlist(corpus: Corpus, by_words: Floats, size: int) -> Ints:
    """The prose; of a large job, the sentences nearest the query's words, then the earliest of each text."""
    is_prose = corpus.sentences.is_prose[: corpus.size]
    rows = (is_prose if is_prose.any() else ~is_prose).nonzero()[0]
    if len(rows) <= size:
        return rows
    starts = run_starts(corpus.sentences.documents[rows])
    places = np.arange(len(rows)) - np.maximum.accumulate(np.arange(len(rows)) * starts)
    return np.sort(rows[(-by_words[rows] - 0.1 / (1 + places)).argsort(kind="stable")[:size]])
