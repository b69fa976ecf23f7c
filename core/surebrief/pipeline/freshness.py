"""Which sentences the history leaves open."""

import numpy as np

from surebrief.arrays import Bools, sums
from surebrief.corpus import Corpus
from surebrief.corpus.history import find_repeats
from surebrief.pipeline.components import Novelty, Relevance

_REPRINT = 0.75  # of an article's sentences are known
_ANSWERS = 0.5  # of the highest relevance


def find_fresh(
    corpus: Corpus, prose: Bools, novelty: Novelty, relevance: Relevance, shown: frozenset[str] | None
) -> Bools:
    fresh = prose if novelty.barred is None else prose & ~novelty.barred
    if novelty.allow_repeats:
        return fresh
    barred = corpus.overlap.repeats
    if shown is not None:
        barred = barred & ~_worth_a_second_chance(corpus, prose, relevance, shown)
    return fresh & ~barred & ~corpus.overlap.outdated


def _worth_a_second_chance(corpus: Corpus, prose: Bools, relevance: Relevance, shown: frozenset[str]) -> Bools:
    """What no brief has shown may come back as a new article's lead or answer, but not in a mere reprint."""
    size, repeats, count = corpus.size, corpus.overlap.repeats, len(corpus.documents)
    owners = corpus.sentences.documents[:size]
    is_reprint = sums(owners, repeats & prose, count) >= _REPRINT * sums(owners, prose, count)
    scores = relevance.scores if relevance.answers is None else relevance.answers
    answers = bool(corpus.query) & (scores > _ANSWERS * scores.max())
    wanted = repeats & (corpus.readings.is_lead[:size] | answers) & ~is_reprint[owners]
    if not wanted.any():
        return wanted
    seen = np.array([corpus.sentence_text(row) in shown for row in range(size, corpus.query_row)])
    wanted &= ~find_repeats(corpus, corpus.relations, wanted, seen)
    for row in wanted.nonzero()[0].tolist():
        wanted[row] = not any(rival.is_later for rival in corpus.relations.rivals(row))
    return wanted
