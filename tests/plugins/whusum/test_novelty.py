import numpy as np
import pytest

from surebrief import Relevance
from surebrief_plugins.whusum.novelty import Prior, Rerank
from tests.plugins.whusum.literal import corpus_of, dense, random_text


@pytest.fixture(params=["some selected", "all selected"])
def task(request):
    """A corpus, its relevance, which sentences that selects, and their cosines to the relevant history."""
    corpus = corpus_of(random_text(0, 25), random_text(1, 30))
    current, told = np.arange(corpus.size) % 3 > 0, np.arange(corpus.history_size) % 2 > 0
    relevance = Relevance(np.ones(corpus.size), current, told)
    if request.param == "all selected":
        relevance, current, told = Relevance(np.ones(corpus.size)), slice(None), slice(None)
    return corpus, relevance, current, dense(corpus.matrix)[current] @ dense(corpus.history_matrix)[told].T


def test_rerank_is_one_less_the_highest_cosine(task):
    corpus, relevance, current, cosines = task
    assert Rerank().weigh(corpus, relevance).scores[current] == pytest.approx(1 - cosines.max(axis=1), abs=1e-4)


def test_prior_is_one_less_the_normalised_mean_cosine(task):
    corpus, relevance, current, cosines = task
    means = cosines.mean(axis=1)
    assert Prior().weigh(corpus, relevance).prior[current] == pytest.approx(1 - means / means.max())


def test_a_revised_figure_is_not_lowered():
    toll = "The death toll from the harbour flood rose to {} on the coast."
    corpus = corpus_of([toll.format(17), "Divers searched the harbour."], toll.format(9))
    relevance = Relevance(np.ones(2))
    for weights in (Rerank().weigh(corpus, relevance).scores, Prior().weigh(corpus, relevance).prior):
        assert weights[0] == 1 > weights[1]


def test_irrelevant_history_changes_nothing():
    corpus = corpus_of(random_text(0, 5), random_text(1, 5))
    relevance = Relevance(np.ones(corpus.size), None, np.zeros(corpus.history_size, bool))
    assert Rerank().weigh(corpus, relevance).scores.tolist() == [1] * corpus.size
    assert Prior().weigh(corpus, relevance).prior.tolist() == [1] * corpus.size
