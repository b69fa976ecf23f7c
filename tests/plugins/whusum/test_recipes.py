import numpy as np
import pytest

import surebrief
from surebrief import Budget, ConfigurationError, Evidence
from surebrief.testing import check_summary
from surebrief_plugins.whusum.top import Top
from tests.plugins.whusum.literal import TOPICS, corpus_of, random_text

RECIPES = ["whusum", "whusum-prior"]


@pytest.mark.parametrize(
    ("budget", "expected"),
    [
        (Budget(6, "words"), [0, 2]),  # skips what does not fit
        (Budget(8, "words"), [0, 1]),
        (Budget(9, "words"), [0, 1]),  # the last word is not padded with an unranked sentence
        (Budget(11, "words"), [0, 1, 2, 4]),
        (Budget(4, "sentences"), [0, 1, 2, 4]),  # of the unranked, the one nearest the query
    ],
)
def test_top(budget, expected):
    corpus = corpus_of("Rain fell all night. Roads closed at dawn. Trains stopped. Chaos. Flood.", query="flood")
    ones = np.ones(5)
    assert (
        Top().compose(corpus, Evidence(np.array([3.0, 2, 1, 0, 0]), ones > 0, ones, ones, 0, None), budget) == expected
    )


@pytest.mark.parametrize(("recipe", "novelty", "damping"), [("whusum", "rerank", 0.9), ("whusum-prior", "prior", 0.6)])
def test_the_two_runs_have_the_papers_settings(recipe, novelty, damping):
    summary = surebrief.summarize(random_text(0, 5), recipe=recipe)
    assert summary.use["novelty"] == novelty
    assert summary.options["grasshopper"].items() >= {"damping": damping, "certainty_weight": 0}.items()


@pytest.mark.parametrize("recipe", RECIPES)
@pytest.mark.parametrize("topic", TOPICS)
def test_the_query_steers_the_summary(recipe, topic):
    documents = [random_text(seed, 40, [each]) for seed, each in enumerate(TOPICS)]
    summary = surebrief.summarize(documents, topic, sentences=5, recipe=recipe)
    assert {sentence.document_id for sentence in summary.sentences} == {f"doc-{TOPICS.index(topic) + 1}"}


@pytest.mark.parametrize("recipe", RECIPES)
def test_a_budget_of_sentences_is_filled_past_the_bound(recipe):
    text, bound = random_text(0, 120), {"max_sentences": 10}
    options = {"cotraining": bound, "grasshopper": bound}
    summary = surebrief.summarize(text, "flood", sentences=100, recipe=recipe, options=options)
    check_summary(summary, text, sentences=100, available=100)


@pytest.mark.parametrize("component", ["cotraining", "grasshopper"])
def test_the_cubic_steps_cannot_be_made_huge(component):
    with pytest.raises(ConfigurationError, match="1500"):
        surebrief.summarize("Rain fell.", recipe="whusum", options={component: {"max_sentences": 100_000}})
