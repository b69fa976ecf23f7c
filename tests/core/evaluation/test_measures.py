from dataclasses import astuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from surebrief import InputError
from surebrief.evaluation import Score, rouge
from surebrief.evaluation.measures import History
from surebrief.evaluation.words import first_words, words_of

SUMMARY = "Rescuers moved 1,200 well-known people's boats; the flooding closed two bridges.\nIt rained again on Monday."
REFERENCES = [
    "The floods closed the bridges, and rescuers moved people in boats on Monday.",
    "Two bridges closed. It rained and rained.",
]


@pytest.mark.parametrize(
    ("arguments", "printed_by_rouge_155"),
    [
        ({}, [0.75, 0.39474, 0.51724, 0.33333, 0.16667, 0.22222, 0.36364, 0.16327, 0.22536]),
        ({"stem": False}, [0.7, 0.36842, 0.48276, 0.22222, 0.11111, 0.14815, 0.31818, 0.14286, 0.19719]),
        ({"words": 9}, [0.4375, 0.29167, 0.35, 0.21429, 0.13636, 0.16667, 0.14062, 0.08036, 0.10227]),
    ],
)
def test_agrees_with_the_perl_script(arguments, printed_by_rouge_155):
    scores = rouge(SUMMARY, REFERENCES, **arguments)
    assert [value for each in scores.values() for value in astuple(each)] == pytest.approx(
        printed_by_rouge_155, abs=2e-5
    )


@pytest.mark.parametrize(
    ("language", "text", "reference", "recall"),
    [
        ("el", "Η ΓΈΦΥΡΑ έκλεισε", "η γέφυρα άνοιξε πάλι", 2 / 4),
        ("ru", "Мосты закрыты", "мост открыт", 1 / 2),
        ("hi", "पुल बंद है।", "पिल बंद है", 2 / 3),  # a vowel sign is part of its word
        ("he", "הַגֶּשֶׁר נסגר", "הגשר נפתח", 1 / 2),
        ("ar", "أُغلق الجسر", "أغلق الطريق", 1 / 2),
        ("zh", "大桥关闭。", "大桥开放", 2 / 4),
        ("th", "สะพาน", "สะพานปิด", 5 / 8),
        ("fr", "E\u0301te\u0301 chaud", "été froid", 1 / 2),
    ],
)
def test_other_scripts(language, text, reference, recall):
    assert rouge(text, reference, language=language)["rouge-1"].recall == pytest.approx(recall)


@given(st.text(), st.text())
def test_swapping_text_and_reference_swaps_recall_and_precision(first, second):
    for forth, back in zip(rouge(first, second).values(), rouge(second, first).values(), strict=True):
        assert 0 <= forth.recall == back.precision <= 1


@given(st.text(st.characters(max_codepoint=127)))
def test_ascii_words_do_not_depend_on_the_rest_of_the_text(text):
    assert words_of(f"{text} é", "en", True) == [*words_of(text, "en", True), "é"]


def test_a_limit_counts_two_ideographs_as_a_word():
    assert first_words("大桥今天关闭了。 河水上涨", 2) == "大桥今天"
    assert first_words("大桥今天关闭了。 河水上涨", 5) == "大桥今天关闭了。 河水"


def test_an_empty_summary_scores_nothing():
    assert set(rouge("", REFERENCES).values()) == {Score(0, 0, 0)}


@pytest.mark.parametrize("arguments", [{"references": []}, {"references": "Rain.", "words": 0}])
def test_senseless_arguments_are_refused(arguments):
    with pytest.raises(InputError):
        rouge(SUMMARY, **arguments)


def test_repetition_is_the_share_of_known_word_pairs():
    history = History(["The bridge closed on Monday."], "en", True)
    assert history.repetition(["The bridges closed today.", "Rain fell."]) == 2 / 4
