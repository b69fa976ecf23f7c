"""GRASSHOPPER (Zhu et al., 2007) as WHUSUM uses it (Hu and Ji, TAC 2009, section 2.3).

The walk is P = d M + (1 - d) 1 r^T, with M the row-normalised cosines. First comes the state with the highest
stationary probability. Ranked states then absorb the walk, and next comes the one with the most expected visits:
the largest column sum of N = (I - Q)^-1, Q being P without them. Absorbing k turns N into

    N - N[:, k] N[k, :] / N[k, k],

so one inversion serves for the whole ranking.
"""

from typing import Annotated, Literal

import numpy as np
from msgspec import Meta

from surebrief import Component, Corpus, Floats
from surebrief.arrays import Bools, Ints
from surebrief_plugins.whusum.subsets import MostSentences, cosines, first_copies

_WEAKEST_EDGE = 0.01
_TIE = 1e-9


class Grasshopper(Component, frozen=True):
    """WHUSUM's absorbing walk: each sentence ranked draws visits away from those like it."""

    name = "grasshopper"
    tenant_options = frozenset({"damping", "certainty_weight", "decay", "max_sentences"})

    damping: Annotated[float, Meta(ge=0, le=0.99)] = 0.9
    certainty_weight: Annotated[float, Meta(ge=0, le=100)] = 0.0
    decay: Literal["sqrt", "linear"] = "sqrt"
    max_sentences: MostSentences = 1000

    def rank(self, corpus: Corpus, candidates: Bools, prior: Floats, certainty: Floats) -> Floats:
        pull = 1 + self.certainty_weight * certainty
        rows = self._bounded(corpus, candidates.nonzero()[0], prior, pull)
        similarity = cosines(corpus.matrix, rows)
        edges = similarity * (similarity > _WEAKEST_EDGE) * pull[rows]
        order = absorption_order(transitions(edges, prior[rows], self.damping))
        ranks, scores = np.arange(len(rows)), np.zeros(corpus.size)
        scores[rows[order]] = 1 / np.sqrt(1 + ranks) if self.decay == "sqrt" else 1 - ranks / len(rows)
        return scores

    def _bounded(self, corpus: Corpus, rows: Ints, prior: Floats, pull: Floats) -> Ints:
        """Of too many candidates, the distinct ones that about one step from the prior reaches most."""
        if len(rows) <= self.max_sentences:
            return rows
        flow = pull * corpus.matrix.dot(corpus.matrix.transposed_dot(prior))
        reached = self.damping * flow / (flow[rows].sum() or 1) + (1 - self.damping) * prior
        rows = first_copies(rows, corpus.fingerprints)
        return np.sort(rows[np.argsort(-reached[rows], kind="stable")[: self.max_sentences]])


def transitions(edges: Floats, prior: Floats, damping: float) -> Floats:
    """Equation 1. From a sentence without edges, the walk jumps by the prior."""
    prior = prior / prior.sum() if prior.any() else np.full(len(prior), 1 / len(prior))
    degrees = edges.sum(axis=1, keepdims=True)
    steps = np.where(degrees > 0, edges / np.where(degrees > 0, degrees, 1), prior)
    return damping * steps + (1 - damping) * prior


def absorption_order(walk: Floats) -> list[int]:
    size = len(walk)
    laplacian = np.eye(size) - walk
    # The stationary distribution p has p (I - P) = 0 and p 1 = 1, so p (I - P + 1 1^T) = 1^T.
    stationary = np.linalg.solve(laplacian.T + 1, np.ones(size)).astype(np.float64)
    order = [_first_maximum(stationary)]
    laplacian[order[0], :] = laplacian[:, order[0]] = 0
    laplacian[order[0], order[0]] = 1
    fundamental = np.linalg.inv(laplacian)
    visits = fundamental.sum(axis=0)
    # The downdates are kept as factors, and applied only to the row and the column that a step needs.
    columns, rows = np.empty((2, size, size))
    for step in range(size - 1):
        visits[order[-1]] = -np.inf
        state = _first_maximum(visits)
        columns[step] = fundamental[:, state] - rows[:step, state] @ columns[:step]
        row = fundamental[state] - columns[:step, state] @ rows[:step]
        rows[step] = row / row[state]
        visits -= visits[state] * rows[step]
        order.append(state)
    return order


def _first_maximum(values: Floats) -> int:
    """Rounding must not decide between copies of a sentence: only the first can be chosen."""
    return int((values >= values.max() * (1 - _TIE)).argmax())
