"""What holds for both scorers, on any text."""

import json
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import surebrief
from benchmarks.certainty import OWN_SENTENCES
from surebrief.training import read_examples
from surebrief_plugins.certainty import Cues, Svr
from surebrief_plugins.certainty.lexicon import load_lexicon
from surebrief_plugins.certainty.matching import Matches
from surebrief_plugins.certainty.models import DATA
from surebrief_plugins.certainty.stream import BEHIND

both = pytest.mark.parametrize("scorer", ["cues", "svr"])

_MAY_CARRY = re.compile(r"""["']|then|th(e|is)\W+\w+\W+\w""", re.IGNORECASE)
_COMMON = "may could not said denied that which if the in to be sources according will no ruled out May 5 é 字".split()
_words = st.sampled_from(_COMMON) | st.sampled_from(sorted(load_lexicon("cues").symbols))
_gaps = st.sampled_from([" "] * 12 + [", ", "? ", "?", " ?", ". ", '."', ' "', '" ', " (", ")", "—", "-", "\n", " '"])
_cases = st.sampled_from([str, str, str, str.upper, str.title])
sentences = st.lists(st.tuples(_cases, _words, _gaps), min_size=1, max_size=25).map(
    lambda parts: "".join(case(word) + gap for case, word, gap in parts)
)


@both
@given(texts=st.lists(sentences, min_size=2, max_size=5))
def test_a_score_does_not_depend_on_other_documents(scorer, texts):
    alone = [surebrief.certainty([text], scorer, "en")[0] for text in texts]
    assert surebrief.certainty(texts, scorer, "en") == alone


@both
@given(text=st.lists(sentences, min_size=1, max_size=4).map("".join))
def test_a_score_is_lowered_exactly_when_it_has_cues(scorer, text):
    [plain] = surebrief.certainty(["The dam failed."], scorer, "en")
    for sentence in surebrief.explain_certainty(text, scorer, "en"):
        assert 1 <= sentence.certainty <= 5
        assert (sentence.certainty < plain) == bool(sentence.cues)
        if scorer == "svr" or not _MAY_CARRY.search(text):
            assert surebrief.certainty([sentence.text], scorer, "en") == [sentence.certainty]
        for cue in sentence.cues:
            assert cue.text == text[cue.start : cue.end] == cue.text.strip()


@pytest.mark.parametrize("name", ["cues", "markers"])
def test_matching_equals_trying_each_rule_in_turn(name):
    lexicon = load_lexicon(name)
    # Long enough for several batches.
    matches = Matches.find(surebrief.sentence_corpus([*read_examples(OWN_SENTENCES).texts] * 14, "en"), lexicon)
    symbols, slots, expected = matches.stream.symbols.tolist(), lexicon.rule_slots.tolist(), []
    for place, symbol in enumerate(symbols):
        first = lexicon.first_entries[symbol]
        for rule in lexicon.entry_rules[first : first + lexicon.entry_counts[symbol]]:
            if not any(lexicon.rejects[slot + symbols[place - BEHIND + at]] for at, slot in enumerate(slots[rule])):
                expected.append((place, rule))
                break
    assert list(zip(matches.places, matches.rules, strict=True)) == expected


@pytest.mark.parametrize("scorer", [Cues(), Svr()])
def test_history_and_query_are_not_scored(scorer):
    documents = surebrief.as_documents(["The dam failed. It may rain."])
    with_more = surebrief.build_corpus(documents, surebrief.as_documents(["Perhaps it will."]), "Might it?", "en")
    assert scorer.score(with_more).scores.tolist() == scorer.score(surebrief.build_corpus(documents)).scores.tolist()


def test_a_parse_tells_cues_where_an_aside_ends():
    corpus = surebrief.sentence_corpus(["The old stone dam that the city built may fail."], "en")
    parsed = replace(corpus, tokens=replace(corpus.tokens, subordinate=np.isin(np.arange(10), range(4, 8))))
    assert Cues().score(parsed).scores[0] == pytest.approx(surebrief.certainty(["The dam may fail."])[0], abs=1e-3)


def test_scoring_imports_neither_scikit_learn_nor_scipy():
    code = (
        "import sys, surebrief; [surebrief.certainty(['It may rain.'], each, 'en') for each in ('cues', 'svr')];"
        "print({'sklearn', 'scipy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_the_shipped_weights_cover_the_rules():
    shipped = json.loads((DATA / "cues.json").read_bytes())
    assert list(shipped["senses"]) == [sense.name for sense in load_lexicon("cues").senses if sense.group]


def test_tenants_cannot_name_a_model():
    assert not Cues.tenant_options | Svr.tenant_options


def rate_with(path, scorer):
    return surebrief.certainty(["The dam failed."], scorer, "en", {"model": str(path)})[0]


def test_a_cues_model_of_format_1_scores_as_it_did():
    """The file and the scores are those of commit 9e94e84, trained on the benchmark's own sentences."""
    options = {"model": str(Path(__file__).with_name("cues_format_1.json"))}
    texts = ["The dam failed.", "It may rain.", "Sources say it may rain."]
    assert surebrief.certainty(texts, "cues", "en", options) == [4.992, 2.156, 1.782]
    # Its file lacks the sense of this "will", and the circumstance of a report within a report.
    arranged, stacked = surebrief.certainty(["It will open.", "He said she said it may rain."], "cues", "en", options)
    assert 1 < stacked < 2 < arranged < 4.5


def test_a_rewritten_model_takes_effect_at_once(tmp_path):
    for value in (2, 3):
        (tmp_path / "model.json").write_text(json.dumps({"scorer": "svr", "format": 1, "scores": [value] * 256}))
        assert rate_with(tmp_path / "model.json", "svr") == value


@pytest.mark.parametrize(
    ("scorer", "content", "reason"),
    [
        ("cues", None, "No such file"),
        ("cues", b"", "not a certainty model"),
        ("cues", b"\x80\x04K\x01.", "not a certainty model"),
        ("cues", b'{"scorer": "svr", "format": 1}', "trained for the scorer 'svr'"),
        ("svr", b'{"scorer": "svr", "format": 2}', "format 2"),
        ("cues", b'{"scorer": "cues", "format": 3}', "format 3"),
        ("svr", b'{"scorer": "svr", "format": 1, "scores": [3]}', "damaged"),
        ("cues", b'{"scorer": "cues", "format": 1, "ceiling": 5, "senses": {"a": -1}, "circumstances": {}}', "damaged"),
    ],
)
def test_a_bad_model_is_refused_with_the_reason(tmp_path, scorer, content, reason):
    if content is not None:
        (tmp_path / "model.json").write_bytes(content)
    with pytest.raises(surebrief.ConfigurationError, match=f"model.json.*{reason}"):
        rate_with(tmp_path / "model.json", scorer)


def test_training_recovers_the_curve_that_scoring_uses():
    texts = ["It may rain.", "Perhaps it may rain.", "Perhaps it may rain, sources said.", "It rained."] * 50
    labels = np.array(surebrief.certainty(texts, language="en"))
    model, scores = Cues().train(surebrief.sentence_corpus(texts, "en"), np.arange(len(texts)), labels)
    assert scores == pytest.approx(labels, abs=0.05)
    assert json.loads(model)["stacking"] == json.loads((DATA / "cues.json").read_bytes())["stacking"] > 0
