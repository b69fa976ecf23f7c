"""What every summary promises, on generated stories and on arbitrary text."""

import json
import os
import subprocess
import sys

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import surebrief
from surebrief import InputError, Summary
from surebrief.testing import check_summary
from surebrief.text import split_sentences

WORDS = "river levee may rescuers not flooded the town he 17 boats reportedly of café 🌊 council bridge".split()
sentences = st.lists(st.sampled_from(WORDS), min_size=2, max_size=14).map(lambda words: f"The {' '.join(words)} fell.")
texts = st.builds(str.join, st.sampled_from([" ", "\n", "\r\n\r\n"]), st.lists(sentences, min_size=1, max_size=6))
documents = st.lists(st.fixed_dictionaries({"text": texts, "date": st.none() | st.dates()}), min_size=1, max_size=5)
queries = st.none() | st.sampled_from(["levee boats", "zebra", "the"])
recipes = st.sampled_from(["brief", "ctsum"])


def spoken(text):
    return tuple(word for word in text.lower().split() if word != "🌊")


def distinct(given):
    return {spoken(each["text"][a:b]) for each in given for a, b in split_sentences(each["text"])}


@given(documents, queries, st.integers(16, 80), recipes)
def test_word_budget_spans_and_order(given, query, words, recipe):
    summary = surebrief.summarize(given, query, words=words, recipe=recipe, language="en")
    check_summary(summary, given, words=words)
    assert summary.unanswered or 0 < len(summary.text.split()) <= words
    assert Summary.from_dict(json.loads(json.dumps(summary.to_dict()))) == summary


@given(documents, queries, st.integers(1, 12), recipes)
def test_a_sentence_budget_is_filled(given, query, count, recipe):
    summary = surebrief.summarize(given, query, sentences=count, recipe=recipe, language="en")
    chosen = [spoken(sentence.text) for sentence in summary.sentences]
    assume(not summary.unanswered)
    assert len(chosen) == len(set(chosen)) <= min(count, len(distinct(given)))
    if len(chosen) < min(count, len(distinct(given))):
        # Only `brief` may leave room, and only for sentences that are told already or overtaken.
        corpus = surebrief.build_corpus(surebrief.as_documents(given), language="en")
        rows = [row for row in range(corpus.size) if spoken(corpus.sentence_text(row)) in chosen]
        left = [row for row in range(corpus.size) if spoken(corpus.sentence_text(row)) not in chosen]
        assert recipe == "brief"
        assert all(corpus.relations.is_covered(row, rows) or corpus.relations.rivals(row) for row in left)


@given(documents, documents, recipes)
def test_history_is_never_repeated(new, old, recipe):
    summary = surebrief.summarize(new + old, history=old, sentences=30, recipe=recipe, language="en")
    assert not {spoken(sentence.text) for sentence in summary.sentences} & distinct(old)
    assert summary.nothing_new == (not summary.sentences)


@given(st.lists(st.text(st.characters()) | st.text("aB 1.\n'\"(。中\ud800\x00"), max_size=3), st.text(), st.text())
def test_any_text_gives_a_summary_or_a_clear_error(given, query, history):
    try:
        summary = surebrief.summarize(given, query, [history])
    except InputError as error:
        assert "Nothing to summarize" in str(error)
    else:
        check_summary(summary, given, [history], words=150)


def test_every_process_gives_the_same_summary():
    command = [sys.executable, "-m", "surebrief_app", "summarize", "examples/story", "-q", "levee", "-f", "json"]
    outputs = {subprocess.check_output(command, env={**os.environ, "PYTHONHASHSEED": seed}) for seed in "123"}
    assert len(outputs) == 1


@pytest.mark.parametrize("given", [[], "", ["", " \n"], "... !!!"])
def test_empty_input_is_refused(given):
    with pytest.raises(InputError, match="Nothing to summarize"):
        surebrief.summarize(given)


def test_a_budget_that_nothing_fits_is_refused():
    with pytest.raises(InputError, match="No sentence fits in the word limit of 3: the shortest has 5"):
        surebrief.summarize("The river rose on Monday.", words=3)


def test_also_in_names_documents_that_say_much_the_same():
    given = [
        "The Millbank levee collapsed on Monday after heavy rain.",
        "After heavy rain, the levee at Millbank collapsed early on Monday morning.",
        "Schools will stay closed.",
    ]
    sentence = surebrief.summarize(given, sentences=3).sentences[0]
    assert (sentence.document_id, sentence.also_in) == ("doc-1", ("doc-2",))


@pytest.mark.parametrize(
    "unit",
    ["word ", ".", ". ", "1. 2, ", "1\n", "a.b", "(", '"a ', "A", "A. ", "\n", "It is. ", "He said 12 died. ", "中"],
)
def test_degenerate_megabytes_end(unit):
    text = unit * (1_000_000 // len(unit))
    summary = surebrief.summarize([text, "The river rose."], history=[text[:100_000]])
    assert "The river rose." in summary.text
