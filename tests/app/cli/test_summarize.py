import json
import os
import pty
import subprocess
import sys

import pytest

COMMAND = [sys.executable, "-m", "surebrief_app"]
TEXT = "The river may rise on Monday. Boats came to the town."


def run(*arguments, given=""):
    return subprocess.run([*COMMAND, *arguments], input=given, capture_output=True, text=True)


def on_terminal(*arguments):
    reader, writer = pty.openpty()
    process = subprocess.Popen(
        [*COMMAND, *arguments], stdout=writer, env={**os.environ, "TERM": "xterm", "COLUMNS": "200"}
    )
    os.close(writer)
    shown = b""
    with pytest.raises(OSError):  # how a terminal reports its end
        while chunk := os.read(reader, 4096):
            shown += chunk
        raise OSError
    os.close(reader)
    assert process.wait() == 0
    return shown.decode()


def test_a_pipe_gets_plain_sentences():
    assert run("summarize", given=TEXT).stdout == "The river may rise on Monday.\nBoats came to the town.\n"


def test_json_has_spans_and_settings():
    result = json.loads(run("summarize", "-n", "2", "--set", "pagerank.damping=0.5", "-f", "json", given=TEXT).stdout)
    sentence = result["sentences"][0]
    assert TEXT[sentence["start"] : sentence["end"]] == sentence["text"]
    assert sentence["cues"][0]["text"].startswith("may")
    assert result["options"]["pagerank"]["damping"] == 0.5


def test_a_terminal_shows_sources_and_certainty_and_text_stays_text(tmp_path):
    (tmp_path / "river.txt").write_text("The [red]river[/red] rose \x1b]0;title\x07 on Monday. " + TEXT)
    shown = on_terminal("summarize", str(tmp_path), "-n", "3")
    assert "river.txt" in shown
    assert "certainty" in shown
    assert "[red]river[/red]" in shown
    assert "\x1b]" not in shown


def test_nothing_new_is_said_beside_the_empty_result():
    result = run("summarize", "examples/story/first", "--since", "examples/story")
    assert (result.returncode, result.stdout) == (0, "")
    assert result.stderr.startswith("Nothing new")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["no-such-file.txt"], "no-such-file.txt"),
        (["--recipe", "best"], "Valid: brief"),
        (["--use", "ranker"], "KIND=NAME"),
        (["--set", "damping=1"], "NAME.OPTION=VALUE"),
        (["--words", "many"], "--words"),
        (["--words", "2"], "No sentence fits"),
        (["--colour"], "--colour"),
    ],
)
def test_errors_are_one_line(arguments, message):
    result = run("summarize", *arguments, given=TEXT)
    assert result.returncode != 0
    assert (result.stdout, result.stderr.count("\n")) == ("", 1)
    assert message in result.stderr


def test_plugins_lists_recipes_components_and_options():
    assert "recipe\tbrief\t" in (listing := run("plugins").stdout)
    assert "damping=0.85" in listing
    assert "pagerank" in on_terminal("plugins")
    assert "cosine" in [each["name"] for each in json.loads(run("plugins", "-f", "json").stdout)["components"]]


@pytest.mark.parametrize(
    ("arguments", "heavy"),
    [
        (["--help"], {"numpy", "sqlalchemy"}),
        (["summarize", "examples/story"], {"scipy", "sklearn", "spacy", "py3langid"}),
    ],
)
def test_heavy_libraries_stay_unloaded(arguments, heavy):
    result = subprocess.run(
        [sys.executable, "-X", "importtime", *COMMAND[1:], *arguments], capture_output=True, text=True
    )
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert result.returncode == 0
    assert "typer" in imported
    assert not heavy & imported


def test_an_unanswered_question_is_no_error():
    result = run("summarize", "examples/story", "--query", "Tesla recall")
    assert (result.returncode, result.stdout) == (0, "")
    assert 'Not found: "Tesla", "recall".' in result.stderr


def test_disputes_go_beside_plain_text_and_under_a_terminals_sentences(tmp_path):
    for verb in ("approved", "rejected"):
        (tmp_path / f"{verb}.txt").write_text(f"The senate {verb} the harbour bill on Monday.")
    result = run("summarize", str(tmp_path), "-n", "1")
    assert result.stdout.count("\n") == 1
    assert result.stderr.startswith("Sentence 1 is disputed. Another account")
    shown = on_terminal("summarize", str(tmp_path), "-n", "1")
    assert all(part in shown for part in ("DISPUTED", "Another account", "approved the", "rejected the"))
