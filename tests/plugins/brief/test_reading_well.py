import dataclasses
import random

import numpy as np
import pytest

import surebrief
from surebrief import Budget, Document
from surebrief.claims import echo
from surebrief.corpus.teasers import with_headline
from surebrief.english import is_statement, needs_of
from surebrief.reading import read
from surebrief_plugins.brief.developments import find_developments
from surebrief_plugins.brief.draft import Draft, Fit
from surebrief_plugins.brief.salience import find_leads

LEAD = "A ferry carrying 140 passengers sank off Port Calder on Monday after a fire in its engine room."
BACKGROUND = [
    "Coast guard boats rescued passengers from the water near Port Calder until dawn on Tuesday.",
    "Investigators in Port Calder began questioning the crew of the sunken ferry on Tuesday.",
]


def lines(*arguments, **keywords):
    return surebrief.summarize(*arguments, **keywords).text.splitlines()


@pytest.mark.parametrize(
    "sentence",
    [
        "Passengers on the ferry off Port Calder saw the fire in the engine room, he said.",
        "The call was issued after the ferry sank off Port Calder with 140 passengers.",
        "Webb said the ferry sank off Port Calder after a fire in the engine room.",
        "Police said the powder was on the ferry off Port Calder when the engine room fire began.",
        "Last night's report blamed the ferry fire off Port Calder on an engine room leak.",
        "However, the ferry had sunk off Port Calder with 140 passengers on board.",
        "We saw the ferry sink off Port Calder after a fire in its engine room.",
        'The ferry sank off Port Calder after a fire in its engine room."',
        "Passengers of the ferry on the quay at Port Calder after the engine room fire.",
        "Critics said this failure sank the ferry off Port Calder after the engine room fire.",
        "Ferry sinks off Port Calder: Passengers flee fire in the engine room, police say.",
        "TOM WEBB, HARBOUR MASTER (through translator): The ferry sank off Port Calder after an engine room fire.",
        "Less than two hours later, the ferry had sunk off Port Calder with passengers in the engine room.",
        "A local paper first reported the fire in the engine room of the ferry off Port Calder.",
        "Police declined to comment on a ferry fire in an engine room with passengers off Port Calder.",
        "Police will hold a press conference on a ferry fire in an engine room off Port Calder.",
        "Anyone with information on a ferry fire in an engine room off Port Calder should tell police.",
        "Passengers who saw a ferry fire in an engine room off Port Calder can call 555-010-0199.",
        "A ferry fire in an engine room off Port Calder shocked many of us and its passengers.",
        "Passengers on a ferry off Port Calder fought a fire in its engine room with a.",
        "Port Calder police say he set a fire in an engine room of a ferry with passengers.",
        "All four were passengers on a ferry off Port Calder during a fire in an engine room.",
        "On that day, a fire in an engine room sank a ferry off Port Calder with its passengers.",
        "Owners made that decision after a fire in an engine room sank a ferry with passengers off Port Calder.",
        "A fire in an engine room sank a ferry with passengers off Port Calder, the firm said.",
        "Tarn Harbour, Norland (Coast Sports Desk) - A fire in an engine room sank a ferry with passengers.",
        "Page last updated at 16:51 GMT Fire sank a ferry with passengers in an engine room off Port Calder.",
        "Passengers of a ferry are waiting in Port Calder Divers have reached an engine room gutted by fire.",
        "Coast guards have identified them as passengers of a ferry with a fire in an engine room.",
        "In Tarn he set a fire in an engine room of a ferry with passengers.",
        "Tom Webb reports from Port Calder on a fire in an engine room of a ferry with passengers.",
        "Update, 9:45 a.m. Sunday: A fire in an engine room sank a ferry off Port Calder with passengers.",
        "One holds that a fire in the engine room sank the ferry off Port Calder with its passengers.",
    ],
)
def test_a_sentence_that_cannot_stand_alone_is_passed_over(sentence):
    aside = "Tom Webb runs a bakery uphill. Officials said bread prices were stable all winter long there."
    given = [f"{aside} {sentence}", *BACKGROUND, "A fire sank a ferry off Port Calder on Monday, police said."]
    assert sentence not in lines(given, "ferry fire engine room passengers", words=32)
    assert sentence in lines(given, sentences=20)


