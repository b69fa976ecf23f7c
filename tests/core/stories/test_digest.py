import json
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import surebrief
from surebrief import Component, ConfigurationError, Digest, Document, InputError, PluginError, Registry, hookimpl
from surebrief.pipeline.run import SEVERAL_STORIES, Pipeline
from surebrief.reading import read
from surebrief.stories import making
from surebrief.testing import check_component, check_summary

INBOX = sorted(read("examples/inbox.rss"), key=lambda each: each.url[-1])
FERRY, RATES, FIRE, PRIZE, OTTERS = INBOX[:3], INBOX[3:5], INBOX[5:7], INBOX[7:8], INBOX[8:]


def ids(documents):
    return tuple(each.id for each in documents)


def groups(digest):
    return [story.document_ids for story in digest.stories]


def headline(*titled):
    texts = [
        "The ferry Tessa ran aground on Gannet Reef off Ostby.",
        "Lifeboats from Ostby reached the ferry Tessa on Gannet Reef.",
    ]
    (story,) = surebrief.digest(
        [Document(texts[at % 2], title=title, date=date) for at, (title, date) in enumerate(titled)]
    ).stories
    return story.headline


def test_stories_are_ranked_by_coverage_and_recency_with_lone_articles_last():
    digest = surebrief.digest(INBOX)
    assert groups(digest) == [*map(ids, (FERRY, FIRE, RATES, OTTERS, PRIZE))]
    ferry = digest.stories[0]
    assert (ferry.status, ferry.sources, ferry.first_date[:10], ferry.last_date[:10]) == (
        "new",
        3,
        "2025-04-07",
        "2025-04-09",
    )
    assert digest.text.endswith(f"\n\n{OTTERS[0].title}\n{PRIZE[0].title}")


def test_old_coverage_yields_to_fresh():
    old = [Document(each.text, each.id, each.title, "2025-03-01", each.url) for each in FERRY]
    assert groups(surebrief.digest([*old, *FIRE]))[0] == ids(FIRE)


def test_reprints_are_one_source_and_do_not_raise_a_story():
    reprints = [Document(PRIZE[0].text, f"copy-{number}", date="2025-04-09") for number in range(6)]
    digest = surebrief.digest([*reprints, *FIRE], stories=1)
    assert (groups(digest), digest.left_out) == ([ids(FIRE)], 1)
    assert surebrief.digest(reprints).stories[0].sources == 1


def test_each_brief_is_that_of_its_articles_alone():
    for story, documents in zip(surebrief.digest(INBOX).stories, (FERRY, FIRE, RATES, OTTERS, PRIZE), strict=True):
        assert story.summary.sentences == surebrief.summarize(documents, words=60).sentences
        check_summary(story.summary, documents, words=60)


def test_a_limit_says_how_many_it_left_out_and_spares_their_briefs(monkeypatch):
    briefs, brief = [], Pipeline.brief
    monkeypatch.setattr(Pipeline, "brief", lambda *given, **more: briefs.append(1) or brief(*given, **more))
    digest = surebrief.digest(INBOX, stories=1)
    assert (groups(digest), digest.left_out, digest.notes) == ([ids(FERRY)], 4, ("4 more stories were left out.",))
    assert len(briefs) == 1


def test_a_question_keeps_the_stories_that_bear_on_it():
    digest = surebrief.digest(INBOX, "How many were hurt on the ferry?")
    assert groups(digest) == [ids(FERRY)]
    assert "11" in digest.stories[0].summary.sentences[0].text
    assert "first time since 1974" in surebrief.digest(INBOX, "When were otters last seen?").text


def test_a_story_is_named_by_a_synonym_too():
    assert groups(surebrief.digest(INBOX, "Was there a blaze, or a prize?")) == [ids(FIRE), ids(PRIZE)]


def test_a_question_on_nothing_there_is_unanswered():
    digest = surebrief.digest(INBOX, "Tesla recall")
    assert (digest.stories, digest.unanswered, digest.nothing_new) == ((), True, False)
    assert '"Tesla"' in digest.notes[0]


def test_with_history_a_story_continues_or_drops_out():
    digest = surebrief.digest([FERRY[2], *RATES, *FIRE], history=[*FERRY[:2], *RATES], stories=2)
    assert {story.document_ids: story.status for story in digest.stories} == {
        ids(FERRY[2:]): "continuing",
        ids(FIRE): "new",
    }
    assert digest.left_out == 0
    assert "Tugs pulled the ferry" in digest.text


def test_an_inbox_that_only_repeats_is_nothing_new():
    digest = surebrief.digest(INBOX, history=INBOX)
    assert (digest.stories, digest.nothing_new, digest.text) == ((), True, "")


def test_a_headline_with_an_old_figure_is_never_used():
    assert (
        headline(
            ("Four hurt on ferry Tessa", "2025-04-07"),
            ("Four hurt on Tessa ferry", "2025-04-07"),
            ("Inquiry opens", "2025-04-09"),
        )
        == "Inquiry opens"
    )
    assert headline(("Four hurt on ferry Tessa", "2025-04-07"), (None, "2025-04-09")).endswith(".")


def test_a_headline_that_the_brief_corrects_is_not_used_even_on_the_same_day():
    texts = [
        "The fire at the Brandt warehouse in Tarn killed four people.",
        "The death toll from the Brandt warehouse fire in Tarn has risen to nine.",
    ]
    titles = ["Brandt warehouse fire in Tarn kills four", "Toll rises"]
    (story,) = surebrief.digest(
        [Document(text, title=title) for text, title in zip(texts, titles, strict=True)]
    ).stories
    assert story.headline == "Toll rises"


