"""Entropy decision trees, standing in for C4.5, for one table that is relabelled hundreds of times.

The table is sorted once, and a tree grows only along the paths that it is asked about. Fitting scikit-learn's
trees anew each round sorts every column at every node.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from surebrief import Floats
from surebrief.arrays import Bools, Ints, run_starts

SMALLEST_LEAF = 2
# Entropies and values are rounded, so that a tie is one on every machine.
_DIGITS = 9


class View:
    """The samples' features as positive entries, sorted by feature and then by falling value."""

    def __init__(self, size: int, samples: Ints, features: Ints, values: Floats) -> None:
        values = values.round(_DIGITS)
        order = np.lexsort((-values, features))
        self.size, self.samples, self.features, self.values = size, samples[order], features[order], values[order]
        self.bounds = self.features.searchsorted(np.arange(features.max(initial=-1) + 2))
        # A threshold cannot part entries of one level.
        self.levels = (run_starts(self.features) | run_starts(self.values)).cumsum()
        self.entropies = _entropy_table(size + 1)

    def column(self, feature: int) -> Floats:
        entries = slice(self.bounds[feature], self.bounds[feature + 1])
        dense = np.zeros(self.size)
        dense[self.samples[entries]] = self.values[entries]
        return dense


def _entropy_table(size: int) -> Floats:
    """[p, q] is (p + q) times the entropy of p relevant and q irrelevant samples; infinite for too small a leaf."""
    counts = np.arange(2 * size)
    xlogx = counts * np.log2(np.maximum(counts, 1))
    totals = np.add.outer(counts[:size], counts[:size])
    table = np.round((xlogx[totals] - np.add.outer(xlogx[:size], xlogx[:size])) * 10.0**_DIGITS)
    return np.where(totals < SMALLEST_LEAF, np.inf, table)


@dataclass(frozen=True, slots=True)
class _Split:
    is_above: Bools
    above: "Tree"
    below: "Tree"


class Tree:
    """A tree fitted to the `relevant` and `irrelevant` samples."""

    def __init__(self, view: View, relevant: Bools, irrelevant: Bools, entries: Ints | None = None) -> None:
        self._view, self._relevant, self._irrelevant = view, relevant, irrelevant
        self._parent_entries = entries
        self._counts = int(np.count_nonzero(relevant)), int(np.count_nonzero(irrelevant))

    def confidence(self, sample: int) -> float:
        """The share of relevant samples in this one's leaf."""
        node = self
        while split := node._split:
            node = split.above if split.is_above[sample] else split.below
        return node._counts[0] / sum(node._counts)

    @cached_property
    def _split(self) -> _Split | None:
        """The threshold that leaves least entropy; of equals, the first feature's highest."""
        view, (relevant, irrelevant) = self._view, self._counts
        if not (relevant and irrelevant and relevant + irrelevant >= 2 * SMALLEST_LEAF):
            return None
        # Summed down a column, these steps give the place of (relevant, irrelevant) so far in the table of costs.
        steps = self._relevant * (irrelevant + 1) + self._irrelevant
        members, entries = steps > 0, self._parent_entries
        if entries is None:
            entries = members.take(view.samples).nonzero()[0]
        else:
            entries = entries.compress(members.take(view.samples.take(entries)))
        if not len(entries):
            return None
        totals = np.zeros(len(entries) + 1, np.intp)
        steps.take(view.samples.take(entries)).cumsum(out=totals[1:])
        bounds = entries.searchsorted(view.bounds)
        places = totals[1:] - totals[bounds[:-1]].repeat(bounds[1:] - bounds[:-1])
        entropies = view.entropies[: relevant + 1, : irrelevant + 1]
        costs = (entropies + entropies[::-1, ::-1]).take(places)
        best = int(costs.argmin())
        if best + 1 < len(entries) and view.levels[entries[best]] == view.levels[entries[best + 1]]:
            levels = view.levels.take(entries)
            costs[:-1][levels[:-1] == levels[1:]] = np.inf
            best = int(costs.argmin())
        if costs[best] == np.inf:
            return None
        feature = view.features[entries[best]]
        next_value = view.values[entries[best + 1]] if best + 1 < bounds[feature + 1] else 0
        is_above = view.column(feature) > (view.values[entries[best]] + next_value) / 2
        above, below = (
            Tree(view, self._relevant & side, self._irrelevant & side, entries) for side in (is_above, ~is_above)
        )
        return _Split(is_above, above, below)