def test_a_surname_may_follow_the_full_name():
    text = (
        "Harbour master Tom Webb closed the port of Calder on Monday after a ferry sank. "
        "Shops along the quay stayed open for most of that grey and windy afternoon. "
        "Webb reopened the port of Calder on Friday when divers had raised the ferry."
    )
    assert [line.split()[0] for line in lines(text, "port ferry", words=30)] == ["Harbour", "Webb"]


@pytest.mark.parametrize(
    ("stale", "latest"),
    [
        ("At least 12 people died when the ferry sank off Port Calder, police said.", "The death toll from the Port Calder ferry disaster rose to 17 on Wednesday."),
        ("The sinking of the ferry off Port Calder killed 40 people, police said.", "Police revised the death toll from the Port Calder ferry down to 17."),
        ("The death toll from the ferry disaster off Port Calder rose to 17.", "Thirty-one people died in the ferry disaster off Port Calder, officials said."),
        ("The sinking of the ferry off Port Calder killed one person, police said.", "The sinking of the ferry off Port Calder killed three people, police said."),
        ("The sinking of the ferry off Port Calder killed 12 people, police said.", "The death toll from the ferry off Port Calder rose to 2000 on Wednesday."),
        ("A magnitude 6.1 earthquake had struck the coast off Port Calder that morning.", "The earthquake that struck the coast off Port Calder was upgraded to magnitude 6.4."),
        ("Salvaging the ferry off Port Calder will cost $12 million, its owner said.", "Salvaging the ferry off Port Calder will now cost $17 million, its owner said."),
        ("Oil from the ferry has fouled twelve beaches around Port Calder so far.", "Oil from the ferry has fouled 17 beaches around Port Calder, officials said."),
    ],
)  # fmt: skip
@pytest.mark.parametrize("words", [45, 150])
def test_only_the_latest_figure_is_given(stale, latest, words):
    early = [f"{LEAD} {stale}", f"{stale} {BACKGROUND[0]}", f"{BACKGROUND[1]} {stale}"]
    given = [{"text": latest, "date": "2024-03-06"}, *({"text": text, "date": "2024-03-04"} for text in early)]
    chosen = lines(given, words=words)
    assert latest in chosen
    assert stale not in chosen


def dated(*texts):
    return [{"text": text, "date": f"2024-03-0{day}"} for day, text in enumerate(texts, 1)]


@pytest.mark.parametrize(
    "texts",
    [
        ["A bomb killed 12 people at a market in Tarn on Monday.", "A bomb killed 30 people at a market in Calder on Friday."],
        ["The death toll from the earthquake in Peru rose to 120 on Monday.", "Three Americans were among those killed in the earthquake in Peru, the State Department said."],
        ["An earthquake in Peru killed 120 people on Monday, officials said.", "Officials said the earthquake in Peru killed 14 children at one school."],
        ["A bus crash in Leeds killed 12 people on Monday, police said.", "A bus crash in Leeds in 1998 killed 40 people, police said."],
        ["A bus crash in Leeds killed 12 people, police said.", "A house fire in Leeds killed 20 people, police said."],
        ["Acme said its profit rose 5% in the first quarter.", "Acme said its sales rose 12% in the first quarter."],
    ],
)  # fmt: skip
def test_figures_that_count_different_things_both_stand(texts):
    assert lines(dated(*texts)) == texts


@pytest.mark.parametrize(
    "text", ["能登の地震で{}人が死亡した。", "Bei dem Hochwasser in Bayern sind {} Menschen gestorben."]
)
def test_the_latest_figure_is_given_in_other_languages(text):
    assert lines(dated(text.format(12), text.format(17))) == [text.format(17)]


def test_a_late_reprint_does_not_revive_an_old_figure():
    early = f"A ferry capsized off Tessa on Monday, killing at least 12 people, the coast guard said. {BACKGROUND[0]}"
    chosen = " ".join(lines(dated(early, "The death toll from the Tessa ferry rose to 17 on Tuesday.", early)))
    assert "17" in chosen
    assert "12" not in chosen


