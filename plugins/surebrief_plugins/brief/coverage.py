import numpy as np

from surebrief import Budget, Component, Corpus, Evidence, run_starts, sums


class Coverage(Component, frozen=True):
    """Covers the most important concepts in the fewest words."""

    name = "coverage"

    def compose(self, corpus: Corpus, evidence: Evidence, budget: Budget) -> list[int]:
        n, concepts = corpus.size, corpus.concepts
        owners, lengths = corpus.sentences.documents[:n], corpus.sentences.lengths[:n]
        s = evidence.scores / (evidence.scores.mean() or 1) * evidence.certainty ** (0.5 * evidence.certainty_weight)
        prose = corpus.sentences.is_prose[:n].nonzero()[0]
        s[prose[run_starts(owners[prose])]] *= 2
        own = concepts.rows < n
        ids, rows = concepts.ids[own], concepts.rows[own]
        groups = (run_starts(ids) | run_starts(owners[rows])).nonzero()[0]
        w = sums(ids[groups], np.maximum.reduceat(s[rows], groups), concepts.count)
        w[concepts.seconds < 0] *= 0.15
        if len(corpus.documents) > 1:
            w[np.bincount(ids[groups], minlength=concepts.count) == 1] *= 0.02
        if evidence.concept_weights is not None:
            w *= evidence.concept_weights
        costs, room, free, chosen = budget.costs(corpus), budget.limit, evidence.eligible.copy(), []
        while free.any():
            gain = np.where(free, sums(rows, w[ids], n) * s**0.2 / (lengths + 3) * np.where(lengths < 8, 0.01, 1), -1)
            best = int(gain.argmax())
            chosen.append(best)
            w[ids[rows == best]] = 0
            room -= costs[best]
            free[best] = False
            free &= costs <= room
        return chosen
