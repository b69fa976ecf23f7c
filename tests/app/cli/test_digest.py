import json

import surebrief
from surebrief.reading import read
from tests.app.cli.test_evaluate import evaluate
from tests.app.cli.test_summarize import on_terminal, run

INBOX = "examples/inbox.rss"


def test_the_command_gives_the_librarys_digest():
    digest = surebrief.digest(read(INBOX), words=40, stories=2)
    arguments = ("digest", INBOX, "--words", "40", "--stories", "2")
    assert json.loads(run(*arguments, "-f", "json").stdout) == digest.to_dict()
    result = run(*arguments)
    assert result.stdout == digest.text + "\n"
    assert result.stderr.endswith("3 more stories were left out.\n")


def test_a_terminal_shows_coverage_disputes_and_lone_articles():
    shown = on_terminal("digest", INBOX)
    assert all(part in shown for part in ("3 independent sources", "DISPUTED", "Also in the news", "Otters return"))


def test_nothing_new_prints_nothing():
    result = run("digest", INBOX, "--since", INBOX)
    assert (result.returncode, result.stdout) == (0, "")
    assert result.stderr.startswith("Nothing new")


def test_evaluate_scores_a_grouping(tmp_path):
    ferry, prize = "The ferry Tessa sank off Ostby in fog.", "Ines Varga won the Halden Prize."
    records = [{"text": text, "story": story} for text, story in ((ferry, "a"), (ferry, "b"), (prize, "c"))]
    (tmp_path / "set.jsonl").write_text("\n".join(map(json.dumps, records)))
    assert evaluate(tmp_path / "set.jsonl").stdout.split()[-6:] == ["3", "3", "2", "0.667", "1.000", "0.800"]
