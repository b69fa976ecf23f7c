"""The certainty-biased, topic-sensitive walk of CTSUM (Wan and Zhang, SIGIR 2014; equations 4 to 10).

With W the cosines between sentences (zero diagonal), g = 1 + lambda c and d = W g, the scores solve

    s = mu g * W (s / d) + (1 - mu) r.

Put s = g * d * y, and the system is symmetric and positive definite:

    g * d * y - mu g * W (g * y) = (1 - mu) r,

so conjugate gradients solve it in a third of the steps that repeating equation 10 takes.
"""

from collections.abc import Callable
from typing import Annotated

import numpy as np
from msgspec import Meta

from surebrief import Component, Corpus, Floats, TermMatrix
from surebrief.arrays import Bools, sums

_MOST_STEPS = 200
_TOLERANCE = 1e-4
_NO_EDGES = 1e-9


class PageRank(Component, frozen=True):
    """CTSUM's random walk, drawn to the query and to certain sentences."""

    name = "pagerank"
    tenant_options = frozenset({"damping", "certainty_weight"})

    damping: Annotated[float, Meta(ge=0, lt=1)] = 0.85
    certainty_weight: Annotated[float, Meta(ge=0, le=100)] = 1.0

    def rank(self, corpus: Corpus, candidates: Bools, prior: Floats, certainty: Floats) -> Floats:
        affinity = affinity_operator(corpus.matrix)
        pull = (1 + self.certainty_weight * certainty) * candidates
        degree = affinity(pull)
        linked = candidates & (degree > _NO_EDGES)
        pull *= linked
        diagonal = np.where(linked, pull * degree, 1)
        damped = self.damping * pull
        solution = _conjugate_gradients(
            lambda y: diagonal * y - damped * affinity(pull * y), (1 - self.damping) * prior, diagonal
        )
        return np.maximum(diagonal * solution, 0)


def affinity_operator(matrix: TermMatrix) -> Callable[[Floats], Floats]:
    """v -> W v, as X (X^T v) less the diagonal, so that the n x n graph is never formed."""
    # A term of one sentence only adds to the diagonal.
    shared = (np.bincount(matrix.terms)[matrix.terms] > 1).nonzero()[0]
    rows, terms, weights = matrix.rows[shared], matrix.terms[shared], matrix.weights[shared]
    size, width = matrix.shape
    own = sums(rows, weights * weights, size)

    def affinity(vector: Floats) -> Floats:
        by_term = sums(terms, weights * vector[rows], width)
        return sums(rows, weights * by_term[terms], size) - own * vector

    return affinity


def _conjugate_gradients(apply: Callable[[Floats], Floats], target: Floats, diagonal: Floats) -> Floats:
    solution, residual = np.zeros(len(target)), target.copy()
    direction = residual / diagonal
    error = residual @ direction
    enough = error * _TOLERANCE**2
    for _ in range(_MOST_STEPS):
        image = apply(direction)
        step = error / (direction @ image)
        solution += step * direction
        residual -= step * image
        scaled = residual / diagonal
        previous, error = error, residual @ scaled
        if error <= enough:
            break
        direction = scaled + error / previous * direction
    return solution
