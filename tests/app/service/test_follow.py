"""`surebrief follow` and `surebrief topics`, with no server."""

import fcntl
import json
import os
import re
import signal
import subprocess
import sys

import pytest

from tests.support.mischief import Installed
from tests.support.service import SUREBRIEF, Service

FIRST, LATER = "examples/story/first", "examples/story/later"
WITHOUT_POSIX = """
import os, select, signal, sys
del select.poll, select.epoll, os.sched_getaffinity, os.memfd_create, os.pread, signal.SIGALRM, signal.alarm
sys.modules.update(resource=None, termios=None, pwd=None)
sys.modules.pop("selectors", None)
from surebrief_app.cli.main import main
main()
"""


@pytest.fixture
def run(tmp_path):
    return Service(tmp_path).run


def test_a_story_is_followed_shown_and_deleted(run):
    options = ("--query", "How many people died?", "--words", 60)
    first, later = run("follow", "flood", FIRST, *options).stdout, run("follow", "flood", LATER).stdout
    assert first == run("summarize", FIRST, *options).stdout != ""
    assert later == run("summarize", LATER, "--since", FIRST, *options).stdout != ""
    again = run("follow", "flood", FIRST, LATER, PYTHONPROFILEIMPORTTIME="1")
    assert (again.returncode, again.stdout) == (0, "") and "Nothing new" in again.stderr
    imported = set(re.findall(r"\| +([a-z_]+)", again.stderr))
    assert "sqlalchemy" in imported and not imported & {"celery", "kombu", "fastapi", "alembic"}

    assert re.fullmatch(r"flood\t12\t0\t2\t.+\tHow many people died\?\n", run("topics", "list").stdout)
    timeline = run("topics", "show", "flood").stdout
    assert timeline.index("Brief 1") < timeline.index(first) < timeline.index("Brief 2") < timeline.index(later)
    latest = json.loads(run("topics", "show", "flood", "--last", 1, "--format", "json").stdout)
    assert [brief["summary"]["text"] + "\n" for brief in latest["briefs"]] == [later]
    assert run("topics", "delete", "flood").returncode == 0
    assert "no topic named" in run("topics", "show", "flood").stderr


def test_a_mistake_makes_no_topic(run):
    for arguments in (("absent.txt",), (FIRST, "--recipe", "best")):
        result = run("follow", "flood", *arguments)
        assert result.returncode == 1 and len(result.stderr.splitlines()) == 1
    assert run("topics", "list").stdout == ""


def test_remembered_options_never_block_a_change(run):
    def settings_after(*options):
        assert run("follow", "flood", LATER, *options).returncode == 0
        return json.loads(run("topics", "list", "-f", "json").stdout)[0]["settings"]

    settings_after("-w", 50, "--set", "pagerank.damping=0.6", "--set", "discount.concepts=0.2")
    assert settings_after("-n", 2, "--use", "ranker=grasshopper") == {
        "sentences": 2,
        "use": {"ranker": "grasshopper"},
        "options": {"discount": {"concepts": "0.2"}},
    }
    assert settings_after("--recipe", "ctsum") == {"sentences": 2, "recipe": "ctsum"}


def test_an_empty_feed_is_no_error(run, tmp_path):
    (tmp_path / "feed.xml").write_text('<rss version="2.0"><channel><title>News</title></channel></rss>')
    run("follow", "flood", LATER)
    result = run("follow", "flood", tmp_path / "feed.xml")
    assert (result.returncode, result.stdout) == (0, "") and "Nothing new" in result.stderr


def test_every_format_can_say_that_nothing_is_new(run):
    run("follow", "flood", LATER)
    for name in ("json", "markdown", "html"):
        assert "Nothing new" in run("follow", "flood", LATER, "--format", name).stdout


