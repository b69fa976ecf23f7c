"""Cross-validation: folds, held-out scores and their correlation with the labels."""

from collections.abc import Callable, Sequence

import numpy as np

from surebrief.arrays import Floats, Ints


def assign_folds(groups: Sequence[str], count: int) -> Ints:
    """A fold for each example, keeping groups whole and folds even. The order of the examples plays no part."""
    from sklearn.model_selection import GroupKFold

    # As Python's strings: NumPy's own drop trailing NULs.
    names, numbers = np.unique(np.array(groups, object), return_inverse=True)
    folds = np.zeros(len(groups), np.intp)
    for fold, (_, held_out) in enumerate(GroupKFold(min(count, len(names))).split(numbers, groups=numbers)):
        folds[held_out] = fold
    return folds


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
