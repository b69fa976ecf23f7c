"""The greedy diversity penalty that CTSUM cites and leaves out.

After picking i, every j loses omega x M[j, i] x the original score of i, M being the row-normalised similarity.
"""

from typing import Annotated

import numpy as np
from msgspec import Meta

from surebrief import Budget, Component, Corpus, Evidence
from surebrief_plugins.ctsum.pagerank import affinity_operator


class Penalty(Component, frozen=True):
    """Takes the best sentence that fits, then lowers those that resemble it."""

    name = "penalty"
    tenant_options = frozenset({"omega"})

    omega: Annotated[float, Meta(ge=0, le=1000)] = 8.0

    def compose(self, corpus: Corpus, evidence: Evidence, budget: Budget) -> list[int]:
        matrix, costs = corpus.matrix, budget.costs(corpus)
        # The graph is the ranker's: sentences that it left out have no edges.
        in_graph = (evidence.scores > 0).astype(np.float64)
        row_sums = affinity_operator(matrix)(in_graph)
        rate = self.omega * in_graph / np.maximum(row_sums, 1e-9)
        scores = np.where(evidence.eligible, evidence.scores - (1 - in_graph) * 1e9, -np.inf)
        chosen, room = [], budget.limit
        while scores[best := int(scores.argmax())] > -np.inf:
            chosen.append(best)
            room -= costs[best]
            scores -= rate * matrix.cosines(best) * evidence.scores[best]
            scores[best] = -np.inf
            scores[costs > room] = -np.inf
        return chosen
