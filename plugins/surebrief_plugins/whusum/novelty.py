"""WHUSUM's two ways to favour what is new (Hu and Ji, TAC 2009, section 2.4).

Neither lowers a sentence that revises a figure: it resembles the history, and is the news.
"""

import numpy as np

from surebrief import Component, Corpus, Novelty, Relevance
from surebrief.corpus import nearest_rows


class Rerank(Component, frozen=True):
    """WHUSUM's method 2: lowers a ranked score by the highest cosine to the relevant history."""

    name = "rerank"

    def weigh(self, corpus: Corpus, relevance: Relevance) -> Novelty:
        similarity = corpus.overlap.similarity
        if relevance.selected_history is not None:
            similarity, _ = nearest_rows(corpus.matrix, corpus.history_matrix, relevance.selected_history)
        return Novelty(scores=1 - similarity * ~corpus.overlap.revises)


class Prior(Component, frozen=True):
    """WHUSUM's method 1: lowers the walk's prior by the mean cosine to the relevant history."""

    name = "prior"

    def weigh(self, corpus: Corpus, relevance: Relevance) -> Novelty:
        told = np.ones(corpus.history_size)
        if relevance.selected_history is not None:
            told *= relevance.selected_history
        # Sums of cosines, as X (H^T 1): the count that would make them means cancels below.
        similarity = corpus.matrix.dot(corpus.history_matrix.transposed_dot(told))
        ranked = similarity if relevance.selected is None else similarity[relevance.selected]
        normalised = np.minimum(similarity / (ranked.max(initial=0) or 1), 1)
        return Novelty(prior=1 - normalised * ~corpus.overlap.revises)
