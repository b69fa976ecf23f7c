import numpy as np
import pytest
from scipy.optimize import minimize
from scipy.sparse import csr_array

from surebrief_plugins.certainty.fitting import _least_squares
from surebrief_plugins.certainty.weighing import STACKING


def test_the_fit_equals_minimizing_the_written_loss():
    design = np.array([[1.0, 0], [0, 1], [1, 0], [0, 1]])
    start, owners, labels = np.array([0.3, 2, 0.3, 2]), np.array([0, 1, 2, 2]), np.array([3.0, 2.5, 1])

    def loss(shifts):
        totals = np.bincount(owners, start * np.exp(design @ shifts))
        return ((1 + 4 / (1 + totals + STACKING * totals**2) - labels) ** 2).sum() + (shifts**2).sum()

    shifts, _ = _least_squares(csr_array(design), start, owners, labels, np.ones(2), ceiling=5)
    assert shifts == pytest.approx(minimize(loss, np.zeros(2)).x, abs=1e-3)
