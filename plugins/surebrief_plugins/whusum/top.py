"""Taking sentences in the order of their scores."""

import numpy as np

from surebrief import Budget, Component, Corpus, Evidence


class Top(Component, frozen=True):
    """Takes the best sentences that fit; diversity is left to the ranker."""

    name = "top"

    def compose(self, corpus: Corpus, evidence: Evidence, budget: Budget) -> list[int]:
        rows = evidence.eligible.nonzero()[0]
        to_query = corpus.matrix.dot(corpus.query_vector)
        rows = rows[np.lexsort((-to_query[rows], -evidence.scores[rows]))]
        costs, is_ranked = budget.costs(corpus)[rows], evidence.scores[rows] > 0
        # Unranked sentences make up a shortfall, but do not pad the last few words.
        if costs[is_ranked].sum() >= budget.limit:
            rows, costs = rows[is_ranked], costs[is_ranked]
        chosen, room = [], budget.limit
        for row, cost in zip(rows.tolist(), costs.tolist(), strict=True):
            if cost <= room:
                chosen.append(row)
                room -= cost
        return chosen
