from hypothesis import given
from hypothesis import strategies as st

from surebrief import WordTable, as_documents, build_corpus
from surebrief.text.tokens import tokenize


def words(text):
    tokenized = tokenize(text)
    return [tokenized.words[word] for word in tokenized.word_ids]


def test_marks_inside_words_and_numbers():
    assert words("Don’t pay $1,200.50, U.S. rock-bottom 'deal'.") == "don't pay 1,200.50 u.s rock bottom deal".split()


def test_each_ideograph_is_a_token():
    assert words("死者17人とBBC") == ["死", "者", "17", "人", "と", "bbc"]


def test_blocks_join_seamlessly():
    text = "The U.S. won't pay 1,200. " * 20_000
    assert words(text) == words(text[:26]) * 20_000
    assert tokenize(text).ends[-1] == len(text) - 2


@given(st.text())
def test_offsets_match_the_words(text):
    tokenized = tokenize(text)
    assert [len(word) for word in words(text)] == (tokenized.ends - tokenized.starts).tolist()
    assert len(tokenized.characters) == len(text)


@given(
    st.text("abé中1 ", max_size=40),
    st.dictionaries(st.text("abé1", min_size=1, max_size=3), st.integers(1, 9)),
    st.sampled_from([1, 9000]),
)
def test_a_word_table_equals_a_dict(text, values, repeats):
    tokenized = tokenize(f"{text} " * repeats + "b1")
    assert WordTable(values).by_hash.find(tokenized.hashes).tolist() == [
        values.get(word, 0) for word in tokenized.words
    ]


def test_terms_do_not_depend_on_the_words_met_before():
    def terms():
        corpus = build_corpus(as_documents("Twelve floods flooded 12 of Calder's wards, and Calder will be willing."))
        return corpus.tokens.terms.tolist()

    first = terms()
    assert (first[0], first[1], first[5]) == (first[3], first[2], first[8])
    assert first[9] != first[11]
    for count in (15_000, 140_000):
        many = build_corpus(as_documents(" ".join(f"w{number}" for number in range(count))), language="en")
        assert len(set(many.tokens.terms.tolist())) == count
        assert terms() == first
