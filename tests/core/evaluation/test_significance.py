import numpy as np
import pytest
from scipy.stats import ttest_1samp

from surebrief.evaluation.significance import paired_p_value


@pytest.mark.parametrize("size", [2, 3, 10, 45, 1000, 20_000])
@pytest.mark.parametrize("t", [0, -1, 3, 12])
def test_agrees_with_scipy(size, t):
    differences = np.random.default_rng(size).normal(t / size**0.5, 1, size)
    assert paired_p_value(differences.tolist()) == pytest.approx(ttest_1samp(differences, 0).pvalue, rel=1e-4, abs=0)


@pytest.mark.parametrize(("differences", "p"), [([0.5], None), ([0.0, 0.0], 1), ([0.5, 0.5], 0)])
def test_without_variance(differences, p):
    assert paired_p_value(differences) == p
