"""Cross-validation: folds, held-out scores and their correlation with the labels."""

import zlib
from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np

from surebrief.arrays import Floats, Ints


def assign_folds(groups: Sequence[str], count: int) -> Ints:
    """A fold for each example, keeping groups whole and folds even. The order of the examples plays no part."""
    sizes = Counter(groups)
    filled, folds = [0] * count, {}
    for group in sorted(sizes, key=lambda each: (-sizes[each], zlib.crc32(each.encode(errors="replace")), each)):
        folds[group] = filled.index(min(filled))
        filled[folds[group]] += sizes[group]
    return np.array([folds[group] for group in groups])


def held_out_scores(folds: Ints, fit: Callable[[Ints], Floats]) -> Floats:
    """Each example's score when its fold is left out. `fit` learns from the given rows, and scores all."""
    scores = np.empty(len(folds))
    for fold in np.unique(folds):
        held_out = folds == fold
        scores[held_out] = fit((~held_out).nonzero()[0])[held_out]
    return scores


def pearson(scores: Floats, labels: Floats) -> float | None:
    """None if either is constant."""
    if np.ptp(scores) < 1e-9 or np.ptp(labels) < 1e-9:
        return None
    return float(np.corrcoef(scores, labels)[0, 1])
