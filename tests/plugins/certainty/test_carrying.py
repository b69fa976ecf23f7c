"""A hedge reaches the next sentence only where the text goes on with the same report."""

import pytest

import surebrief

PLAIN = "The river runs north."


def rated(documents):
    return surebrief.explain_certainty(documents, language="en")


def cues(text):
    return [[cue.text for cue in sentence.cues] for sentence in rated(text)]


@pytest.mark.parametrize(("opening", "closing"), ['""', "“”", "''", "‘’"])
def test_a_quotation_lasts_until_it_is_closed(opening, closing):
    text = f"She said: {opening}The dam failed. The town's bridge fell. The road is gone.{closing} {PLAIN}"
    assert cues(text) == [["said"], ["The"], [closing], []]
    assert [3.5 < sentence.certainty < 4.5 for sentence in rated(text)] == [True, True, True, False]


@pytest.mark.parametrize("quotation", ['"It failed. {} It is gone".', '"...and it failed. {} It is gone."'])
def test_a_mark_can_stand_next_to_a_stop(quotation):
    assert cues("She said: " + quotation.format("Ten houses fell."))[1] == ["Ten"]


def test_a_sentence_inherits_nothing_from_itself():
    assert cues("He then fled and is accused of theft.") == [["accused"]]


def test_an_inner_quotation_does_not_end_the_outer():
    assert cues("She said: \"The 'big wall' failed. Ten houses fell. It is gone.\"")[1] == ["Ten"]


def test_a_quotation_goes_on_in_the_next_paragraph():
    text = f'A source said: "The dam failed. Ten houses fell.\n\n"It is gone. So is the mill.\n\n"Go home."\n\n{PLAIN}'
    assert [sentence.certainty < 3.3 for sentence in rated(text)] == [True] * 5 + [False]


@pytest.mark.parametrize("text", ['{} said: "The dam failed. It is gone."', '"The dam failed," {} said. "It is gone."'])
def test_a_quotation_is_as_doubtful_as_its_source(text):
    named, unnamed = (rated(text.format(source))[1] for source in ("Ana Roos", "a source"))
    assert unnamed.certainty < named.certainty - 0.7
    assert named.certainty == rated('"It is gone."')[0].certainty
    assert [cue.text for cue in unnamed.cues] == ['"']


def test_a_quotation_carries_its_source_and_not_its_other_hedges():
    assert rated('She said: "It may rain. The road is gone."')[1].certainty > 3.8


@pytest.mark.parametrize("text", ['"It is gone," she said.', '"It is gone. So is the mill," she said.'])
def test_a_new_speaker_inherits_nothing(text):
    after_a_source = [sentence.certainty for sentence in rated(f"A source said the dam failed. {text}")]
    assert after_a_source[1:] == [sentence.certainty for sentence in rated(text)]


def test_a_speaker_named_at_the_end_is_the_only_cue_there():
    assert cues('"The dam failed. It is gone," she said.') == [['"'], ["said"]]


def test_the_end_of_a_quotation_is_known_on_its_own():
    assert cues('The road may be gone."') == [["may", '"']]
    assert cues('The wall is old", and it leaks.') == [[]]
    assert cues('The film is called "Heat."') == [[]]


@pytest.mark.parametrize(
    "text",
    [
        "The dam may have failed. {}",
        "Sources say the dam failed. {}",
        'She said "the dam failed. {}',
        'She said "the dam failed. {} "It is gone," she said.',
        'She said "the dam failed. {}\n\nThen "Heat" was shown.',
        'She said "the dam failed.\n\n{}\n\n"It is gone," she said.',
        "She said 'the dam failed. {} The workers' union met.",
        'She said "the dam failed. {}\n\nIt rained. "It is gone," she said.',
        "It is old.' {} She said \"go.",
        "It opened in the '90s. {} It is 'old.'",
        'She said "the dam failed. {}' + " It rained." * 10 + ' It is gone."',
    ],
)
def test_a_plain_fact_stays_certain(text):
    [plain] = [sentence for sentence in rated(text.format(PLAIN)) if sentence.text == PLAIN]
    assert (plain.certainty, plain.cues) == (5, ())


@pytest.mark.parametrize(
    "documents",
    [
        ['A source said: "The dam failed.', f'{PLAIN} It is gone."'],
        ["He allegedly took a car.", "He then drove north."],
        ["A source said the dam failed.", '"It is gone."'],
    ],
)
def test_nothing_carries_into_another_document(documents):
    assert rated(documents)[1].certainty == rated(documents[1])[0].certainty


@pytest.mark.parametrize(
    "allegation",
    [
        "He allegedly took a car.",
        "Prosecutors claim that he took a car.",
        "He is accused of taking a car.",
        "He took a car, a source said.",
        "Some say he took a car.",
        "He is believed to have taken a car.",
    ],
)
def test_an_alleged_story_goes_on_until_a_plain_fact(allegation):
    text = f"{allegation} He then drove north. Then he sold it. The scheme lasted a year. {PLAIN} He then left."
    assert cues(text)[1:] == [["then"], ["Then"], ["scheme"], [], []]
    assert rated(text)[1].certainty < 4


@pytest.mark.parametrize(
    "text",
    [
        "He allegedly took a car. He then pleaded guilty.",
        "He allegedly took a car. Officers then closed the road.",
        "He allegedly took a car. He was born in Leeds.",
        "He took a car, police said. He then drove north.",
        "He denied the allegations. He then drove north.",
        "Police met a man who allegedly took a car. They then drove north.",
    ],
)
def test_what_does_not_go_on_with_an_allegation_stays_certain(text):
    assert rated(text)[1].certainty == 5
