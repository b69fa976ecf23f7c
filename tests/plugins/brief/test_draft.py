import numpy as np
import pytest

import surebrief
from surebrief import Budget
from surebrief_plugins.brief.answering import answer
from surebrief_plugins.brief.draft import Draft, Fit
from surebrief_plugins.brief.salience import find_leads

LEAD = "A ferry carrying 140 passengers sank off Port Calder on Monday after a fire in its engine room."
DETAIL = "Coast guard boats rescued passengers from the water near Port Calder until dawn."


def draft_of(*documents, chosen=(), words=200):
    corpus = surebrief.build_corpus(surebrief.as_documents(documents))
    anywhere = np.ones(corpus.size, bool)
    draft = Draft(corpus, anywhere, Budget(words, "words"), find_leads(corpus), anywhere, ~anywhere)
    for row in chosen:
        draft.add(row)
    return draft


@pytest.mark.parametrize(
    "opening",
    [
        "Ferry Sinks After Fire With Hundreds Aboard as crews worked through the night in Port Calder.",
        "Engine fire sinks crowded ferry Rescuers reached a crowded ferry near Port Calder on Monday.",
    ],
    ids=["title case", "a capital at the seam"],
)
def test_a_headline_run_into_the_lead_is_malformed(opening):
    assert draft_of(f"{opening} {DETAIL}").fit(0, Fit.TOLD) == Fit.MALFORMED
    assert draft_of(f"{LEAD} {DETAIL}").fit(0, Fit.TOLD) == Fit.GOOD


def test_a_sentence_that_adds_nothing_is_told():
    shorter = "A ferry carrying 140 passengers sank off Port Calder on Monday."
    assert draft_of(LEAD, shorter, chosen=[0]).fit(1, Fit.TOLD) == Fit.TOLD
    assert draft_of(shorter, LEAD, chosen=[0]).fit(1, Fit.TOLD) == Fit.REDUNDANT


@pytest.mark.parametrize(
    ("day", "text", "fit"),
    [(4, DETAIL, Fit.POOR_OPENER), (1, DETAIL, Fit.GOOD), (1, f"Rain fell. {DETAIL}", Fit.POOR_OPENER)],
)
def test_only_an_earlier_days_lead_may_go_before_a_lead(day, text, fit):
    draft = draft_of({"text": text, "date": f"2024-03-0{day}"}, {"text": LEAD, "date": "2024-03-04"})
    last = len(draft.open) - 1
    draft.add(last)
    assert draft.fit(last - 1, Fit.TOLD) == fit


@pytest.mark.parametrize(("words", "rows"), [(35, [0]), (60, [0, 1, 2])])
def test_a_further_answer_needs_room_for_what_it_leans_on(words, rows):
    leaning = "Harbour master Tom Webb gave evidence to the inquiry for six hours on Friday. He admitted ignoring a storm warning that morning at breakfast."
    assert answer(draft_of(LEAD, leaning, words=words), np.array([1, 0, 0.9]), np.ones(3), 0.4) == rows


def test_an_answer_brings_the_account_that_contests_it():
    sides = [f"The senate {verb} the harbour bill on Monday after a long debate." for verb in ("approved", "rejected")]
    assert answer(draft_of(*sides), np.array([1.0, 0]), np.ones(2), 0.4) == [0, 1]


GUESSES = [
    f"{who} counted boats in the bay on Monday morning."
    for who in "Bakers Farmers Nurses Sailors Teachers Miners Students Pilots".split()
]


def test_of_two_like_further_answers_the_shorter_is_taken():
    long = (
        "Farmers from the northern hills brought bread, cheese, apples, blankets and firewood to a hall beside a quay."
    )
    draft = draft_of(LEAD, long, GUESSES[0], words=len(f"{LEAD} {long}".split()))
    assert answer(draft, np.array([1, 0.8, 0.75]), np.ones(3), 0.4) == [0, 2]


def test_guesses_do_not_fill_a_long_brief(monkeypatch):
    monkeypatch.setattr(Draft, "fit", lambda *_: Fit.GOOD)
    worth = np.array([1, *[0.6] * 7])
    assert len(answer(draft_of(*GUESSES, words=250), worth, np.ones(8), 0.4)) == 5


def test_a_further_answer_is_charged_for_the_sentence_that_it_leans_on():
    leaning = "Harbour master Tom Webb gave evidence to an inquiry on Friday. He admitted ignoring a storm warning that morning."
    draft = draft_of(LEAD, leaning, GUESSES[0], words=len(f"{LEAD} {leaning}".split()))
    assert answer(draft, np.array([1, 0, 0.8, 0.75]), np.ones(4), 0.4) == [0, 3]
