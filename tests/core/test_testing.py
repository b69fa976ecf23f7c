from dataclasses import replace
from itertools import count

import numpy as np
import pytest

import surebrief
from surebrief import Component, Cue, Novelty
from surebrief.testing import check_component, check_summary, combinations

TEXT = "The river rose overnight. The bridge may close. Trains stopped at noon."
SUMMARY = surebrief.summarize(TEXT)
FIRST, SECOND, _ = SUMMARY.sentences


class Flat(Component, frozen=True):
    """Ranks by the prior."""

    name = "flat"

    def rank(self, corpus, candidates, prior, certainty):
        return prior


def test_a_sound_component_passes_in_every_combination():
    seen = []

    class Watched(Flat, frozen=True):
        """Notes what it is given."""

        scale: float = 1

        def rank(self, corpus, candidates, prior, certainty):
            seen.append((self.scale, corpus.size, bool(corpus.query), bool(corpus.history)))
            return prior

    check_component(Watched, {"scale": 2})
    assert set(seen) >= {(2, size, query, history) for size in (1, 2, 30) for query in (0, 1) for history in (0, 1)}
    assert seen.count((2, 30, True, True)) == 2 * len(list(combinations({"ranker": "pagerank"})))


def test_a_filter_may_allow_repeats():
    class Forgetful(Component, frozen=True):
        """Ignores the history."""

        name = "forgetful"

        def weigh(self, corpus, relevance):
            return Novelty(allow_repeats=True)

    check_component(Forgetful)


def test_a_fault_on_one_sentence_is_found():
    class Pairwise(Flat, frozen=True):
        """Needs two sentences."""

        def rank(self, corpus, candidates, prior, certainty):
            return prior + prior[1]

    with pytest.raises(AssertionError, match=r"ranker=flat.*on 1 sentences.*IndexError"):
        check_component(Pairwise)


def test_state_between_calls_is_found():
    calls = count(1)

    class Drifting(Flat, frozen=True):
        """Remembers."""

        def rank(self, corpus, candidates, prior, certainty):
            return np.arange(corpus.size) + next(calls)

    with pytest.raises(AssertionError, match="another summary the second time"):
        check_component(Drifting)


def test_a_mistyped_tenant_option_is_found():
    class Mistyped(Flat, frozen=True):
        """Has no such option."""

        tenant_options = frozenset({"dampng"})

    with pytest.raises(AssertionError, match="dampng"):
        check_component(Mistyped)


def test_a_registry_without_the_component_is_refused():
    with pytest.raises(AssertionError, match="no 'flat'"):
        check_component(Flat, registry=surebrief.default_registry())


@pytest.mark.parametrize(
    ("sentences", "arguments", "problem"),
    [
        ([replace(FIRST, start=1)], {}, "exact span"),
        ([replace(FIRST, document_id="other")], {}, "unknown document"),
        ([replace(FIRST, score=float("nan"))], {}, "score"),
        ([replace(FIRST, certainty=0.5)], {}, "certainty"),
        ([replace(FIRST, novelty=2)], {}, "novelty"),
        ([replace(FIRST, cues=(Cue("may", "explicit", 37, 40),))], {}, "cue"),
        ([replace(FIRST, also_in=("doc-1",))], {}, "also_in"),
        ([], {}, "empty"),
        ([FIRST, FIRST], {}, "twice"),
        ([SECOND, FIRST], {}, "reading order"),
        ([FIRST, SECOND], {"words": 7}, "exceed"),
        ([FIRST, SECOND], {"sentences": 1}, "exceed"),
        ([FIRST], {"sentences": 2, "available": 3}, "2 are due"),
        ([FIRST], {"history": "It rained. The River rose overnight!"}, "repeats the history"),
    ],
)
def test_each_broken_promise_is_found(sentences, arguments, problem):
    with pytest.raises(AssertionError, match=problem):
        check_summary(replace(SUMMARY, sentences=tuple(sentences)), TEXT, **arguments)


def test_repeats_pass_under_the_filter_none():
    summary = surebrief.summarize(TEXT, history=TEXT, use={"novelty": "none"})
    assert summary.text == SUMMARY.text
    check_summary(summary, TEXT, TEXT)
