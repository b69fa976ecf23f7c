"""The tutorial's package, installed as a user would install it."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import fmean

import pytest

from surebrief.pipeline.hookspecs import KINDS

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "examples" / "plugin"
RELEASED = Path(__file__).with_name("released_recent.py")  # as in commit 9e94e84
TUTORIAL = (ROOT / "docs" / "plugins.md").read_text()


@pytest.fixture(scope="module", params=[PACKAGE / "surebrief_recent.py", RELEASED], ids=["today's", "0.1.0's"])
def python(tmp_path_factory, request):
    target, package = (
        tmp_path_factory.mktemp("site"),
        shutil.copytree(PACKAGE, tmp_path_factory.mktemp("src") / "plugin"),
    )
    shutil.copy(request.param, package / "surebrief_recent.py")
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-index", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "--disable-pip-version-check", "--target", target, package], check=True)

    def run(*arguments):
        environment = os.environ | {"PYTHONPATH": str(target)}
        return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, env=environment, cwd=ROOT)

    return run


def summarize(python, *options):
    return python("-m", "surebrief_app", "summarize", "examples/story", "-n", "5", "-f", "json", *options)


def mean_day(summary):
    days = {each["id"]: int(each["date"][8:10]) for each in summary["documents"]}
    return fmean(days[each["document_id"]] for each in summary["sentences"])


def test_it_is_listed(python):
    listing = python("-m", "surebrief_app", "plugins").stdout
    assert "relevance\trecent\tRelevance that halves as an article ages.\thalf_life=2.0" in listing
    assert "recipe\tlatest" in listing


def test_it_swaps_in(python):
    summary = json.loads(summarize(python, "--use", "relevance=recent", "--set", "recent.half_life=1").stdout)
    assert (summary["use"]["relevance"], summary["options"]["recent"]) == ("recent", {"half_life": 1})


def test_its_recipe_favours_later_articles(python):
    short, long = (
        json.loads(summarize(python, "--recipe", "latest", "--set", f"recent.half_life={days}").stdout)
        for days in (0.5, 1000)
    )
    assert mean_day(short) > mean_day(long) + 2


def test_its_option_is_checked(python):
    result = summarize(python, "--recipe", "latest", "--set", "recent.half_life=0")
    assert result.returncode == 1
    assert "recent.half_life" in result.stderr


def test_its_own_test_passes(python):
    result = python("-m", "pytest", "-q", "-p", "no:cacheprovider", "--import-mode=importlib", PACKAGE)
    assert "1 passed" in result.stdout, result.stdout


def test_the_tutorial_is_current():
    shown = re.findall(r"```(?:python|toml)\n(.*?)```", TUTORIAL, re.DOTALL)
    for name in ("pyproject.toml", "surebrief_recent.py", "test_recent.py"):
        assert (PACKAGE / name).read_text() in shown
    for hook, method in KINDS.values():
        assert f"`{hook}` | `{method}(" in TUTORIAL
