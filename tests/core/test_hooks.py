"""What a component decides, the pipeline heeds."""

from types import SimpleNamespace

import numpy as np
import pytest

import surebrief
from surebrief import Component, ConfigurationError, Novelty, Recipe, Registry, Relevance, hookimpl
from surebrief_plugins.brief.coverage import Coverage

LINES = [
    "The river rose above its banks in Calder on Monday.",
    "Boats brought food to the town through the night.",
    "Engineers closed the harbour bridge to all traffic.",
]
TEXT = " ".join(LINES)
SECOND = np.array([False, True, False])


def summarize_with(kind, answer, **arguments):
    method = {"relevance": "select", "novelty": "weigh"}[kind]
    component = type("Given", (Component,), {"name": "given", method: lambda *_: answer})
    return surebrief.summarize(TEXT, sentences=3, use={kind: component()}, **arguments)


@pytest.mark.parametrize("recipe", ["brief", "ctsum", "grsum"])
def test_a_sentence_that_is_not_selected_is_not_chosen(recipe):
    assert summarize_with("relevance", Relevance(np.ones(3), SECOND), recipe=recipe).text == LINES[1]


def test_a_selector_may_let_the_others_fill_the_room():
    assert summarize_with("relevance", Relevance(np.ones(3), SECOND, may_fill=True)).text.splitlines() == LINES


def test_selecting_nothing_leaves_the_query_unanswered():
    summary = summarize_with("relevance", Relevance(np.ones(3), np.zeros(3, bool)), query="river")
    assert (summary.unanswered, summary.sentences) == (True, ())


def test_the_selector_says_whether_the_query_matched():
    missed = summarize_with("relevance", Relevance(np.ones(3), matched=False, note="Not here."), query="river")
    assert (missed.unanswered, missed.notes) == (True, ("Not here.",))
    found = summarize_with("relevance", Relevance(np.ones(3), matched=True), query="inundation")
    assert (found.unanswered, found.notes, len(found.sentences)) == (False, (), 3)


def test_a_selector_that_does_not_say_is_judged_by_the_querys_words():
    summary = summarize_with("relevance", Relevance(np.ones(3)), query="inundation")
    assert summary.unanswered
    assert '"inundation"' in summary.notes[0]


def test_the_selectors_answer_stands_first():
    relevance = Relevance(np.ones(3), matched=True, answers=np.array([0.8, 0, 1]))
    summary = summarize_with("relevance", relevance, query="What closed?")
    assert [(each.text, each.is_answer) for each in summary.sentences] == [(LINES[2], True), (LINES[0], False)]


def test_a_filter_bars_sentences_and_rates_their_novelty():
    summary = summarize_with("novelty", Novelty(barred=SECOND, novelty=np.array([0.25, 0, 0.5])), history="Rain fell.")
    assert [(each.text, each.novelty) for each in summary.sentences] == [(LINES[0], 0.25), (LINES[2], 0.5)]


def test_barring_everything_is_nothing_new():
    assert summarize_with("novelty", Novelty(barred=np.ones(3, bool)), history="Rain fell.").nothing_new


def test_a_recipe_names_only_what_differs_from_brief():
    offer = hookimpl(lambda: [Recipe("plain", "The best sentences.", {"composer": "top"})])
    registry = Registry([SimpleNamespace(__name__="outsider", surebrief_recipes=offer)])
    summary = surebrief.summarize(TEXT, recipe="plain", registry=registry)
    assert summary.use == {**surebrief.summarize(TEXT).use, "composer": "top"}


def test_an_instance_brings_its_own_options():
    use = {"composer": Coverage(lead_bonus=1)}
    assert surebrief.summarize(TEXT, use=use).options["coverage"]["lead_bonus"] == 1
    with pytest.raises(ConfigurationError, match="constructor"):
        surebrief.summarize(TEXT, use=use, options={"coverage": {"lead_bonus": 2}})
    with pytest.raises(ConfigurationError, match="rank"):
        surebrief.summarize(TEXT, use={"ranker": Coverage()})


def test_a_layer_is_derived_once_for_each_corpus():
    def derive(corpus):
        return [corpus.size]

    one, other = (surebrief.build_corpus(surebrief.as_documents(text)) for text in (TEXT, LINES[0]))
    assert one.layer(derive) is one.layer(derive)
    assert (one.layer(derive), other.layer(derive)) == ([3], [1])
