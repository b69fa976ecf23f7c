import json
import subprocess
import sys
from pathlib import Path

STORY = Path(__file__).parents[3] / "examples" / "story"


def run(*arguments, stdin=b""):
    return subprocess.run([sys.executable, "-m", "surebrief_app", *arguments], input=stdin, capture_output=True)


def test_offsets_of_a_summary_refer_to_the_extracted_text():
    extracted = {each["id"]: each for each in json.loads(run("extract", STORY, "-f", "json").stdout)}
    assert len(extracted) == 12
    assert all(each["title"] and each["date"] for each in extracted.values())
    sentences = json.loads(run("summarize", STORY, "-n", "20", "-f", "json").stdout)["sentences"]
    assert len(sentences) == 20
    for each in sentences:
        assert extracted[each["document_id"]]["text"][each["start"] : each["end"]] == each["text"]


def test_one_document_goes_into_a_pipe_exactly():
    text = "  It rained\r\non the café.\r\n"
    assert run("extract", stdin=text.encode("utf-16")).stdout == text.encode()


def test_strays_and_doubts_are_listed_on_standard_error(tmp_path):
    (tmp_path / "a.txt").write_text("03/04/2025\n\nIt rained.")
    (tmp_path / "b.txt").write_text("It poured all night. " * 9 + "\x1b[2J")
    (tmp_path / "c.png").write_bytes(bytes(9))
    result = run("extract", tmp_path)
    skipped, undated = result.stderr.decode().splitlines()
    assert skipped == f"Skipped {tmp_path}/c.png: No reader takes .png files."
    assert "a.txt is left undated" in undated
    assert result.stdout.count(b"==>") == 2
    assert b"\x1b" not in result.stdout


def test_a_named_binary_file_is_one_line_of_error(tmp_path):
    (tmp_path / "c.png").write_bytes(bytes(99))
    result = run("extract", tmp_path / "c.png")
    assert (result.returncode, result.stderr.decode()) == (1, f"Error: {tmp_path}/c.png: It is binary, not text.\n")
