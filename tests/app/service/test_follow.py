"""`surebrief follow` and `surebrief topics`, with no server."""

import json
import re

import pytest

from tests.support.service import Service

FIRST, LATER = "examples/story/first", "examples/story/later"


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
