"""Relevance as the cosine between a sentence and the query (CTSUM, equation 7)."""

from surebrief import Component, Corpus, Relevance


class Cosine(Component, frozen=True):
    """Cosine similarity to the query; every sentence stays a candidate."""

    name = "cosine"

    def select(self, corpus: Corpus) -> Relevance:
        return Relevance(corpus.matrix.dot(corpus.query_vector))
