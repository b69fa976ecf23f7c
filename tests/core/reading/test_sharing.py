"""Each test reads in a fresh program, since the test runner may have threads."""

import json
import subprocess
import sys

import pytest

from benchmarks.formats import WRITERS
from surebrief import Document

# It has no guard for __main__, and counts its forks.
PROGRAM = """
import json, os, sys, threading, warnings
from surebrief import InputError
from surebrief.reading import read, sharing

sharing._PATIENCE = 0
forks, skipped, progress = [], [], []
os.register_at_fork(after_in_parent=lambda: forks.append(len(progress)))
if sys.argv[2] == "thread":
    threading.Thread(target=threading.Event().wait, daemon=True).start()
options = {} if sys.argv[2] == "default" else {"processes": 2}
with warnings.catch_warnings(record=True) as notes:
    try:
        found = read(json.loads(sys.argv[1]), on_skip=lambda *each: skipped.append(each), on_progress=lambda *each: progress.append(each), **options)
    except InputError as error:
        found = [error]
print(json.dumps({"result": [list(map(repr, found)), skipped, [str(each.message) for each in notes]], "forks": forks, "progress": progress}))
"""


def run(paths, mode):
    return json.loads(subprocess.check_output([sys.executable, "-c", PROGRAM, json.dumps(list(map(str, paths))), mode]))


@pytest.fixture
def folder(tmp_path):
    for number, suffix in enumerate([".pdf", ".docx", ".csv", ".md"] * 2):
        article = Document(f"It rained for {number} days.", f"a{number}", "Rain", "2025-03-14")
        (tmp_path / f"{number}{suffix}").write_bytes(WRITERS[suffix]([article]))
    (tmp_path / "3-broken.pdf").write_text("No PDF.")
    (tmp_path / "5-doubt.txt").write_text("Rain\n03/04/2025\n\nIt rained.")
    return tmp_path


def test_processes_give_the_same_documents_skips_and_notes(folder):
    alone, shared = run([folder], "default"), run([folder], "shared")
    assert shared["result"] == alone["result"]
    assert list(map(len, alone["result"])) == [9, 1, 1]
    assert (alone["forks"], shared["forks"]) == ([], [0, 0])
    assert shared["progress"][-1][1:] == [9, 10]


def test_a_named_file_still_stops_the_reading(folder):
    [error], _, _ = run(sorted(folder.iterdir()), "shared")["result"]
    assert "3-broken.pdf: It is corrupt" in error


def test_no_fork_beside_a_thread_or_for_a_few_files(folder):
    assert run([folder], "thread")["forks"] == run(sorted(folder.iterdir())[:3], "shared")["forks"] == []
