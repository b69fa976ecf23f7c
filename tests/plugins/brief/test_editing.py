import numpy as np
import pytest

import surebrief
from surebrief import Budget
from surebrief.reading import read
from surebrief_plugins.brief.draft import Draft
from surebrief_plugins.brief.editing import Editor
from surebrief_plugins.brief.newsworthiness import newsworthiness
from surebrief_plugins.brief.salience import find_leads, places

STORY = list(read("examples/story"))
UNEDITED = {"coverage": {"least_chance": 0}}


def editor_of(articles=STORY, limit=100, unit="words", chance=0.5, told=0.7, history=()):
    """Its draft has the first lead, and `told` of its room is used."""
    corpus = surebrief.build_corpus(surebrief.as_documents(articles), history)
    everywhere, is_lead = np.ones(corpus.size, bool), find_leads(corpus)
    draft = Draft(corpus, everywhere, Budget(limit, unit), is_lead, everywhere, everywhere)
    editor = Editor(corpus, draft, np.full(corpus.size, chance), 0.55)
    draft.add(int(is_lead.argmax()))
    draft.room = round(limit * (1 - told))
    return editor


def may_keep(*arguments, **keywords):
    return editor_of(*arguments, **keywords).may_keep(np.array([0]))[0]


def test_the_bar_rises_until_a_brief_is_nearly_full():
    assert may_keep(told=0.5)
    assert not may_keep(told=0.7)
    assert may_keep(told=0.95, chance=0.56)


def test_a_longer_brief_has_a_lower_bar_and_a_shorter_no_higher():
    assert may_keep(limit=200, chance=0.14)
    assert not may_keep(limit=200, chance=0.13)
    assert may_keep(limit=50, chance=0.56)


@pytest.mark.parametrize(
    "case",
    [
        {"limit": 10, "unit": "sentences"},
        {"limit": 400},
        {"articles": STORY[:1]},
        {"articles": ["A ferry was lost, police said.", "Divers said that a wreck was found."]},
        {"articles": ["Open the valve slowly. " * 30, "Keep each filter dry and clean. " * 30]},
    ],
    ids=["a count of sentences", "a long brief", "one source", "everything fits", "no news"],
)
def test_other_briefs_are_not_cut(case):
    assert may_keep(chance=0, **case)


def test_a_retelling_in_other_words_is_known_by_its_company():
    links = [f"The levee collapsed when its {part} gave way under the river." for part in ("bank", "wall", "crest")]
    articles = [
        "The levee collapsed, police said. Its bank gave way under the river. Schools were shut for a week.",
        *(f"{link} " + "Rain fell all day long on every hill. " * 4 for link in links),
    ]
    editor = editor_of(articles)
    retelling, news = (editor.signs_of_repeat(row, 0, False)["company"] for row in (1, 2))
    assert retelling > 0.5 > news


def test_a_likely_repeat_is_not_kept_however_much_it_matters():
    editor = editor_of(chance=0.58)
    assert editor.keeps(60, retold=0, is_second_lead=False)
    assert not editor.keeps(60, retold=1, is_second_lead=False)
    assert not editor.keeps(60, retold=0, is_second_lead=True)


def test_an_updates_articles_are_less_likely_to_repeat_each_other():
    assert editor_of(history=STORY[:1], articles=STORY[1:]).signs_of_repeat(5, 0, False)["update"]
    assert not editor_of().signs_of_repeat(5, 0, False)["update"]


def test_a_revision_of_what_the_reader_knows_is_never_cut():
    known = {"text": "The death toll from the Tarn ferry rose to 12.", "date": "2025-03-10"}
    revision = "The death toll from the Tarn ferry rose to 17."
    lead = "Police said on Tuesday that they had arrested the owner of a shipping line at his home in the hills."
    given = [
        {"text": "Officers arrested a shipping line's owner on Tuesday. Wind blew.", "date": "2025-03-11"},
        {"text": f"{lead} {'Rain fell, officials said. ' * 9} {revision}", "date": "2025-03-11"},
    ]
    options = {"coverage": {"least_chance": 0.9, "worth_adding": 0}}
    assert revision in surebrief.summarize(given, history=known, words=32, options=options).text


def test_a_short_brief_ends_sooner_for_it():
    def words(**keywords):
        return sum(len(surebrief.summarize(STORY[:end], words=100, **keywords).text.split()) for end in range(2, 13))

    assert words() < 0.95 * words(options=UNEDITED)


def test_a_lone_source_is_not_judged():
    corpus = surebrief.build_corpus(STORY[:1])
    assert (newsworthiness(corpus, places(find_leads(corpus))) == 1).all()
