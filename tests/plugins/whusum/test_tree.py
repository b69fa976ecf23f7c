import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.tree import DecisionTreeClassifier

from surebrief_plugins.whusum.tree import Tree, View
from tests.plugins.whusum.literal import fit_tree


def confidences(table, labels):
    samples, features = table.nonzero()
    relevant, irrelevant = (np.array([labels.get(i) == label for i in range(len(table))]) for label in (True, False))
    tree = Tree(View(len(table), samples, features, table[samples, features]), relevant, irrelevant)
    return [tree.confidence(sample) for sample in range(len(table))]


@given(st.integers(0, 10**6), st.integers(2, 40), st.integers(1, 8), st.sampled_from([2, 4, 1024]))
def test_matches_a_literal_tree_with_ties_and_zeros(seed, size, width, levels):
    generator = np.random.default_rng(seed)
    table = generator.integers(0, levels, (size, width)) * (generator.random((size, width)) < 0.6) / 8
    labels = {sample: bool(generator.random() < 0.5) for sample in range(size * 3 // 4)}
    literal = fit_tree(table, labels)
    assert confidences(table, labels) == [literal(row) for row in table]


@pytest.mark.parametrize("seed", range(5))
def test_matches_scikit_learn_on_one_feature(seed):
    """With several features, scikit-learn breaks ties at random; on one, it takes the lowest threshold."""
    generator = np.random.default_rng(seed)
    table = generator.permutation(120).reshape(-1, 1) / 128
    labels = table[:80, 0] + generator.normal(0, 0.2, 80) > 0.5
    theirs = DecisionTreeClassifier(criterion="entropy", min_samples_leaf=2).fit(-table[:80], labels)
    assert confidences(table, dict(enumerate(labels)))[:80] == pytest.approx(theirs.predict_proba(-table[:80])[:, 1])
