import pytest

import surebrief
from surebrief import Document
from surebrief.reading import read
from surebrief_plugins.brief.answer_kinds import is_evasive
from surebrief_plugins.brief.matching import Matches
from surebrief_plugins.brief.relevance import Words
from surebrief_plugins.brief.salience import query_shares

STORY = list(read("examples/story"))
# Each sentence has the same subject, so that only the kind of answer can choose among them.
FERRY = {
    "": "The ferry Tessa sank in a storm and lies on the sea bed.",
    "How many were on the ferry?": "The ferry was carrying 140 travellers across the bay.",
    "How much did the ferry cost?": "The ferry was bought for $12 million by its owner.",
    "When did the ferry leave?": "The ferry departed on Monday with its usual cargo.",
    "How long was the ferry adrift?": "The ferry had no power for nine hours in heavy seas.",
    "Why was the ferry lost?": "The ferry flooded because a cargo door had no lock.",
    "Who commanded the ferry?": "The ferry was in the hands of Captain Ana Roca throughout.",
}


def lines(*arguments, **keywords):
    return surebrief.summarize(*arguments, **keywords).text.splitlines()


@pytest.mark.parametrize("question", list(FERRY)[1:])
def test_the_kind_of_answer_wanted_comes_first(question):
    first = surebrief.summarize(" ".join(FERRY.values()), question).sentences[0]
    assert (first.text, first.is_answer) == (FERRY[question], True)


@pytest.mark.parametrize(
    ("question", "answer"),
    [("Who is to blame?", "responsible"), ("How many people died?", "17"), ("What has the mayor said?", "apologised")],
)
def test_the_example_story_is_answered(question, answer):
    assert answer in lines(STORY, question)[0]


def test_a_pointed_brief_ends_rather_than_pad():
    text = f"{FERRY['']} Shops along the quay stayed open all day. The harbour master resigned on Friday."
    assert lines(text, "Who resigned?") == ["The harbour master resigned on Friday."]


def test_a_sure_answer_leaves_no_room_for_second_guesses():
    assert not any("marched" in line for line in lines(STORY, "How many people died?"))


def test_a_broad_request_gets_a_broad_brief():
    summary = surebrief.summarize(STORY, "Describe the efforts to help the people of Port Calder.")
    assert len(summary.sentences) > 3
    assert not any(each.is_answer for each in summary.sentences)


def test_an_answer_brings_the_sentence_that_it_leans_on():
    text = "Harbour master Tom Webb gave evidence to the inquiry on Friday. He admitted ignoring the storm warning. Shops stayed open."
    assert lines(text, "Who ignored the storm warning?") == [
        "He admitted ignoring the storm warning.",
        "Harbour master Tom Webb gave evidence to the inquiry on Friday.",
    ]


def test_not_knowing_is_no_answer():
    given = [
        "It is not yet clear why the levee failed.",
        "Burrowing animals caused the levee to give way, engineers found.",
    ]
    assert lines(given, "Why did the levee fail?")[0] == given[1]


def test_the_fuller_of_two_answers_is_given_alone():
    given = [
        "Mayor Ana Roca has closed the harbour bridge.",
        "Mayor Ana Roca has closed the harbour bridge to lorries and buses until engineers finish their survey.",
    ]
    assert lines(given, "Who closed the harbour bridge?") == given[1:]


def test_headlines_are_searched():
    given = [
        Document("Managers at the Leeds site met staff on Monday. About 300 jobs will go.", title="Acme to shut plant"),
        Document("Managers at the York site met staff on Friday. About 80 jobs will go.", title="Globex to shut plant"),
    ]
    assert lines(given, "How many jobs will go at Globex?")[0] == "About 80 jobs will go."


@pytest.mark.parametrize("recipe", ["brief", "ctsum", "whusum"])
def test_a_question_on_something_else_is_unanswered(recipe):
    summary = surebrief.summarize(STORY, "Did Tesla sell batteries?", recipe=recipe)
    assert (summary.unanswered, summary.nothing_new, summary.sentences) == (True, False, ())
    assert '"Tesla"' in summary.notes[0]