def test_the_most_typical_headline_is_used():
    titles = ["Ferry Tessa aground off Ostby", "Tessa ferry runs aground", "A night to remember"]
    assert "aground" in headline(*((title, None) for title in titles))


@pytest.mark.parametrize(
    ("title", "shown"),
    [
        ("Ferry runs aground - Ostby Herald | News and Sport", "Ferry runs aground"),
        ("Ferry runs aground - but nobody is hurt", None),
        ("Ferry Has Sunk, Witness Says - Police Denied It", None),
        ("Ostby - Ferry Aground", None),
    ],
)
def test_only_a_sites_name_is_cut_from_a_headline(title, shown):
    assert headline((title, None)) == (shown or title)


def test_a_heading_at_the_top_of_a_text_is_its_headline():
    assert (
        surebrief.digest(f"Ferry runs aground off Ostby\n\n{FERRY[0].text}").stories[0].headline
        == "Ferry runs aground off Ostby"
    )


def test_one_story_that_does_not_fit_fails_no_other():
    digest = surebrief.digest([*FIRE, Document(" ".join(["Lorem"] * 90) + ".", "long"), Document("***", "blank")])
    assert groups(digest) == [ids(FIRE), ("long",)]
    assert "No sentence fits" in digest.stories[1].summary.notes[0]
    assert len(digest.stories[1].headline) <= 201


@pytest.mark.parametrize("stories", [0, 1.5, True, "2"])
def test_a_bad_limit_is_refused(stories):
    with pytest.raises(ConfigurationError, match="`stories`"):
        surebrief.digest(INBOX, stories=stories)


def test_too_large_an_inbox_is_refused(monkeypatch):
    monkeypatch.setattr(making, "MAX_DIGEST_CHARACTERS", 1_000)
    with pytest.raises(InputError, match="the limit is 1,000"):
        surebrief.prepare_digest(INBOX)


@given(st.lists(st.sampled_from([each.text for each in INBOX]) | st.text(max_size=30), min_size=1, max_size=8))
def test_every_article_with_words_is_in_one_story_and_json_keeps_all(texts):
    documents = surebrief.as_documents([*texts, "The ferry sank."])
    digest = surebrief.digest(documents, language="en")
    assert sorted(name for group in groups(digest) for name in group) == sorted(
        each.id for each in documents if each.has_words
    )
    assert Digest.from_dict(json.loads(json.dumps(digest.to_dict()))).to_dict() == digest.to_dict()


def test_summarize_answers_from_the_story_that_the_question_names():
    crash = "A night train came off the rails in a crash near Halden on Monday, and rescuers worked in snow until dawn beside the frozen lake. Seven people died."
    storm = "Hurricane Odile crossed the Tolvan coast on Sunday, tearing roofs from houses and flooding farms along the delta. Officials said 48 people died when the hurricane hit."
    summary = surebrief.summarize([storm, crash, *RATES], "How many people died in the train crash?")
    assert "Seven people died." in summary.text
    assert "48" not in summary.text


def test_a_slight_follow_up_is_never_dropped_for_lacking_the_questions_words():
    texts = [
        "The bus crash killed 12 people, police said.",
        "The death toll rose to 17, police said.",
        RATES[0].text,
        FIRE[0].text,
    ]
    given = [Document(text, date=f"2025-04-0{day}") for day, text in enumerate(texts, 1)]
    assert "17" in surebrief.summarize(given, "What is the toll of the bus crash?").text


def test_summarize_says_when_there_are_several_stories():
    assert surebrief.summarize(INBOX).notes == (SEVERAL_STORIES,)
    assert surebrief.summarize(read("examples/story")).notes == ()
    assert surebrief.summarize(["Rain fell.", "Rates rose.", "Otters came."]).notes == ()


def grouper(answer):
    return type(
        "Given",
        (Component,),
        {"name": "given", "__doc__": "A test's.", "group": lambda _, inbox: answer(len(inbox.documents))},
    )


def test_articles_that_share_a_name_are_not_grouped_by_summarize():
    assert surebrief.summarize(read("examples/story"), use={"grouper": grouper(lambda count: 1 / 0)()}).sentences


def test_a_plugins_grouper_decides():
    registry = Registry(
        [
            SimpleNamespace(
                __name__="outsider", surebrief_groupers=hookimpl(lambda: [grouper(lambda count: [-7] * count)])
            )
        ]
    )
    assert len(surebrief.digest(INBOX, use={"grouper": "given"}, registry=registry).stories) == 1


@pytest.mark.parametrize(
    ("answer", "problem"), [(lambda count: [0], "wrong length"), (lambda count: [0.5] * count, "not whole")]
)
def test_a_groupers_nonsense_is_reported_under_its_name(answer, problem):
    with pytest.raises(PluginError, match=f"'given'.*{problem}"):
        surebrief.digest(INBOX, use={"grouper": grouper(answer)()})


@pytest.mark.parametrize(
    ("answer", "problem"),
    [
        (np.arange, "reprints"),
        (np.zeros, "told apart"),
        (lambda count, chance=np.random.default_rng(0): chance.integers(9, size=count), "second time"),  # noqa: B008
        (lambda count: [0, 1], "one article"),
    ],
)
def test_the_conformance_check_finds_a_faulty_grouper(answer, problem):
    with pytest.raises(AssertionError, match=problem):
        check_component(grouper(answer))
