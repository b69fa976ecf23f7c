import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from surebrief.text import split_sentences

PLAIN = [
    "Ms. Okoro of Harbor Corp. met Gen. A. J. Reyes in the U.S. on Monday.",
    "They spoke at 5 p.m. on the steps of St. Anne's, No. 4 on the list, for about 2.5 hours.",
    "Prices rose 3% (see Fig. 2. It has the details) in the year to Jan. 31 across the whole of the region.",
    'The mayor said: "We will rebuild."',
    "Work begins in March at the site near Lake Tarn, which the council bought from the Harlow family.",
]


def split(text, language="en"):
    return [" ".join(text[start:end].split()) for start, end in split_sentences(text, language)]


@pytest.mark.parametrize("separator", [" ", "  ", "\n", "\r\n", "\r", "\n\n", " \r\n\r\n"])
def test_any_separator_gives_the_same_sentences(separator):
    assert split(separator.join(PLAIN)) == PLAIN


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("width", range(30, 101, 3))
def test_hard_wraps_do_not_end_sentences(width, newline):
    assert split(newline.join(textwrap.wrap(" ".join(PLAIN), width))) == PLAIN


@pytest.mark.parametrize(
    "sentences",
    [
        ["She moved to the U.S.", "Her brother stayed."],
        ["The U.S. Army left at 5 p.m. Tuesday.", "It rained."],
        ["It rained at 5:30p.m. Thursday."],
        ["She left at 7 p. m. Friday with a. 357 Magnum.", "It rained at 8 a. m.", "The road shut."],
        ["They sold Acme Inc.", "The price was secret."],
        ["Smith vs. Jones ended, e.g. in a draw.", "Nobody won."],
        ["He paused ... and then went on.", "It was late."],
        ["He waited...", "Nothing came."],
        ["It was . . . odd.", "They left."],
        ["``It is over,'' he said.", "``We go home.''", "They did."],
        ["«It is over.»", "They left."],
        ['"Why?" she asked.', '"Why not?" Smith replied.', "They left."],
        ["(It rained all day.)", "The match was off."],
        ["The toll rose.[3]", "Divers searched."],
        ["Read example.com/a.Html or mail Ann.Lee@example.org today.", "It is free."],
        ["🌊🌊 The river rose.", "🚤 Boats came."],
        ["The toll was 12.", "17 more were hurt."],
        ["it rained.", "the match was off."],
    ],
)
def test_boundaries(sentences):
    assert split(" ".join(sentences)) == sentences


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The road closed.The bridge fell in 2020.Nobody knew.", ["The road closed.", "The bridge fell in 2020.", "Nobody knew."]),
        ("Do this:\n1. Boil the water.\n2. Let it cool\n- Store it.", ["Do this:", "Boil the water.", "Let it cool", "Store it."]),
        ("Flood hits town\nThe river rose on Monday.", ["Flood hits town", "The river rose on Monday."]),
        ("They flew to the U.S.\nMaria Lopez stayed.", ["They flew to the U.S.", "Maria Lopez stayed."]),
        ("The river rose\nBoats came\nNobody drowned", ["The river rose", "Boats came", "Nobody drowned"]),
        ("Flood leaves town in ruins The river rose on Monday.", ["Flood leaves town in ruins", "The river rose on Monday."]),
        ("It sets two terms. (a) Crews are paid. (b) the strike ends. (iii) Talks resume.", ["It sets two terms.", "Crews are paid.", "the strike ends.", "Talks resume."]),
        ("See Fig. (a) for the route.", ["See Fig. (a) for the route."]),
        ("Repairs will cost\n4 million crowns, said\nIda Tollan.", ["Repairs will cost 4 million crowns, said Ida Tollan."]),
        ("It is shut, said Mayor\nIda Tollan.", ["It is shut, said Mayor Ida Tollan."]),
        ("Ferry crews walk out of\nthe harbour\nThe strike began.", ["Ferry crews walk out of the harbour", "The strike began."]),
        ("It is shut, the Rev.\n\nIda Tollan said.", ["It is shut, the Rev. Ida Tollan said."]),
        ("They voted for Norwick Gen.\n\nThe ward shut.", ["They voted for Norwick Gen.", "The ward shut."]),
        ("Norwick Elects Mayor\nIda Tollan won.", ["Norwick Elects Mayor", "Ida Tollan won."]),
        ("NATO - the alliance - met.", ["NATO - the alliance - met."]),
        ("NATO - Europe's shield - met.", ["NATO - Europe's shield - met."]),
        ("Москва — Столица России.", ["Москва — Столица России."]),
        ("WHO: The outbreak is over.", ["WHO: The outbreak is over."]),
        ("Vitamin A is found in carrots and a lack of vitamin A causes blindness.", ["Vitamin A is found in carrots and a lack of vitamin A causes blindness."]),
    ],
)  # fmt: skip
def test_layouts(text, expected):
    assert split(text) == expected


@pytest.mark.parametrize(
    "dateline",
    [
        "LONDON (Reuters) - ",
        "NEW YORK, March 4 (AP) — ",
        "PORT CALDER, Ore. -- ",
        "WASHINGTON _ ",
        "SÃO PAULO – ",
        "Amman, Jordan (CNN) -- ",
        "(CNN)",
        "Hong Kong (CNN Business)",
        "NEW DELHI: ",
        "Thursday 12 May 2005 12.21 BST ",
        "BEIJING, Jan. 5, 2021 /PRNewswire/ -- ",
    ],
)
def test_datelines_are_left_out(dateline):
    assert split(f"Flood hits town\n\n{dateline}The river rose. Boats came.")[1:] == ["The river rose.", "Boats came."]


@pytest.mark.parametrize(
    ("language", "sentences", "separator"),
    [
        ("de", ["Am 3. Oktober kam z.B. Dr. Weber bzw. Frau Roth.", "Es regnete."], " "),
        ("fr", ["M. Roux a dit : « C'est fini. »", "Il est parti."], " "),
        ("hi", ["नदी में बाढ़ आई।", "लोग घर छोड़ गए।"], " "),
        ("zh", ["河水上涨了。", "他说：“我们走。”", "船来了！"], ""),
        ("ja", ["「もう終わりだ。」と彼は言った。", "雨が降った。"], ""),
    ],
)
def test_other_languages(language, sentences, separator):
    assert split(separator.join(sentences), language) == sentences


@given(st.text(st.sampled_from("ab AB1.!?\n\r\"'()-•。…\t\x1c\xa0")) | st.text(), st.sampled_from(["en", "de"]))
def test_spans_are_ordered_and_trimmed(text, language):
    previous = 0
    for start, end in split_sentences(text, language):
        assert previous <= start < end <= len(text)
        assert text[start:end] == text[start:end].strip()
        previous = end
