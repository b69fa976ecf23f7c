from itertools import pairwise

import pytest

import surebrief


def score(sentence):
    return surebrief.certainty([sentence], language="en")[0]


def cues(sentence):
    [rated] = surebrief.explain_certainty(sentence, language="en")
    return [(cue.text, cue.group) for cue in rated.cues]


# The same word as a plain statement of fact, and as a hedge.
SENSES = [
    ("The plant closed in May.", "The plant may close."),
    ("Theresa May resigned.", "The prime minister may resign."),
    ("May was a dry month.", "Up to 30 may have died."),
    ("It rained in May, however.", "It may, however, rain."),
    ("They could not reach a deal.", "They could reach a deal."),
    ("Neighbours could hear the alarm.", "Neighbours could lose their homes."),
    ("The driver could not be reached.", "The figure could not be verified."),
    ("The mayor appeared in court.", "The mayor appeared to be ill."),
    ("A crack appeared overnight.", "The driver appeared drunk."),
    ("The storm claimed nine lives.", "The army claimed nine rebels surrendered."),
    ("Police held the suspect.", "Police suspect arson."),
    ("The farm was left to her in his will.", "The military will withdraw."),
    ("They are going to the coast.", "They are going to lose."),
    ("Sales fell as expected.", "Sales are expected to fall."),
    ("Doctors ruled out cancer.", "Doctors have not ruled out cancer."),
    ("There is no doubt about the result.", "There is some doubt about the result."),
    ("She denied that the firm might close.", "She did not deny that the firm might close."),
    ("The rumours were false.", "The rumours spread."),
    ("The lake is the source of the river.", "The lake is dry, a source said."),
    ("The bank closed.", "The bank closed?"),
]


@pytest.mark.parametrize("case", [str, str.upper, str.lower, str.title])
@pytest.mark.parametrize(("plain", "hedged"), SENSES)
def test_a_word_counts_only_in_its_uncertain_sense(plain, hedged, case):
    assert score(case(plain)) == 5
    assert score(case(hedged)) < 3.8


def test_what_is_expected_is_surer_than_what_might_be():
    assert score("The dam is expected to open.") > score("The dam might open.") + 0.2


@pytest.mark.parametrize(
    "falling",
    [
        ["The dam failed.", "The dam failed, the mayor said.", "The dam failed, unnamed sources said."],
        ["The dam opened.", "The dam is due to open.", "The dam is expected to open."],
        ["The dam is likely to open.", "The dam might open."],
        ["The dam failed.", "The dam probably failed.", "The dam may have failed.", "Perhaps the dam may have failed."],
        ["Police closed the dam.", "Police closed the dam, which may fail.", "The dam, which police closed, may fail."],
        ["The town floods.", "The town will flood.", "If the dam fails, the town will flood."],
        ["The dam is old.", "The dam is ugly.", "I think the dam is ugly."],
        ["He denied the charge.", "He denied the charge and could face prison."],
        ["They shut the dam, which engineers fear could fail.", "Engineers fear the dam could fail."],
    ],
)
def test_each_sentence_is_less_certain_than_the_one_before(falling):
    scores = [score(sentence) for sentence in falling]
    assert all(higher - lower > 0.3 for higher, lower in pairwise(scores)), scores


def test_a_clause_on_the_subject_does_not_hide_the_main_verb():
    assert score("The man who fled may be armed.") == score("The man may be armed.")
    assert score("Talks after the summit could fail.") == score("Talks could fail.")


def test_cues_are_whole_phrases_with_their_groups():
    assert cues("According to experts, it isn’t yet clear if prices will rise.") == [
        ("According to", "perspective"),
        ("experts", "perspective"),
        ("isn’t yet clear", "explicit"),
        ("if", "explicit"),
        ("will", "future"),
    ]
    assert cues("Unless it rains, is the match (the final)?") == [("Unless", "conditional"), ("?", "question")]
    assert cues("“The road is open.”") == [("“", "perspective")]


def test_a_question_mark_in_an_address_asks_nothing():
    assert score("The list is at example.org/list?page=2 on the site.") == 5


def test_line_breaks_inside_a_sentence_change_nothing():
    sentence = "Theresa May said the toll could not be confirmed, according to sources."
    assert score(sentence.replace(" ", "\n")) == score(sentence) < 2.5


@pytest.mark.parametrize(
    "sentence",
    [
        "The paper reported that a website states that they could face trial.",
        "The Daily Post has reported that a website run by friends of the president states that they could face trial.",
        "Unnamed officials suggested that it may possibly have been an accident.",
    ],
)
def test_stacked_hedges_come_near_the_floor(sentence):
    assert score(sentence) < 1.45


def test_each_further_hedge_lowers_the_score():
    layers = [
        "They could face trial.",
        "A blog says they could face trial.",
        "He said a blog says they could face trial.",
    ]
    assert all(higher - lower > 0.2 for higher, lower in pairwise(map(score, layers)))


@pytest.mark.parametrize("source", ["the mayor said", "according to the mayor", "a source said"])
def test_a_source_at_the_end_covers_the_whole_sentence(source):
    assert score(f"The old dam at the top of the valley failed on Monday, {source}.") == score(f"It is dry, {source}.")
