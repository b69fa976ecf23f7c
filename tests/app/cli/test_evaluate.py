import json
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

SET = Path(__file__).parents[3] / "examples" / "evaluation.jsonl"


def evaluate(*arguments):
    command = [sys.executable, "-m", "surebrief_app", "evaluate", *arguments]
    return subprocess.run(command, capture_output=True, text=True)


def test_the_table_shows_what_the_json_holds():
    arguments = (
        SET,
        "--recipe",
        "grsum",
        "--recipe",
        "ctsum",
        "--use",
        "composer=top",
        "--set",
        "pagerank.damping=0.5",
    )
    ctsum = json.loads(evaluate(*arguments, "-f", "json").stdout)["sets"][0]["systems"][1]
    assert (ctsum["use"], ctsum["options"]) == ({"composer": "top"}, {"pagerank": {"damping": "0.5"}})
    table = evaluate(*arguments).stdout
    row = next(line.split() for line in table.splitlines() if line.startswith("ctsum"))
    assert row[1:10] == [f"{value:.4f}" for score in ctsum["rouge"].values() for value in score.values()]
    assert "Difference from grsum" in table


def test_sets_with_one_name_stay_apart(tmp_path):
    sets = json.loads(evaluate(SET, shutil.copy(SET, tmp_path), "-f", "json").stdout)["sets"]
    assert [each["name"] for each in sets] == [str(SET), str(tmp_path / SET.name)]


def test_a_sweep_draws_four_curves(tmp_path):
    odd_name = shutil.copy(SET, tmp_path / "<a&b>\x1b.jsonl")
    shown = evaluate(odd_name, "--sweep", "pagerank.certainty_weight=0,1,5", "--plot", tmp_path / "curves.svg").stdout
    assert shown.count("●") == 4 * 3
    assert "\x1b" not in shown
    drawing = ElementTree.parse(tmp_path / "curves.svg")
    values = [title.text for title in drawing.iterfind(".//{*}circle/{*}title")]
    assert len(values) == 4 * 3
    assert values[:3] == [line.split()[3] for line in shown.splitlines() if line.startswith("brief@")][:3]
    assert "Certainty: brief on <a&b>" in "".join(drawing.getroot().itertext())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.jsonl"], "missing.jsonl"),
        ([SET, "--recipe", "nope"], "Valid: brief"),
        ([SET, "--sweep", "pagerank.damping"], "NAME.OPTION=A,B,C"),
        ([SET, "--sweep", "pagerank.damping=0.5,7"], "pagerank.damping"),
        ([SET, "--plot", "curves.svg"], "needs --sweep"),
    ],
)
def test_an_error_is_one_line(arguments, cause):
    result = evaluate(*arguments)
    assert result.returncode
    assert not result.stdout
    (line,) = result.stderr.splitlines()
    assert cause in line


def questions(folder, *records):
    path = folder / "questions.jsonl"
    path.write_text("".join(json.dumps({"story": "wreck", **each}) + "\n" for each in records))
    return path


def test_questions_are_scored_by_kind(tmp_path):
    path = questions(
        tmp_path,
        {"question": "How long is the ship?", "answers": ["19  metres long"], "kind": "own"},
        {"question": "Did Tesla sell batteries?", "answers": ["19 metres long"], "kind": "own"},
        {"question": "Who uncovered the ship?", "answer": "no such words", "kind": "other"},
    )
    rates = json.loads(evaluate(SET, "--questions", path, "-f", "json").stdout)
    measured = [[each[key] for key in ("kind", "questions", "held", "first", "unanswered")] for each in rates]
    assert measured == [["own", 2, 0.5, 0.5, 0.5], ["other", 1, 0, 0, 0]]
    assert evaluate(SET, "--questions", path).stdout.splitlines()[1].split()[:6] == "brief own 2 0.50 0.50 0.50".split()


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ({"question": "Why?", "answers": ["x"], "story": "lost"}, "no topic has that id"),
        ({"question": "Why?", "answers": [" "]}, "line 1: `answers` must hold text"),
        ({"question": ["Why?"], "answers": ["x"]}, "line 1"),
    ],
)
def test_a_faulty_question_is_named(tmp_path, record, message):
    result = evaluate(SET, "--questions", questions(tmp_path, record))
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert message in result.stderr