def test_an_updated_story_is_read_from_its_latest_version():
    text = "A fire at a Leeds hotel on Monday killed {} people, the fire service said.\nThe blaze began in the kitchen shortly after midnight."
    assert lines(dated(text.format(12), text.format(17))) == text.format(17).splitlines()


def test_the_middle_of_a_quotation_is_not_passed_off_as_fact():
    claim = "Engineers lied to the council about the ferry off Port Calder for ten years."
    assert claim not in lines(
        f'{LEAD}\n\n"I did nothing wrong. {claim} I will clear my name," Lee said.\n\n{BACKGROUND[0]}', words=36
    )


def reprint(document, number):
    """With a few words changed but no fact, and a line of its own, as papers run wire stories."""
    words = document.text.split(" ")
    for at in random.Random(number).sample(range(len(words)), len(words) // 40):
        if words[at].isalpha() and words[at].islower() and words[at] not in ("no", "not"):
            words[at] = "indeed"
    text = " ".join(words) + f"\n\nThe Daily Number {number} serves its readers every morning."
    return dataclasses.replace(document, id=f"copy-{number}", text=text)


@pytest.mark.parametrize("copied", range(0, 12, 2))
def test_five_copies_barely_change_the_brief(copied):
    story = list(read(["examples/story"]))
    copies = [reprint(story[copied], number) for number in range(5)]
    before, after = set(lines(story)), set(lines(story + copies))
    assert len(before - after) <= 1


def test_an_updated_copy_still_brings_its_new_figure():
    text = " ".join([LEAD, *BACKGROUND, "Police said {} passengers of the ferry died in the water off Port Calder."])
    chosen = " ".join(lines([{"text": text.format(n), "date": f"2024-03-{n}"} for n in (12, 17)]))
    assert "17 passengers" in chosen
    assert "12 passengers" not in chosen


def test_certain_wording_wins_unless_certainty_is_switched_off():
    doubtful = "Rumours suggest a fire might possibly have sunk the ferry off Port Calder."
    given = [doubtful, "A fire in a galley sank the ferry off Port Calder, a court ruled.", *BACKGROUND]

    def scores(weight):
        summary = surebrief.summarize(given, sentences=4, options={"pagerank": {"certainty_weight": weight}})
        return summary.sentences[0].score / summary.sentences[1].score

    assert scores(1) < scores(0)
    assert doubtful not in lines(given, sentences=1)


def test_sentences_that_differ_only_in_a_label_all_count():
    texts = [f"Ward {number} closed its schools on Monday after the flood." for number in range(1, 5)]
    assert lines(texts) == texts


def test_an_article_that_starts_with_a_teaser_opens_with_a_sentence_that_stands_alone():
    teaser = "She had crossed the bay a thousand times before. But her luck ran out on Monday. It was dark by then."
    assert lines(f"{teaser} {LEAD}", words=20) == [LEAD]


def test_one_fact_is_told_once_however_much_each_telling_adds():
    tellings = [
        "Police arrested the captain of the ferry Tessa on Tuesday at his cottage in the northern hills.",
        "The captain of the ferry Tessa was arrested on Tuesday following lengthy interviews with surviving engineers.",
    ]
    given = [f"{LEAD} {tellings[0]}", f"{BACKGROUND[0]} {tellings[1]}"]
    assert len(set(tellings) & set(lines(given, words=80))) == 1


def test_a_later_event_is_no_retelling_for_sharing_the_background():
    leads = [
        "Ana Roca of Norland has won stage 13 of the Calder Tour cycle race.",
        "Ana Roca of Norland failed a blood test for banned hormones at the Calder Tour, and her sponsor has quit.",
    ]
    given = [
        {"text": f"{lead} Rain fell.", "date": date}
        for lead, date in zip(leads, ["2024-07-01", "2024-07-05"], strict=True)
    ]
    assert set(leads) <= set(lines(given, words=80))


def test_the_event_is_still_told_when_its_lead_has_an_old_toll():
    chosen = lines(read("examples/story/first"), words=75)
    assert "levee collapsed" in chosen[0]
    assert "rose to nine" in chosen[1]


@pytest.mark.parametrize("when", ["on Friday night", "early Saturday"])
def test_an_update_has_the_days_development_that_one_article_leads_with(when):
    background = (
        "Crowds in Tarn have demanded for weeks that President Ana Roca step down over food prices and corruption."
    )
    development = f"President Ana Roca dismissed her cabinet {when}."
    earlier = {"text": "President Ana Roca of Norland faced protests in Tarn on Monday.", "date": "2024-03-04"}
    texts = [f"{background} Shops in the {side} of Tarn were shut." for side in ("north", "south", "west")]
    given = [{"text": text, "date": "2024-03-08"} for text in (*texts, f"{development} She gave no reason.")]
    assert lines(given, history=[earlier], words=20) == [development]


def test_a_line_that_many_pages_carry_beside_their_story_is_no_news():
    sidebar = "Singer Lola Marsh married her drummer in a secret island ceremony last week."
    given = [f"{text} {sidebar}" for text in (LEAD, *BACKGROUND)]
    assert sidebar not in lines(given, sentences=4)


def test_a_headline_is_quoted_only_when_its_teaser_cannot_stand_alone():
    title = "Tom Webb admits defrauding a children's charity"
    teaser = surebrief.Document("The former presenter pleaded guilty on Monday to six counts.", title=title)
    summary = surebrief.summarize(teaser)
    assert summary.text.splitlines() == [title, teaser.text]
    assert all(each.text == summary.documents[0].text[each.start : each.end] for each in summary.sentences)
    assert lines(surebrief.Document(LEAD, title=title)) == [LEAD]


@pytest.mark.parametrize("verb", ["is", "would be"])
def test_a_mere_remark_is_passed_over(verb):
    remark = f"Questioning a crew in Port Calder {verb} a nightmare for coast guard boats."
    given = [
        f"{LEAD} It was dark. {remark}",
        *BACKGROUND,
        "Bakers sold bread at the usual prices all through the winter.",
    ]
    assert remark not in lines(given, sentences=4)


def test_a_brief_ends_rather_than_add_filler():
    filler = "Bakers sold bread at the usual prices all through the winter."
    given = [f"{LEAD} {filler} {BACKGROUND[0]}", f"{BACKGROUND[1]} {LEAD} {BACKGROUND[0]}"]
    assert filler not in lines(given, words=47)
    assert filler in lines(given, words=47, options={"coverage": {"worth_adding": 0}})


@pytest.mark.parametrize("question", [None, "What did the senate decide on the harbour bill?"])
def test_both_sides_of_a_dispute_are_given_when_there_is_room(question):
    sides = [f"The senate {verb} the harbour bill on Monday after a long debate." for verb in ("approved", "rejected")]
    assert sorted(lines([f"{side} {LEAD}" for side in sides], question, words=25)) == sides


def test_of_two_developments_the_decisive_act_of_a_known_actor_is_taken():
    earlier = {"text": "President Ana Roca of Norland faced protests in Tarn on Monday.", "date": "2024-03-04"}
    act = "President Ana Roca dismissed the cabinet on Friday after protests in Tarn."
    given = [
        {"text": f"{text} Rain fell.", "date": "2024-03-08"}
        for text in ("Crowds sang in the squares of Tarn on Friday during protests.", act)
    ]
    assert lines(given, history=[earlier], words=14) == [act]


def ferry_articles(date=None):
    leads = [
        "A ferry sank off Port Calder on Monday.",
        "Rescuers searched the sea after a ferry sank near Port Calder.",
        "Port Calder mourned the passengers of a ferry that sank in its bay.",
        "Divers reached a ferry that sank outside Port Calder harbour.",
        "Insurers will pay for a ferry that sank close to Port Calder.",
    ]
    return [{"text": f"{lead} Rain fell.", "date": date} for lead in leads]


@pytest.mark.parametrize(
    "other",
    [
        "A jury convicted television presenter Tom Webb of defrauding a charity on Friday.",
        "Rescuers searched the sea on Friday for a swimmer from Norwick.",
    ],
    ids=["no word in common with the history", "words in common"],
)
def test_an_article_on_another_subject_does_not_make_the_update(other):
    news = "Police questioned the captain of the Port Calder ferry over missing lifeboats."
    given = [{"text": f"{text} Wind blew.", "date": "2024-03-08"} for text in (other, news)]
    assert lines(given, history=ferry_articles("2024-03-04"), words=15) == [news]


def test_the_act_that_a_story_is_about_is_told_once():
    retelling = "The ferry sank beneath grey waves."

    def echoes(articles):
        corpus = surebrief.build_corpus(surebrief.as_documents([*articles, retelling]))
        return corpus.relations.echoes(corpus.size - 1, {2})

    assert echoes(ferry_articles())
    assert not echoes(ferry_articles()[:2])


def test_the_storys_act_is_told_again_with_a_toll_or_on_another_day():
    retellings = ["The ferry sank beneath grey waves.", "The ferry sank beneath grey waves, killing 12 people."]
    corpus = surebrief.build_corpus(surebrief.as_documents([*ferry_articles(), *retellings]))
    told, bare, with_toll = map(corpus.readings.claim, (2, corpus.size - 2, corpus.size - 1))
    subject = corpus.relations.subject.senses
    assert echo(bare, told, True, subject)
    assert not echo(bare, told, False, subject)
    assert not echo(with_toll, told, True, subject)


def test_an_article_on_another_subject_may_have_what_the_query_asks_for():
    asked = "Tarn council paid for new lifeboats out of its harbour fund."
    aside = "Crews near the sunken ferry off Port Calder asked for lifeboats."
    given = [*ferry_articles(), {"text": f"{asked} Wind blew."}, {"text": f"{aside} Wind blew."}]
    assert lines(given, "Describe the lifeboats and the fund", words=12) == [asked]


def test_a_sentence_may_end_in_a_capital_a():
    corpus = surebrief.sentence_corpus(["The ferry's owner fell back on Plan A."], "en")
    assert is_statement(corpus.passage(0, True), in_news=True)


@pytest.mark.parametrize(
    "sentence",
    [
        "Ana Roca told police she saw smoke on a ferry.",
        "Ana Roca's friends said she saw smoke on a ferry.",
        "Police said a teen hurt her arm on a ferry.",
        "Police compared Roca's story with that of Webb.",
        "Police said that officials had boarded a ferry.",
        "Divers have said Port Calder is safe for ferries.",
        "Police believe it is likely Ana Roca was on a ferry.",
        "A ferry was lost off Port Calder and divers are searching for it.",
        "A ferry has been lost in the worst storm anyone has seen.",
        "Port Calder is likely to have a new ferry, and Tarn was told so.",
        "Norland Pilots – Europe's oldest guild – sent divers to a ferry.",
        "Three people died, one of them a child.",
        "Tom Webb said police arrested him on Monday.",
        "Ana Roca and her crew fought a long fire in an engine room, but lost a ferry in that blaze.",
        "A ferry was lost off Tarn, Port Calder is in mourning.",
        "Divers found two sailors in a cabin and brought them ashore.",
        "A court heard the miners ' claims on Monday.",
    ],
)
def test_a_sentence_that_only_resembles_a_faulty_one_stands(sentence):
    passage = surebrief.sentence_corpus([sentence], "en").passage(0, False)
    assert is_statement(passage, in_news=True)
    assert not needs_of(passage).previous


def test_a_ticker_that_opens_long_pages_is_no_news():
    ticker = "Singer Lola Marsh married her drummer in a secret island ceremony last week."

    def is_stray(length):
        pages = [
            " ".join([ticker, *(f"{who} searched bay {number} {how}." for number in range(length))])
            for who, how in (("Divers", "with lamps"), ("Pilots", "from helicopters"))
        ]
        return surebrief.build_corpus(surebrief.as_documents(pages)).is_stray[0]

    assert is_stray(12)
    assert not is_stray(6)  # a short text need not come back to its lead


def test_a_lead_that_other_pages_carry_is_still_news():
    details = "Fire in the ferry's engine room trapped passengers. " + "Divers went down again. " * 12
    others = [
        f"{who} sold goods at {what}. " + f"Their {what} was busy until {who} went home. " * 9 + LEAD
        for who, what in (("Bakers", "market"), ("Farmers", "fair"), ("Potters", "stall"), ("Tailors", "shop"))
    ]
    assert not surebrief.build_corpus(surebrief.as_documents([f"{LEAD} {details}", *others])).is_stray[0]


@pytest.mark.parametrize(
    "reaction",
    ["As protests against Roca spread, students sang on Friday.", "Loyal Roca supporters sang on Friday."],
    ids=["an act in the background", "a known name that only describes the actor"],
)
def test_the_days_development_is_what_a_known_actor_does(reaction):
    earlier = Document("President Ana Roca of Norland faced crowds in Tarn on Monday.", date="2024-03-04")
    given = [Document(text, date="2024-03-08") for text in (reaction, "A tired Roca went on television on Friday.")]
    corpus = surebrief.build_corpus(given, [earlier])
    assert find_developments(corpus, np.ones(2, bool), np.zeros(2, int), np.array([1.5, 1])) == [1, 0]


def test_as_many_as_opens_no_background():
    corpus = surebrief.sentence_corpus(["As many as 40 people died, police said."], "en")
    assert not corpus.readings.claim(0).clauses[0].is_background


def test_a_manual_may_join_two_statements_loosely():
    passage = surebrief.sentence_corpus(["The valve is marked Open the filter is dry."], "en").passage(0, False)
    assert is_statement(passage, in_news=False)


def test_a_caption_without_a_full_stop_is_no_lead():
    caption = (
        "A rescue boat and its crew of volunteers lying at anchor in the bay off Port Calder soon after dawn on Tuesday"
    )
    corpus = surebrief.build_corpus(surebrief.as_documents([f"{caption}\n\n{LEAD}", caption, BACKGROUND[0]]))
    assert find_leads(corpus).tolist() == [False, True, True, True]


def test_a_headline_that_is_quoted_stays_the_lead_as_does_a_line_among_others_without_stops():
    teaser = with_headline(Document("The former presenter pleaded guilty.", title="Tom Webb admits charity fraud"))
    corpus = surebrief.build_corpus([teaser, Document("Ferry sank off Tarn\n\nDivers went down")])
    assert find_leads(corpus).tolist() == [True, False, True, False]


CLOSING = "Norland Lines took a decision to close its loss-making Tarn ferry route and sell both ships, unions claim."
POLL = "Voters in a weekend poll blamed a decision by ministers for higher taxes, longer queues and close margins."


@pytest.mark.parametrize(
    ("other", "chosen", "query", "fit"),
    [
        ("Norland Lines announced a decision on its Tarn ferry.", 0, None, Fit.GOOD),
        (POLL, 1, None, Fit.GOOD),
        (POLL, 0, "decision", Fit.GOOD),
        (POLL, 0, None, Fit.LEANING),
    ],
    ids=["an article like its own", "its own article", "the query", "an article on another matter"],
)
def test_a_thing_is_introduced_only_by(other, chosen, query, fit):
    text = f"{CLOSING} Rain fell. The decision will cost 40 sailors their jobs."
    corpus = surebrief.build_corpus(surebrief.as_documents([other, text]), (), query)
    everywhere = np.ones(corpus.size, bool)
    draft = Draft(corpus, everywhere, Budget(100, "words"), find_leads(corpus), everywhere, ~everywhere)
    draft.add(chosen)
    assert draft.fit(3, Fit.TOLD) == fit


def test_an_article_on_another_subject_does_not_fill_a_short_brief():
    other = "A jury convicted television presenter Tom Webb of defrauding a charity on Friday, officials said."
    given = [*ferry_articles(), {"text": " ".join([other, *(f"Juror {number} was tired." for number in range(20))])}]
    assert other not in lines(given, words=100, options={"coverage": {"least_chance": 0.01}})
    assert other in lines(given, words=100, options={"coverage": {"least_chance": 0}})


def test_a_denial_does_not_open_a_first_brief():
    assert "denied" not in lines(read("examples/story"), "Port Calder flood", words=100)[0]


def test_a_denial_may_open_an_update():
    denial = "The ferry's owner denied that its engine room had failed a fire inspection."
    given = [f"{denial} Rain fell.", "Gulls circled over a ferry's wreck for much of a quiet day. Wind blew."]
    assert lines(given, history=LEAD, sentences=1) == [denial]


def test_a_text_with_no_prose_may_still_lean():
    text = "Copyright 2024 the firm said the plan was also the best."
    assert lines(text, sentences=3) == [text]
