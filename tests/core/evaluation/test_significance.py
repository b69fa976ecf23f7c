import pytest

from surebrief.evaluation.significance import paired_p_value


def test_is_two_tailed():
    # t = 2 with one degree of freedom: p = 1 - 2 atan(2) / pi.
    assert paired_p_value([1, 3]) == paired_p_value([-1, -3]) == pytest.approx(0.29517, abs=1e-5)


@pytest.mark.parametrize(("differences", "p"), [([0.5], None), ([0.0, 0.0], 1), ([0.5, 0.5], 0)])
def test_without_variance(differences, p):
    assert paired_p_value(differences) == p
