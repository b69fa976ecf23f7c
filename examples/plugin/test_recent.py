from surebrief_recent import Recent

from surebrief.testing import check_component


def test_keeps_the_contracts():
    check_component(Recent, {"half_life": 1})
