"""The paired t-test. SciPy has one, but importing it takes as long as evaluating a set."""

import math
from collections.abc import Sequence

import numpy as np

_NODES, _WEIGHTS = np.polynomial.legendre.leggauss(128)


def paired_p_value(differences: Sequence[float]) -> float | None:
    """Two-tailed; None for a single pair."""
    freedom = len(differences) - 1
    if freedom < 1:
        return None
    if not any(differences):
        return 1.0
    # With t = sqrt(freedom) tan(a), Student's density is proportional to cos(a)^(freedom - 1).
    angle = math.atan2(abs(np.mean(differences)), np.std(differences))
    return min(_area_beyond(angle, freedom) / _area_beyond(0, freedom), 1.0)


def _area_beyond(angle: float, freedom: int) -> float:
    half = (math.pi / 2 - angle) / 2
    return float(half * _WEIGHTS @ np.cos(angle + half * (_NODES + 1)) ** (freedom - 1))
