"""The paired t-test."""

from collections.abc import Sequence


def paired_p_value(differences: Sequence[float]) -> float | None:
    """Two-tailed; None for a single pair."""
    if len(differences) < 2:
        return None
    if len(set(differences)) == 1:
        # Without variance, t is undefined.
        return float(not differences[0])
    from scipy.stats import ttest_1samp

    return float(ttest_1samp(differences, 0).pvalue)