def test_one_keyword_in_another_sense_is_no_match():
    summary = surebrief.summarize("Tom Webb was recalled as a kind father. He ran a bakery.", "Tesla recall")
    assert summary.unanswered
    assert "deep" in summary.notes[0]


@pytest.mark.parametrize("query", ["What happened?", "Summarize the latest developments"])
def test_a_question_on_nothing_in_particular_gets_the_story(query):
    assert surebrief.summarize(STORY, query).sentences


@pytest.mark.parametrize(
    ("query", "language", "wanted", "other"),
    [
        ("WHO", "en", "The WHO declared an emergency on Monday.", "A man who fell ill went home on Friday."),
        ("US", "en", "The US sent ships to the gulf on Monday.", "The storm gave us a long night at sea."),
        ("May", "en", "Theresa May resigned from her post on Monday.", "Rain will fall on the hills tonight."),
        ("empleo", "es", "El empleo creció en marzo en la región.", "La lluvia cayó en la costa durante la noche."),
        ("état", "fr", "L'état a fermé le pont lundi matin.", "La pluie est tombée sur la côte cette nuit."),
        ("война", "ru", "Война закончилась в понедельник утром.", "Дождь шёл на побережье всю ночь."),
    ],
)
def test_no_stop_list_swallows_a_query(query, language, wanted, other):
    assert lines([other, wanted], query, sentences=1, language=language) == [wanted]


def test_a_known_answer_is_nothing_new():
    toll = "The flood killed 17 people in Port Calder."
    summary = surebrief.summarize(f"{toll} Shops along the quay have opened again.", "How many died?", history=toll)
    assert (summary.nothing_new, summary.unanswered) == (True, False)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Did the mayor quit?", "The mayor resigned after a long meeting."),
        ("Where was the epicentre?", "The epicenter lay under the bay."),
        ("Did the mayor go to jail?", "The mayor was arrested after a long meeting."),
        ("Was the harbour bridge hit?", "Lightning hit a mast on the harbour bridge."),
    ],
    ids=["synonym", "spelling", "related word", "words in a row"],
)
def test_words_match_loosely(question, answer):
    others = "The mayor opened a library. Lightning hit a bridge near the harbour."
    assert lines(f"{others} {answer}", question)[0] == answer


def test_cost_asks_for_a_sum():
    given = ["The flood cost 17 lives in the valley.", "The flood did $40 million of harm in the valley."]
    assert lines(given, "How much did the flood cost?")[0] == given[1]


def test_the_answer_is_the_latest_word():
    texts = [
        "The flood killed 12 people in Port Calder, police said.",
        "The death toll in Port Calder has risen to 17.",
    ]
    given = [Document(text, date=f"2025-03-1{day}") for day, text in enumerate(texts)]
    assert lines(given, "How many people were killed by the flood?", words=10) == texts[1:]


def test_the_sentence_before_is_context():
    given = ["Acme has a plant in Leeds. About 300 jobs will go. Globex has a plant in York. About 80 jobs will go."]
    assert lines(given, "How many jobs will go at Globex?")[0] == "About 80 jobs will go."


def test_a_watch_on_a_name_keeps_to_the_articles_that_have_it():
    given = [
        "Tesla issued a recall of 9,000 cars on Monday. Owners will get letters from dealers next week.",
        "A bakery announced a recall of its seeded bread on Monday.",
    ]
    assert "bakery" not in surebrief.summarize(given, "Tesla recall").text


def test_deep_is_suggested_when_half_of_the_words_are_missing():
    summary = surebrief.summarize(FERRY[""], "Was the ferry seaworthy?")
    assert summary.sentences
    assert summary.notes[0].startswith('Not found: "seaworthy". The recipe "deep"')


def test_a_denial_answers_a_question_of_yes_or_no():
    summary = surebrief.summarize(read("examples/story/first"), "Did the dam cause the flood?")
    assert "Harrow Dam denied" in summary.text


