import pytest

from surebrief.testing import check_combination, combinations

ALL = list(combinations({"analyzer": "fast"}))


def test_every_built_in_takes_part():
    names = "fast cosine cotraining cues svr discount rerank prior none pagerank grasshopper coverage penalty top"
    assert {name for use in ALL for name in use.values()} >= set(names.split())


@pytest.mark.parametrize("use", ALL, ids=lambda use: "-".join(use.values()))
def test_combination(use):
    check_combination(use)
