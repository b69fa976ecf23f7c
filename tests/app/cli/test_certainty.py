import json
import shlex
from pathlib import Path

import pytest

from tests.app.cli.test_summarize import on_terminal, run

LABELLED = Path(__file__).parents[3] / "benchmarks" / "certainty_sentences.tsv"
TEXT = "The dam failed in May. The town may\tflood, \u202e sources said."


def test_a_pipe_gets_score_sentence_cues_and_source_on_one_line():
    plain, hedged = (line.split("\t") for line in run("certainty", given=TEXT).stdout.splitlines())
    assert plain[:3] == ["5.0", "The dam failed in May.", ""]
    assert float(hedged[0]) < 2.5
    assert hedged[1:3] == [
        "The town may flood, \ufffd sources said.",
        "may (explicit), sources (perspective), said (perspective)",
    ]


@pytest.mark.parametrize("scorer", ["cues", "svr"])
def test_json_has_offsets_and_can_be_cut_to_the_doubtful(scorer):
    [sentence] = json.loads(run("certainty", "--scorer", scorer, "--below", "4", "-f", "json", given=TEXT).stdout)
    assert TEXT[sentence["start"] : sentence["end"]] == sentence["text"]
    assert [TEXT[cue["start"] : cue["end"]] for cue in sentence["cues"]] == ["may", "sources", "said"]


def test_a_terminal_gets_underlined_cues(tmp_path):
    (tmp_path / "a.txt").write_text(TEXT)
    shown = on_terminal("certainty", str(tmp_path / "a.txt"))
    assert "\x1b[4;33mmay\x1b[0m" in shown
    assert "\u202e" not in shown


def test_another_language_is_left_unrated_with_a_note():
    result = run("certainty", "--language", "fr", given="Le pont pourrait fermer.")
    assert result.stdout.startswith("-\tLe pont")
    assert "Not rated: 1 of 1" in result.stderr


def test_train_prints_the_table_and_the_options_that_use_its_model(tmp_path):
    (tmp_path / "a.csv").write_text(
        "text,label\n" + "".join(f"Dam {n} may fail.,4\nDam {n} fell.,2\n" for n in range(9))
    )
    result = run("train", tmp_path / "a.csv", "--scorer", "svr", "-o", tmp_path / "my model.json")
    rows = [line.split("  ")[0] for line in result.stdout.splitlines()[2:]]
    groups = ("explicit", "subjective", "future", "perspective")
    assert rows == ["All feature groups", *(f"minus {group}" for group in groups), "Baseline (all words)"]
    options = shlex.split(result.stderr.partition("with: ")[2])
    assert run("certainty", *options, given="It may rain.").stdout.startswith("3.9\t")


def test_train_holds_out_groups_and_prints_json(tmp_path):
    report = json.loads(run("train", LABELLED, "--group", "Kind", "-o", tmp_path / "m.json", "-f", "json").stdout)
    assert report["folds"] == 9
    assert report["results"][0]["pearson"] > report["results"][-1]["pearson"]


def test_train_never_overwrites_the_labelled_file(tmp_path):
    (tmp_path / "a.tsv").write_bytes(LABELLED.read_bytes())
    result = run("train", tmp_path / "a.tsv", "-o", tmp_path / "a.tsv")
    assert result.returncode
    assert "--output" in result.stderr
    assert (tmp_path / "a.tsv").read_bytes() == LABELLED.read_bytes()
