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

_RELATED = 0.15  # the cosine below which no sentence bears on a query
_SAME_SUBJECT = 0.45  # and the one that makes up for a missing name or keyword
_BY_KIND, _BY_FIGURE, _BY_WORDS = 0.09, 0.18, 5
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
        asked, *told = encoder.load(self.model).encode([corpus.query, *map(corpus.sentence_text, rows.tolist())])
        cosine, likeness = _compare(asked, told)
        scores = np.zeros(corpus.size)
        if inquiry is None:
            scores[rows] = _above_the_rest(likeness)
            return Relevance(scores, matched=cosine >= _RELATED)
        if cosine < (_SAME_SUBJECT if inquiry.lacks_its_subject else 0 if by_words.any() else _RELATED):
            note = f"Nothing in the documents bears on the query. {name_missing_words(inquiry.matches.missing)}"
            return Relevance(scores, matched=False, note=note.strip())
        # Words are the better guide when some sentence has nearly all of the question's.
        trust = _BY_WORDS * max(inquiry.completeness - _MOST_WORDS, 0)
        by_kind = _BY_FIGURE if inquiry.wants_a_figure else _BY_KIND
        scores[rows] = _above_the_rest(likeness + by_kind * inquiry.kinds[rows] + trust * by_words[rows])
        return inquiry.relevance(scores, scores, None)


def _compare(asked: Floats, told: list[Floats]) -> tuple[float, Floats]:
    """The highest cosine of a sentence to the query, and each sentence's likeness to it: a mean of three views."""
    query, sentences = _unit(asked.mean(axis=0)), _unit(np.array([each.mean(axis=0) for each in told]))
    cosines, story = sentences @ query, sentences.mean(axis=0)
    # What all sentences share only names the story.
    beyond_the_story = _unit(sentences - story) @ _unit(query - story * (query @ story) / (story @ story))
    # For each token of the query, the closest one in the sentence (Khattab and Zaharia's late interaction).
    words = _unit(asked[1:-1] if len(asked) > 2 else asked)
    word_by_word = np.array([(words @ _unit(each).T).max(axis=1).mean() for each in told])
    return float(cosines.max()), (cosines + beyond_the_story + 2 * word_by_word) / 4


def _unit(vectors: Floats) -> Floats:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-6)


def _above_the_rest(scores: Floats) -> Floats:
    """Even unrelated sentences are somewhat alike, so the scale starts at a usual one's score."""
    return np.maximum(scores - np.median(scores), 0) + 1e-6 * (scores == scores.max())


def _shortlist(corpus: Corpus, by_words: Floats, size: int) -> Ints:
    """The prose; of a large job, the sentences nearest the query's words, then the earliest of each text."""
    is_prose = corpus.sentences.is_prose[: corpus.size]
    rows = (is_prose if is_prose.any() else ~is_prose).nonzero()[0]
    if len(rows) <= size:
        return rows
    starts = run_starts(corpus.sentences.documents[rows])
    places = np.arange(len(rows)) - np.maximum.accumulate(np.arange(len(rows)) * starts)
    return np.sort(rows[(-by_words[rows] - 0.1 / (1 + places)).argsort(kind="stable")[:size]])