def test_an_older_figure_does_not_follow_the_answer():
    old, new = "At least two barrels have been recovered so far.", "Sixteen barrels have been recovered from the sea."
    articles = [
        {"date": "2025-03-10", "text": f"A barge sank off Tarn on Monday with its cargo of paint. {old}"},
        {"date": "2025-03-11", "text": f"Divers returned to the wreck off Tarn on Tuesday. {new}"},
    ]
    summary = surebrief.summarize(articles, "How many barrels have been recovered?")
    assert summary.text == new


@pytest.mark.parametrize(
    ("before", "answer"),
    [
        ("The river burst its banks in March.", "Sixteen homes in Tarn were flooded."),
        ("The river burst its banks.", "In Tarn, the number of flooded homes reached 16 Tuesday."),
        ("The river burst its banks.", "In all, 1500 homes in Tarn were flooded."),
    ],
)
def test_a_count_is_not_taken_for_a_date(before, answer):
    dated = ["Tarn homes were flooded on 12 March.", "Tarn homes were flooded in 1998."]
    summary = surebrief.summarize([*dated, f"{before} {answer}"], "How many homes were flooded?")
    assert summary.sentences[0].text == answer


LOOTING = "The flood killed nine people in Port Calder, and police had no reports of looting."
TOLL = "The death toll from the flood in Port Calder rose to 17."


def dated(*texts):
    return [Document(text, date=f"2025-03-1{day}") for day, text in enumerate(texts)]


def test_an_answer_with_an_old_figure_beside_it_is_kept_and_the_new_figure_follows():
    assert lines(dated(LOOTING, TOLL), "Was there any looting?") == [LOOTING, TOLL]


def test_an_old_figure_is_not_given_without_room_for_the_new():
    other = "Shopkeepers fear that there could be looting."
    assert lines(dated(LOOTING, TOLL, other), "Was there any looting?", words=16) == [other]


def test_a_sentence_with_none_of_the_words_has_no_point_to_lose():
    corpus = surebrief.build_corpus(dated(LOOTING, TOLL, "Rain fell."), (), "Was there any looting?")
    assert Matches.of(corpus).has_its_point(2, 1)
    assert not Matches.of(corpus).has_its_point(0, 1)


def test_one_new_figure_is_enough():
    assert len(lines(STORY, "Was there any looting?")) == 2


@pytest.mark.parametrize("question", ["Did anyone die?", "How many died amid the looting?"])
def test_an_old_figure_that_is_asked_about_gives_way(question):
    assert lines(dated(LOOTING, TOLL), question) == [TOLL]


def test_an_answer_that_was_taken_back_gives_way():
    old = "The senate approved the harbour bill on Monday despite a filibuster."
    new = "The senate reversed its approval of the harbour bill on Tuesday."
    assert lines(dated(old, new), "Was there a filibuster?")[0] == new


def test_a_sentence_that_only_announces_the_answer_is_none():
    given = ["The plan has three parts:", "So what is in the plan?", "The plan is to dredge the harbour."]
    assert is_evasive(surebrief.sentence_corpus(given, "en"), 0).tolist() == [True, True, False]


def test_a_word_of_instruction_is_no_part_of_the_subject():
    given = ["Witnesses described a red sky over the hills.", "Crews rescued 40 people from their roofs."]
    corpus = surebrief.build_corpus(surebrief.as_documents(given), (), "Describe the rescue")
    assert Words().select(corpus).scores[0] == query_shares(corpus)[0] == 0
    assert lines(given, "described", sentences=1) == given[:1]
    assert "dam" not in surebrief.summarize(STORY, "Describe the rescue", words=100).text


def test_the_last_days_lead_is_not_forced_into_a_brief_on_something_else():
    given = dated(
        "Otters swam up a river near Tarn last spring. Two otters raised their cubs under an old stone bridge. "
        "Otters ate. Otters slept.",
        "Ministers in Calder accused unions on Tuesday of wrecking a budget. Rain fell.",
        "On Tuesday, unions stood accused by Calder ministers of wrecking a budget. Wind blew.",
    )
    assert "budget" not in surebrief.summarize(given, "Describe the otters", sentences=2).text


def test_a_question_mark_alone_gets_the_story():
    assert surebrief.summarize(STORY, "?").sentences
