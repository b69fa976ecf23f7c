"""The fast walk and penalty against slow, literal versions of CTSUM's equations."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import surebrief
from surebrief import Budget, Evidence
from surebrief_plugins.ctsum.pagerank import PageRank
from surebrief_plugins.ctsum.penalty import Penalty

TERMS = "river boat town dam rain road bank farm".split()
collections = st.lists(st.lists(st.sampled_from(TERMS), min_size=1, max_size=5), min_size=1, max_size=12)


def corpus_of(sentences):
    return surebrief.build_corpus(
        surebrief.as_documents(" ".join(" ".join(each) + "." for each in sentences)), language="en"
    )


def cosines(sentences):
    """Equation 1. The (empty) query counts as a sentence, as in WHUSUM's n."""
    rarity = {
        term: 1 + math.log((len(sentences) + 1) / max(1, sum(term in each for each in sentences))) for term in TERMS
    }
    vectors = np.array([[each.count(term) * rarity[term] for term in TERMS] for each in sentences])
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    return vectors @ vectors.T * (1 - np.eye(len(sentences)))


def row_normalised(affinity):
    return np.array([row / row.sum() if row.sum() else row for row in affinity])


@given(collections, st.sampled_from([0, 1, 5]), st.sampled_from([0, 0.6, 0.85]), st.integers(0, 99))
def test_pagerank_solves_equation_10(sentences, weight, damping, seed):
    random, size = np.random.default_rng(seed), len(sentences)
    candidates = random.random(size) < 0.8
    candidates[0] = True
    certainty, prior = random.uniform(0.2, 1, size), random.random(size) * candidates
    prior /= prior.sum()
    transitions = row_normalised(cosines(sentences) * np.outer(candidates, candidates) * (1 + weight * certainty))
    expected = prior
    for _ in range(300):
        expected = damping * expected @ transitions + (1 - damping) * prior
    scores = PageRank(damping, weight).rank(corpus_of(sentences), candidates, prior, certainty)
    assert scores == pytest.approx(expected, abs=2e-4)


@given(collections, st.integers(0, 99))
def test_penalty_follows_the_greedy_rule(sentences, seed):
    size = len(sentences)
    original = np.random.default_rng(seed).uniform(0.1, 1, size)
    similarity, scores, expected = row_normalised(cosines(sentences)), dict(enumerate(original)), []
    while scores and len(expected) < 4:
        expected.append(best := max(scores, key=scores.get))
        scores = {j: score - 8 * similarity[j, best] * original[best] for j, score in scores.items() if j != best}
    evidence = Evidence(original, np.ones(size, bool), np.zeros(size), np.ones(size), 1, None)
    assert Penalty().compose(corpus_of(sentences), evidence, Budget(4, "sentences")) == expected
