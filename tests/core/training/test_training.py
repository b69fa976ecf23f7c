import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import surebrief
from surebrief.training import Examples, assign_folds, read_examples, train

SUBJECTS = [f"The {noun}" for noun in "dam road bridge school mill port farm shop bank mine".split()]


def examples(**labels):
    """Each subject with each verb."""
    return Examples(
        [f"{subject} {verb} close." for subject in SUBJECTS for verb in labels], [*labels.values()] * len(SUBJECTS)
    )


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "text,label\nIt may rain.,2.5\nCafé shut.,5\n".encode()),
        ("a.csv", "My labels\r\nSentence;Score\r\nIt may rain.;2,5\r\n;\r\nCafé shut.; 5\r\n".encode("utf-16")),
        ("a.tsv", "LABEL\tText\n2.50\tIt may rain.\n5\tCafé shut.".encode("utf-8-sig")),
        ("a.jsonl", b'{"text": "It may rain.", "label": 2.5}\n\n{"text": "Caf\\u00e9 shut.", "label": "5"}'),
    ],
)
def test_files_as_people_save_them_read_alike(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    assert read_examples(tmp_path / name) == Examples(["It may rain.", "Café shut."], [2.5, 5])


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("It rained.,0", "Line 3 has the label '0'"),
        ("It rained.,nan", "Line 3 has the label 'nan'"),
        ("It rained.,high", "Line 3 has the label 'high'"),
        ("It rained.,", "Line 3 has no label"),
        ("...,3", "Line 3 has no sentence"),
    ],
)
def test_a_bad_row_is_named(tmp_path, row, message):
    (tmp_path / "a.csv").write_text(f"text,label\nIt may rain.,2\n{row}\n")
    with pytest.raises(surebrief.InputError, match=f"a.csv: {message}"):
        read_examples(tmp_path / "a.csv")


@given(groups=st.lists(st.text("abc", max_size=4)).filter(lambda each: len(set(each)) > 1), count=st.integers(2, 10))
def test_folds_keep_groups_whole_and_even_in_any_order(groups, count):
    folds = assign_folds(groups, count)
    assert len(set(zip(groups, folds, strict=True))) == len(set(groups))
    assert set(folds) == set(range(min(count, len(set(groups)))))
    assert np.ptp(np.bincount(folds, minlength=count)) <= max(map(groups.count, groups))
    assert assign_folds(groups[::-1], count).tolist() == folds[::-1].tolist()


@pytest.mark.parametrize("scorer", ["cues", "svr"])
def test_a_model_follows_the_users_labels_and_the_ablation_shows_why(tmp_path, scorer):
    # Unlike the shipped weights, these labels distrust the future and hardly mind a hedge.
    training = train(examples(did=4.5, might=4, will=1.5), scorer)
    (tmp_path / "model.json").write_bytes(training.model)
    texts = ["The inn did close.", "The inn might close.", "The inn will close."]
    scores = surebrief.certainty(texts, scorer, options={"model": str(tmp_path / "model.json")})
    assert scores == pytest.approx([4.5, 4, 1.5], abs=0.5)
    mse = {result.method: result.mse for result in training.results}
    assert mse["minus future"] > 5 * mse["All feature groups"]
    assert mse["minus subjective"] == pytest.approx(mse["All feature groups"], abs=0.02)
    assert training.folds == 10


class Memory(surebrief.Component, frozen=True):
    """Knows the labels that it was given, and rates all else 3."""

    name = "memory"

    def score(self, corpus):
        return surebrief.Certainty(np.full(corpus.size, 3.0))

    def train(self, corpus, rows, labels, without=None):
        known = dict(zip(map(corpus.sentence_text, rows), labels, strict=True))
        return json.dumps(known).encode(), np.array([known.get(corpus.sentence_text(r), 3) for r in range(corpus.size)])


class Untrainable(surebrief.Component, frozen=True):
    name = "untrainable"
    score = Memory.score


REGISTRY = surebrief.Registry(
    [type("Plugin", (), {"surebrief_certainty_scorers": surebrief.hookimpl(lambda self: [Memory, Untrainable])})()]
)


def test_an_outside_scorer_is_trained_and_never_tested_on_what_it_saw():
    once = examples(did=5, might=1)
    training = train(Examples(once.texts * 2, once.labels * 2), "memory", registry=REGISTRY)
    assert len(json.loads(training.model)) == 20
    assert [result.method for result in training.results] == ["All feature groups", "Baseline (all words)"]
    assert (training.results[0].mse, training.results[0].pearson) == (4, None)


def test_a_scorer_that_cannot_be_trained_is_refused():
    with pytest.raises(surebrief.ConfigurationError, match="These can: cues, memory, svr"):
        train(examples(did=5, might=1), "untrainable", registry=REGISTRY)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (Examples(["It rained.", "It may rain."] * 9, [5, 2] * 9), "at least 10 different"),
        (examples(did=3, might=3), "nothing to learn"),
        (examples(did=6, might=3), "from 1 to 5"),
        (Examples(SUBJECTS, [1, 5] * 5, ["one"] * 10), "one group"),
        (Examples([f"Le pont {n} est fermé depuis hier soir." for n in range(10)], [1, 5] * 5), "language.*'fr'"),
    ],
)
def test_sentences_that_cannot_give_a_model_are_refused(given, message):
    with pytest.raises(surebrief.InputError, match=message):
        train(given)
