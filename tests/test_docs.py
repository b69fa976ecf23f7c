"""The docs' examples run, their links lead somewhere, and the README shows what the product prints."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# These install something or need a server. `.ci/run` and the service's tests run them.
RUN_ELSEWHERE = re.compile(r"\b(?:make|pip|docker|curl|pg_dump|sqlite3|surebrief (?:serve|worker|submit))\b")


def examples():
    for page in PAGES:
        for number, (language, code) in enumerate(re.findall(r"```(sh|python)\n(.*?)```", page.read_text(), re.DOTALL)):
            if language == "python" or not RUN_ELSEWHERE.search(code):
                yield pytest.param(language, code, id=f"{page.name}-{number}")


def run(language, code, home):
    (home / "examples").symlink_to(ROOT / "examples")
    (home / "benchmarks").symlink_to(ROOT / "benchmarks")
    environment = {
        **os.environ,
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
        "PYTHONPATH": str(ROOT / "examples/plugin"),
        "SUREBRIEF_HOME": str(home / "surebrief"),
    }
    command = [sys.executable, "-c"] if language == "python" else ["bash", "-e", "-o", "pipefail", "-c"]
    code = code.replace("/tmp/", f"{home}/")
    return subprocess.run([*command, code], cwd=home, env=environment, capture_output=True, text=True, input="")


@pytest.mark.parametrize(("language", "code"), list(examples()))
def test_example_runs(language, code, tmp_path):
    result = run(language, code, tmp_path)
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize(
    ("command", "shown"),
    re.findall(r"```console\n\$ (.*?)\n(.*?)```", PAGES[0].read_text(), re.DOTALL),
    ids=["answer", "digest"],
)
def test_the_readme_shows_what_is_printed(command, shown, tmp_path):
    assert run("sh", command, tmp_path).stdout == shown


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
