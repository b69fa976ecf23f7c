import os
import sys
import textwrap
from functools import cache
from importlib.util import find_spec

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import surebrief
from surebrief import ConfigurationError, as_documents
from surebrief.testing import check_component, check_summary
from surebrief_plugins.analyzers.passages import find_passages
from surebrief_plugins.analyzers.spacy import Spacy

REPORT = (
    "Dr. Lee closed the bridge at 5 p.m. on Monday because the river was rising. "
    "Engineers who inspected it found a crack. The council said that repairs may take a year."
)


@pytest.fixture(scope="module")
def pipeline():
    name = os.environ.get("SUREBRIEF_TEST_SPACY_PIPELINE") or (find_spec("en_core_web_sm") and "en_core_web_sm")
    if not name:
        pytest.skip("needs en_core_web_sm, installed or in the folder that SUREBRIEF_TEST_SPACY_PIPELINE names")
    return name


def analyze(pipeline, documents, history=(), query=None, language="en"):
    return Spacy(str(pipeline)).analyze(as_documents(documents), as_documents(history, "history"), query, language)


def sentences(corpus):
    return [corpus.sentence_text(row) for row in range(corpus.size)]


def subordinate_words(corpus):
    return " ".join(corpus.vocabulary.words[word] for word in corpus.tokens.words[corpus.tokens.subordinate])


def saved_pipeline(folder, **sentencizer):
    import spacy

    nlp = spacy.blank("en")
    if sentencizer:
        nlp.add_pipe("sentencizer", config=sentencizer)
    nlp.to_disk(folder)
    return folder


def test_clauses_come_from_the_parse(pipeline):
    corpus = analyze(pipeline, REPORT)
    assert corpus.size == 3
    assert subordinate_words(corpus) == "because the river was rising who inspected it that repairs may take a year"


def test_clauses_are_placed_in_each_document_and_in_the_history(pipeline):
    corpus = analyze(pipeline, ["Rain fell.", "", "We left because it rained."], "He said that it snowed.", "if so")
    assert subordinate_words(corpus) == "because it rained that it snowed"


def test_svr_weighs_a_marker_by_its_clause_in_the_parse(pipeline):
    texts = ["The bridge will probably close.", "Police closed the bridge, which will probably collapse."]
    options = {"spacy": {"pipeline": pipeline}}
    main, subordinate = surebrief.explain_certainty(texts, "svr", analyzer="spacy", options=options)
    assert main.certainty < subordinate.certainty


def test_hard_wraps_change_nothing(pipeline):
    plain, wrapped = analyze(pipeline, REPORT), analyze(pipeline, "\r\n".join(textwrap.wrap(REPORT, 40)))
    assert [" ".join(text.split()) for text in sentences(wrapped)] == sentences(plain)
    assert subordinate_words(wrapped) == subordinate_words(plain)


def test_headings_and_datelines_stay_out_of_sentences(pipeline):
    corpus = analyze(pipeline, f"Bridge shut\n\nMARLOW (Reuters) - {REPORT}")
    assert sentences(corpus) == ["Bridge shut", *sentences(analyze(pipeline, REPORT))]
    assert not corpus.sentences.is_prose[0]


def test_a_text_in_another_language_is_split_by_rules(pipeline):
    corpus = analyze(pipeline, "Le pont est fermé. La rivière baisse.", language="fr")
    assert sentences(corpus) == ["Le pont est fermé.", "La rivière baisse."]
    assert corpus.tokens.subordinate is None


@settings(max_examples=30)
@given(st.lists(st.sampled_from([*REPORT.split(), *"\"'(). \t\n\0\ud800\u2028—水", "\n\n", "don't", "é"]), max_size=40))
def test_any_text_keeps_the_promises(pipeline, parts):
    text = "Rain fell. " + " ".join(parts[::2]) + "".join(parts[1::2])
    options = {"spacy": {"pipeline": pipeline}}
    check_summary(surebrief.summarize(text, language="en", use={"analyzer": "spacy"}, options=options), text)


def test_every_combination(pipeline, monkeypatch):
    # Each input is parsed once, not once a combination.
    monkeypatch.setattr(Spacy, "analyze", cache(Spacy.analyze))
    check_component(Spacy, {"pipeline": pipeline})


def test_the_pipeline_decides_the_sentences(tmp_path):
    corpus = analyze(saved_pipeline(tmp_path, punct_chars=[";", "."]), "Rain fell; Roads closed. Trains ran.")
    assert sentences(corpus) == ["Rain fell;", "Roads closed.", "Trains ran."]
    assert corpus.tokens.subordinate is None


def test_a_text_past_spacys_own_limit(tmp_path):
    sentence = "The " + "extraordinarily " * 60 + "long river rose. "
    corpus = analyze(saved_pipeline(tmp_path, punct_chars=["."]), sentence * 1100)
    assert len(corpus.text) > 1_000_000
    assert sentences(corpus) == [sentence.strip()] * 1100


@pytest.mark.parametrize("text", ["word " * 9000, "x" * 25_000])
def test_a_text_without_sentences_is_cut_into_passages(text):
    passages = [passage.text for passage in find_passages(text, "en")]
    assert max(map(len, passages)) <= 10_000
    assert "".join(passages).replace(" ", "") == text.replace(" ", "")


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ('It fell. "|We ran."', ["It fell.", '"We ran."']),
        ('"It fell.|" We ran.', ['"It fell."', "We ran."]),
        ("We did|n't run.", ["We didn't run."]),
        ("It fell |but we ran.", ["It fell but we ran."]),
        ("It fell.|We ran.", ["It fell.", "We ran."]),
    ],
)
def test_a_pipelines_cuts_are_mended(marked, expected):
    text = marked.replace("|", "")
    (passage,) = find_passages(text, "en")
    assert [text[start:end] for start, end in passage.sentence_spans([0, marked.index("|")])] == expected


def test_the_pipeline_must_be_named_and_not_by_a_tenant():
    with pytest.raises(ConfigurationError, match=r"--set spacy\.pipeline="):
        surebrief.prepare(REPORT, use={"analyzer": "spacy"})
    assert "pipeline" not in Spacy.tenant_options


def test_an_unusable_pipeline_is_explained(tmp_path):
    with pytest.raises(ConfigurationError, match="'no_such_pipeline' is neither installed nor a folder"):
        analyze("no_such_pipeline", REPORT)
    with pytest.raises(ConfigurationError, match="failed to load"):
        analyze(tmp_path, REPORT)
    with pytest.raises(ConfigurationError, match="finds no sentences"):
        analyze(saved_pipeline(tmp_path), REPORT)


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "spacy", None)
    with pytest.raises(ConfigurationError, match="'spacy' extra"):
        analyze("any", REPORT)
