import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import surebrief
from surebrief.corpus import nearest_rows

KNOWN = "The death toll from the flood rose to 12 on Monday, officials said. The mayor may resign over the levee."


def is_new(sentence, known=KNOWN):
    return not surebrief.summarize(sentence, history=known).nothing_new


@pytest.mark.parametrize(
    "sentence",
    [
        "The death toll from the flood rose to 12 on Monday, officials said.",
        "THE DEATH TOLL from the flood rose to 12 on Monday - officials said!",
        "Officials said on Monday that the death toll from the flood rose to twelve.",
        "The death toll from the flood rose to 12, authorities reported.",
        "The death toll from the flood has risen to 12, officials said on Monday.",
        "The flood's death toll climbed to 12 on Monday, according to officials.",
    ],
)
def test_a_retelling_is_not_new(sentence):
    assert not is_new(sentence)


@pytest.mark.parametrize(
    ("sentence", "known"),
    [
        ("The death toll from the flood rose to 17 on Monday, officials said.", KNOWN),
        ("The mayor resigned over the levee.", KNOWN),
        ("The mayor may not resign over the levee.", KNOWN),
        ("Police released the suspect in Calder on Monday.", "Police arrested the suspect in Calder on Monday."),
        ("The flood left 17 dead and 12 injured.", "The flood left 12 dead and 17 injured."),
        ("The flood killed 17 and injured 12.", "The flood killed 12 and injured 17."),
        ("Roca beat Webb.", "Webb beat Roca."),
        ("Roca beat Webb in the final of the city cup on Sunday.", "Webb beat Roca in the final of the city cup on Sunday."),
        ("The council voted against the plan.", "The council voted for the plan."),
        ("The council voted for the plan.", "The council voted against the plan."),
        ("One person is still missing in Calder.", "Three people are still missing in Calder."),
        ("One resident is still missing in Calder.", "Three residents are still missing in Calder."),
        ("The senate passed the flood bill.", "The senate failed to pass the flood bill."),
        ("The mayor resigned.", "Protesters urged the mayor to resign."),
        ("The union has shut the port of Dover.", "The union is to shut the port of Dover."),
        ("The minister will resign over the flood.", "The minister may resign over the flood."),
        ("The trial will begin in May.", "The trial will begin in March."),
        ("Inflation was -2.5% in March, the bank said.", "Inflation was 2.5% in March, the bank said."),
        ("The bridge cost €5 million.", "The bridge cost $5 million."),
        ("Le bilan des inondations est de dix morts selon la préfecture.", "Le bilan des inondations est de deux morts selon la préfecture."),
        ("市长表示他会因洪水问题辞职。", "市长表示他不会因洪水问题辞职。"),
        ("Rain fell.\n\n- The toll has risen to 17\n- The bridge fell", "Rain fell."),
        ("Rain fell.\n\nThe death toll has risen to 17", "Rain fell."),
        ("Rain fell.\n\nUpdated: The death toll has risen to 17.", "Rain fell."),
        ("The repairs will cost $6 billion.", "The repairs will cost $6 million."),
    ],
)  # fmt: skip
def test_a_change_of_fact_is_new(sentence, known):
    assert surebrief.summarize(sentence, history=known).sentences[0].novelty > 0


def test_nothing_new_says_so():
    summary = surebrief.summarize(KNOWN, history=KNOWN)
    assert (summary.nothing_new, summary.sentences, summary.text) == (True, (), "")
    assert summary.notes[0].startswith("Nothing new")


def test_a_new_heading_over_old_text_is_nothing_new():
    assert not is_new(f"Calder counts its dead\n\n{KNOWN}")


def test_the_filter_none_ignores_history():
    assert surebrief.summarize(KNOWN, history=KNOWN, use={"novelty": "none"}).sentences


lines = st.lists(st.lists(st.sampled_from("red blue green fox dog the".split()), min_size=1).map(" ".join), min_size=1)


@given(lines, lines, st.randoms())
def test_nearest_rows_equal_the_full_comparison(new, old, random):
    corpus = surebrief.build_corpus(surebrief.as_documents(new), surebrief.as_documents(old), language="en")
    among = np.array([random.random() < 0.7 for _ in old])
    cosines = (corpus.matrix.to_scipy() @ corpus.history_matrix.to_scipy().T).toarray() * among
    similarity, _ = nearest_rows(corpus.matrix, corpus.history_matrix, among)
    assert similarity == pytest.approx(cosines.max(axis=1), abs=1e-3)


def test_a_repeat_is_found_deep_in_a_long_history():
    old = [KNOWN, *(f"The flood toll in ward {number} rose on Monday, officials said." for number in range(100, 6000))]
    new = [f"The flood toll in zone {number} rose on Monday." for number in range(7000, 9000)]
    retold = "Officials said on Monday that the death toll from the flood rose to 12."
    corpus = surebrief.build_corpus(surebrief.as_documents([retold, *new]), surebrief.as_documents(old))
    assert corpus.overlap.repeats.nonzero()[0].tolist() == [0]
