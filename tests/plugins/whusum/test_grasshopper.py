import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from surebrief_plugins.whusum import subsets
from surebrief_plugins.whusum.grasshopper import Grasshopper
from tests.plugins.whusum import literal
from tests.plugins.whusum.literal import TOPICS, corpus_of, dense, random_text


def scores_of(corpus, certainty=None, **options):
    ones = np.ones(corpus.size)
    return Grasshopper(**options).rank(corpus, ones > 0, ones / corpus.size, ones if certainty is None else certainty)


@given(st.integers(0, 10**6), st.integers(1, 30), st.sampled_from([0, 0.6, 0.9]), st.sampled_from([0, 1, 5]))
def test_matches_a_new_inverse_for_every_pick(seed, size, damping, weight):
    corpus, generator = corpus_of(random_text(seed, size)), np.random.default_rng(seed)
    candidates = generator.random(corpus.size) < 0.8
    prior = generator.random(corpus.size) * (generator.random(corpus.size) < 0.7) * candidates
    candidates[0], prior[0] = True, 0.5
    prior /= prior.sum()
    certainty, rows = generator.uniform(0.2, 1, corpus.size), candidates.nonzero()[0]
    scores = Grasshopper(damping, weight).rank(corpus, candidates, prior, certainty)
    order = literal.grasshopper(dense(corpus.matrix)[rows], prior[rows], damping, 1 + weight * certainty[rows])
    assert scores[rows[order]] == pytest.approx(1 / np.sqrt(1 + np.arange(len(rows))))
    assert not scores[~candidates].any()


def test_the_second_pick_comes_from_another_topic():
    corpus = corpus_of([random_text(0, 25, TOPICS[:1]), random_text(1, 20, TOPICS[1:2]).replace("town", "city")])
    first, second = np.argsort(-scores_of(corpus))[:2]
    assert {corpus.sentences.documents[first], corpus.sentences.documents[second]} == {0, 1}


def test_linear_decay():
    assert sorted(scores_of(corpus_of(random_text(0, 4)), decay="linear")) == [0.25, 0.5, 0.75, 1]


def test_the_first_copy_of_a_sentence_outranks_the_second():
    first, second = scores_of(corpus_of([random_text(0, 40)] * 2)).reshape(2, -1)
    assert (first > second).all()


def test_certainty_counts_only_with_a_weight():
    corpus = corpus_of(random_text(0, 30))
    plain = scores_of(corpus)
    certainty = np.where(plain == 1, 0.2, 1)
    assert scores_of(corpus, certainty).tolist() == plain.tolist()
    assert scores_of(corpus, certainty, certainty_weight=5).argmax() != plain.argmax()


def test_too_many_candidates_are_cut_to_distinct_central_ones():
    corpus = corpus_of(["Violins sounded sweet.", *[random_text(0, 60)] * 3])
    ranked = scores_of(corpus, max_sentences=20).nonzero()[0]
    assert len(ranked) == 20
    assert set(corpus.sentences.documents[ranked]) == {1}


def test_cosines_add_up_over_blocks_of_terms(monkeypatch):
    monkeypatch.setattr(subsets, "_TERMS_PER_BLOCK", 7)
    corpus, rows = corpus_of(random_text(0, 30)), np.array([9, 2, 17, 4, 25, 11, 20, 21])
    weights = dense(corpus.matrix)[rows]
    assert subsets.cosines(corpus.matrix, rows) == pytest.approx(weights @ weights.T - np.eye(len(rows)))
