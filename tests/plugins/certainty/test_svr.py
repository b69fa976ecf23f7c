import json
from dataclasses import replace

import numpy as np
import pytest
from sklearn.preprocessing import MinMaxScaler
from sklearn.svm import SVR

import surebrief
from benchmarks.certainty import OWN_SENTENCES
from surebrief.training import read_examples
from surebrief_plugins.certainty.lexicon import load_lexicon
from surebrief_plugins.certainty.svr import GROUPS, Svr, find_markers


def features(corpus):
    [bits] = find_markers(corpus)[2]
    names = [f"{group} {clause}" for group in GROUPS for clause in ("main", "sub")]
    return {name for place, name in enumerate(names) if bits >> place & 1}


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("The dam failed in May.", set()),
        ("The dam probably failed.", {"explicit main"}),
        ("They closed the dam, which probably failed.", {"explicit sub"}),
        ("Although it may rain, the fair opens next year.", {"explicit sub", "future main"}),
        ("Farmers fear that the dam will fail.", {"subjective main", "future sub"}),
        ("Someone said the plan was terrible.", {"perspective main", "subjective sub"}),
        ("It may fail because it may rain.", {"explicit main", "explicit sub"}),
    ],
)
def test_markers_are_found_by_group_and_clause(sentence, expected):
    assert features(surebrief.sentence_corpus([sentence], "en")) == expected


def test_a_parse_overrules_the_clause_rules():
    corpus = surebrief.sentence_corpus(["It may rain, he said."], "en")
    assert features(corpus) == {"explicit main", "perspective main"}
    parsed = replace(corpus, tokens=replace(corpus.tokens, subordinate=np.arange(5) < 3))
    assert features(parsed) == {"explicit sub", "perspective main"}


def test_the_lists_are_at_least_as_long_as_the_papers_and_hold_phrases():
    lexicon = load_lexicon("markers")
    groups = np.array([str(sense.group) for sense in lexicon.senses])[lexicon.rule_senses[lexicon.entry_rules]]
    is_phrase = np.ptp(lexicon.rule_spans[lexicon.entry_rules], axis=1) > 0
    for group, size in zip(GROUPS, (34, 88, 51, 19), strict=True):
        assert (groups == group).sum() >= size
        assert is_phrase[groups == group].any()


@pytest.mark.parametrize("without", [None, "future"])
def test_the_table_equals_a_regression_on_every_sentence(without):
    examples = read_examples(OWN_SENTENCES)
    corpus, labels = surebrief.sentence_corpus(examples.texts, "en"), np.array(examples.labels)
    inputs = find_markers(corpus)[2]
    bits = [[each >> bit & 1 for bit in range(8) if GROUPS[bit // 2] != without] for each in inputs]
    scaled = MinMaxScaler((-1, 1)).fit_transform(bits)
    literal = SVR(kernel="rbf", gamma="auto").fit(scaled, labels).predict(scaled).clip(1, 5)
    model, scores = Svr().train(corpus, np.arange(corpus.size), labels, without)
    assert scores == pytest.approx(literal, abs=0.01)
    assert np.array(json.loads(model)["scores"])[inputs].tolist() == scores.tolist()
