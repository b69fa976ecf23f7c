"""A topic's reader has seen its briefs, not its articles."""

import pytest

import surebrief
from surebrief.reading import read
from surebrief_storage.topics import MARKS_VERSION
from surebrief_workers.topics import memory
from surebrief_workers.topics.marks import mark_sentences
from tests.workers.test_briefing import Followed

CLOSED = "Engineers closed the harbour bridge on Monday after inspectors found cracks in 12 steel beams."
MAYOR = "Mayor Ana Roca promised free buses for everyone who lives across the harbour."
SHOPS = "Shops near the bridge lost half of their customers within a week."
FERRY = "The city opened a ferry service for commuters on Tuesday morning."


@pytest.fixture(params=["in the window", "beyond it"])
def story(request, db, monkeypatch):
    if request.param == "beyond it":
        monkeypatch.setattr(memory, "WINDOW_ARTICLES", 0)
    followed = Followed(db)
    assert followed.brief(f"{CLOSED} {MAYOR} {SHOPS}", sentences=1).text == CLOSED
    return followed


def test_what_was_shown_is_barred_even_as_a_lead_or_an_answer(story):
    assert story.brief(f"{CLOSED} {FERRY}", sentences=2).text == FERRY
    assert story.brief(f"Rain fell all week in the hills. {CLOSED}", query="Who closed the bridge?").nothing_new


def test_what_was_left_out_comes_back_as_an_answer(story):
    assert story.brief(f"{FERRY} {MAYOR}", query="What did the mayor promise?").text == MAYOR


def test_what_was_left_out_comes_back_as_a_lead_but_not_as_background(story):
    assert story.brief(f"{MAYOR} {FERRY} {SHOPS}", sentences=3).text.splitlines() == [MAYOR, FERRY]


def test_a_reprint_alone_makes_no_update(story):
    assert story.brief(f"{MAYOR} {SHOPS}", query="What did the mayor promise?").nothing_new


def test_an_update_on_the_mayor_does_not_retell_the_first_brief(db):
    story, question = Followed(db), "What has the mayor said?"
    assert "apologised" in story.brief(*read("examples/story/first"), query=question).text
    update = story.brief(*read("examples/story/later"), query=question).text
    assert "day of mourning" in update
    assert "apologised" not in update


def test_a_topic_can_use_deep(db):
    answer = "Residents of the valley were without electricity for nine hours."
    summary = Followed(db).brief(f"{CLOSED} {answer} {SHOPS}", query="Were there any blackouts?", recipe="deep")
    assert summary.sentences[0].text == answer


def test_marks_change_only_with_their_version():
    (marked,) = mark_sentences(surebrief.sentence_corpus(["Engineers closed the harbour bridge."], "en"))
    assert (MARKS_VERSION, marked.digest, marked.bag, marked.runs) == (
        2,
        5208999386159848500,
        7274439534473019447,
        [-4977646031525180104, 8844401816552815914],
    )