@pytest.mark.parametrize("redirection", [">&-", "> /dev/full", "| (exit 0)"])
@pytest.mark.parametrize("output_format", ["text", "json"])
def test_a_brief_that_was_not_delivered_is_shown_by_the_next_run(tmp_path, redirection, output_format):
    service, arguments = Service(tmp_path), (FIRST, "--format", output_format)
    shell = ["bash", "-o", "pipefail", "-c", f'"$@" {redirection}', "-", *SUREBRIEF, "follow", "flood", *arguments]
    failed = subprocess.run(shell, env=service.environment, capture_output=True, text=True)
    assert failed.returncode == 1 and re.fullmatch("Error: Cannot print the brief.*\n", failed.stderr)
    assert service.run("follow", "flood", *arguments).stdout == service.run("summarize", *arguments).stdout != ""


def test_ctrl_c_while_a_reader_is_slow_loses_no_brief(tmp_path):
    service, arguments = Service(tmp_path), (FIRST, "--sentences", "60", "--format", "json")
    reader, writer = os.pipe()
    fcntl.fcntl(writer, fcntl.F_SETPIPE_SZ, 4096)
    with subprocess.Popen([*SUREBRIEF, "follow", "flood", *arguments], env=service.environment, stdout=writer) as run:
        os.close(writer)
        os.read(reader, 1)
        run.send_signal(signal.SIGINT)
        os.close(reader)
    assert run.returncode != 0
    assert json.loads(service.run("follow", "flood", *arguments).stdout)["sentences"]


def test_runs_that_overlap_print_a_brief_once(tmp_path):
    mischief = Installed(tmp_path)
    service = Service(tmp_path, **mischief.variables)
    command = [*SUREBRIEF, "follow", "flood", FIRST, "--use", "relevance=mischief", "--set", "mischief.tag=held"]
    runs = [subprocess.Popen(command, env=service.environment, stdout=subprocess.PIPE) for _ in range(3)]
    mischief.wait_for_run("held")
    # Time for the others to catch up. If they do not, the test only proves less.
    assert service.run("topics", "list").stdout.startswith("flood")
    mischief.release("held")
    assert sorted(bool(run.communicate()[0]) for run in runs) == [False, False, True]
    assert len(mischief.runs("held")) == 1


def test_articles_are_listed_and_removed_and_a_topic_is_renamed(run):
    run("follow", "flood", LATER)
    assert run("follow", "flood", FIRST, "--words", 1).returncode == 1
    assert run("topics", "rename", "flood", "levee").returncode == 0
    rows = [line.split("\t") for line in run("topics", "articles", "levee").stdout.splitlines()]
    assert [row[:2] for row in rows] == [[str(number), "1" if number <= 5 else "pending"] for number in range(1, 13)]
    for mistake in ((), (2, 99), (2, "--pending")):
        result = run("topics", "remove", "levee", *mistake)
        assert result.returncode and len(result.stderr.splitlines()) == 1
    assert "Removed 2 articles" in run("topics", "remove", "levee", 1, 6).stderr
    assert "Removed 6 articles" in run("topics", "remove", "levee", "--pending").stderr
    assert [each["number"] for each in json.loads(run("topics", "articles", "levee", "-f", "json").stdout)] == [
        2,
        3,
        4,
        5,
    ]


def test_the_timeline_names_a_question_that_has_since_changed(run):
    run("follow", "flood", FIRST, "--query", "Why did the levee fail?")
    run("follow", "flood", LATER, "--query", "How many people died?")
    assert re.findall("Question: (.*)", run("topics", "show", "flood").stdout) == ["Why did the levee fail?"]


def test_following_needs_nothing_that_windows_lacks(tmp_path, postgres):
    service = Service(tmp_path, postgres.new_database())
    command = [sys.executable, "-c", WITHOUT_POSIX, "follow", "flood", FIRST]
    result = subprocess.run(command, env=service.environment, capture_output=True, text=True)
    assert result.stdout == service.run("summarize", FIRST).stdout != "", result.stderr
