"""How words and evasion weigh beside the model's verdict, which is given here."""

from dataclasses import replace

import numpy as np

import surebrief
from surebrief_plugins.brief.relevance import Inquiry
from surebrief_plugins.deep.meaning import _odds_of_answering

CORPUS = surebrief.build_corpus(surebrief.as_documents("The ferry sank. Rain fell."), (), "Did the ferry sink?")


def odds(cosines, scores=(0, 0), evades=(False, False), completeness=0):
    inquiry = replace(Inquiry.of(CORPUS), scores=np.array(scores), evades=np.array(evades), completeness=completeness)
    return _odds_of_answering(inquiry, np.arange(2), np.array(cosines), np.zeros(2))


def test_words_count_only_when_some_sentence_has_nearly_all_of_them():
    assert np.ptp(odds([0.5, 0.5], scores=[0.5, 0], completeness=0.5)) == 0
    with_words, without = odds([0.5, 0.5], scores=[1, 0], completeness=1)
    assert with_words > without


def test_a_far_sentence_is_no_answer_unless_it_has_most_of_the_words():
    assert odds([0.8, 0.3])[1] == -np.inf
    assert odds([0.8, 0.3], scores=[0, 0.9])[1] > -np.inf


def test_an_evasion_does_not_put_the_answer_out_of_reach():
    evasion, answer = odds([0.8, 0.3], evades=[True, False])
    assert answer > evasion
