"""Selecting the topic's sentences by co-training (Hu and Ji, TAC 2009, section 2.2).

The most and least relevant sentences are the seeds. Each round, a tree on the content view (term weights) and a tree
on the relationship view (cosines to the other sentences and to the topic) each label the relevant and the irrelevant
sentence of a random pool that they are surest of, until none is left.

Read strictly, that calls half of any input relevant, however little of it is on the topic: `balanced` does so.
By default a sentence is relevant only if both trees find it so, which keeps one tree's error from spreading.
"""

from collections.abc import Sequence
from itertools import islice, product
from typing import Annotated

import numpy as np
from msgspec import Meta

from surebrief import Component, Corpus, Floats, Relevance, TermMatrix
from surebrief.arrays import Bools, Ints
from surebrief_plugins.whusum.subsets import MostSentences, cosines, first_copies, shared_entries
from surebrief_plugins.whusum.tree import Tree, View

# Several times what prose has. Without a cap, a text of giant sentences would make every round slow.
_MOST_TERMS_PER_SENTENCE = 64


class CoTraining(Component, frozen=True):
    """WHUSUM's two decision trees, which keep the sentences that bear on the topic."""

    name = "cotraining"
    tenant_options = frozenset({"seeds", "pool", "balanced", "random_seed", "max_sentences"})

    seeds: Annotated[int, Meta(ge=1, le=500)] = 25
    pool: Annotated[int, Meta(ge=4, le=500)] = 75
    balanced: bool = False
    random_seed: Annotated[int, Meta(ge=0, lt=2**32)] = 0
    max_sentences: MostSentences = 1000

    def select(self, corpus: Corpus) -> Relevance:
        matrix, prose = corpus.full_matrix, corpus.sentences.is_prose
        centroid = corpus.matrix.transposed_dot(prose[: corpus.size].astype(np.float64))
        centrality = matrix.dot(centroid / (np.linalg.norm(centroid) or 1))
        relevance = matrix.dot(corpus.query_vector)
        if not relevance[: corpus.size].any():
            relevance = centrality

        def selected(start: int, stop: int) -> Bools:
            rows = first_copies(start + prose[start:stop].nonzero()[0], corpus.fingerprints)
            rows = rows[np.lexsort((-centrality[rows].round(9), -relevance[rows].round(9)))]
            relevant = self._relevant(matrix, rows, relevance)
            return np.isin(corpus.fingerprints[start:stop], corpus.fingerprints[relevant])

        current = selected(0, corpus.size)
        return Relevance(current.astype(np.float64), current, selected(corpus.size, corpus.query_row), may_fill=True)

    def _relevant(self, matrix: TermMatrix, rows: Ints, relevance: Floats) -> Ints:
        """Of `rows`, which run from the most relevant to the least."""
        matching = rows[relevance[rows] > 0]
        if len(rows) < 2 or not len(matching):
            return matching
        seeds = max(1, min(self.seeds, min(len(rows), self.max_sentences) // 4))
        if len(rows) > self.max_sentences:
            rows = np.concatenate([rows[: self.max_sentences - seeds], rows[-seeds:]])
        relevant, irrelevant = np.zeros((2, len(rows)), bool)
        relevant[: min(seeds, len(matching))] = irrelevant[-seeds:] = True
        views = content_view(matrix, rows), relationship_view(matrix, rows, relevance[rows])
        self._cotrain(views, relevant, irrelevant)
        return rows[relevant]

    def _cotrain(self, views: Sequence[View], relevant: Bools, irrelevant: Bools) -> None:
        """Extend the seeds' labels to every sample. Ties in confidence go by the samples' order, that of relevance."""
        unlabelled = (~(relevant | irrelevant)).nonzero()[0]
        draws: list[int] = np.random.default_rng(self.random_seed).permutation(unlabelled).tolist()
        pool: list[int] = []
        while pool or draws:
            room = self.pool - len(pool)
            pool, draws = sorted(pool + draws[:room]), draws[room:]
            trees = [Tree(view, relevant.copy(), irrelevant.copy()) for view in views]
            for tree, wanted in islice(product(trees, (True, False)), len(pool)):
                sample = _surest(tree, pool if wanted else pool[::-1], wanted)
                label = wanted if self.balanced else all(each.confidence(sample) >= 0.5 for each in trees)
                (relevant if label else irrelevant)[sample] = True
                pool.remove(sample)


def content_view(matrix: TermMatrix, rows: Ints) -> View:
    """A term of a single sentence could not fill a leaf, so it is left out."""
    samples, terms, weights = shared_entries(matrix, rows)
    kept = terms.argsort(kind="stable")[: _MOST_TERMS_PER_SENTENCE * len(rows)]
    return View(len(rows), samples[kept], terms[kept], weights[kept])


def relationship_view(matrix: TermMatrix, rows: Ints, relevance: Floats) -> View:
    table = np.vstack([relevance, cosines(matrix, rows) + np.eye(len(rows))])
    features, samples = table.nonzero()
    return View(len(rows), samples, features, table[features, samples])


def _surest(tree: Tree, samples: list[int], label: bool) -> int:
    """The first sample whose leaf is closest to `label`. Most leaves are pure, so the search ends early."""
    doubts = []
    for sample in samples:
        doubts.append(abs(tree.confidence(sample) - label))
        if not doubts[-1]:
            break
    return samples[doubts.index(min(doubts))]
