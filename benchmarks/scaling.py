"""Time and peak memory from 100,000 to 10 million words, and refusal past the limits: python -m benchmarks.scaling"""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from dataclasses import asdict
from itertools import islice
from pathlib import Path
from statistics import median
from time import perf_counter

import surebrief
from benchmarks.generated import ARTICLE_WORDS, QUERY, articles
from benchmarks.measuring import ONE_THREAD, SUREBRIEF, in_fresh_process, machine, memory_mb, table
from surebrief.limits import MAX_CHARACTERS, MAX_DOCUMENTS

SHAPES = ("documents", "history", "one document")
_SMALLEST = 100_000
_MEMORY_CAP = 1_500_000_000  # bytes of address space


def _first_articles(path: str, words: int) -> list[surebrief.Document]:
    with Path(path).open() as lines:
        return [surebrief.Document(**json.loads(line)) for line in islice(lines, -(-words // ARTICLE_WORDS))]


def run_one(path: str, words: int, shape: str, recipe: str) -> tuple[float, float]:
    """Seconds for one summary, and the peak memory of the process, which includes its input."""
    few = list(articles(10 * ARTICLE_WORDS, seed=1))
    surebrief.summarize(few[:5], QUERY, few[5:], recipe=recipe)
    documents, history = _first_articles(path, words), []
    if shape == "history":
        documents, history = list(articles(10 * ARTICLE_WORDS, seed=2)), documents
    elif shape == "one document":
        documents = [surebrief.Document("\n\n".join(each.text for each in documents))]
    start = perf_counter()
    summary = surebrief.summarize(documents, QUERY, history, words=250, recipe=recipe)
    seconds = perf_counter() - start
    assert summary.sentences
    return seconds, memory_mb("VmHWM")


def growth_rows(folder: Path, sizes: list[int], recipes: list[str]) -> Iterator[list[str]]:
    path = folder / "articles.jsonl"
    with path.open("w") as file:
        file.writelines(json.dumps(asdict(each)) + "\n" for each in articles(sizes[-1]))
    vocabulary = {}
    for size in sizes:
        texts = (each.text.lower() for each in _first_articles(str(path), size))
        vocabulary[size] = len({word.strip(".,") for text in texts for word in text.split()})
    for recipe in recipes:
        for shape in SHAPES:
            before = None
            for size in sizes:
                repeats = 3 if size <= 10 * _SMALLEST else 1
                runs = [in_fresh_process("scaling", "run_one", str(path), size, shape, recipe) for _ in range(repeats)]
                seconds, peak = map(median, zip(*runs, strict=True))
                growth = f"{seconds / before:.1f}x" if before else ""
                yield [
                    f"{recipe}, {shape}",
                    f"{size:,}",
                    f"{vocabulary[size]:,}",
                    f"{seconds:.2f}",
                    growth,
                    f"{peak:.0f}",
                ]
                before = seconds


def _oversized_inputs(folder: Path) -> Iterator[tuple[str, str]]:
    """A description and a path. The files are sparse or repetitive, so as to be quick to write."""
    (huge := folder / "huge.txt").touch()
    os.truncate(huge, 10_000_000_000)
    yield "A file of 10 GB", str(huge)
    yield "10 GB on standard input", "-"
    (many := folder / "many").mkdir()
    sentence = "The levee broke on Monday. "
    for number in range(110):
        (many / f"{number}.txt").write_text(sentence * (MAX_CHARACTERS // 100 // len(sentence)))
    yield "A folder just past the limit on characters", str(many)
    for number in range(110, 1000):
        os.link(many / "0.txt", many / f"{number}.txt")
    yield "A folder of 1.5 GB", str(many)
    (rows := folder / "rows.jsonl").write_text((json.dumps({"text": sentence}) + "\n") * (MAX_DOCUMENTS + 1))
    yield "Too many records", str(rows)
    with (
        zipfile.ZipFile(word := folder / "inflating.docx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("word/document.xml", "w") as part,
    ):
        for _ in range(1000):
            part.write(b" " * 1_000_000)
    yield "A Word file that inflates to 1 GB", str(word)


def refusal_rows(folder: Path) -> Iterator[list[str]]:
    for description, path in _oversized_inputs(folder):
        with (folder / "huge.txt").open("rb") as endless:
            start = perf_counter()
            result = subprocess.run(
                [SUREBRIEF, "summarize", path],
                stdin=endless,
                capture_output=True,
                text=True,
                env=os.environ | ONE_THREAD,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (_MEMORY_CAP, _MEMORY_CAP)),
            )
        if not result.returncode or not any(words in result.stderr for words in ("limit", "too large")):
            sys.exit(f"{description} was not refused for its size: {result.stderr}")
        yield [description, f"{perf_counter() - start:.1f}", result.stderr.strip().replace(f"{folder}/", "")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=3, help="sizes, each ten times the last; 2 stops at a million")
    parser.add_argument("--recipe", action="append", help="repeatable; brief by default")
    arguments = parser.parse_args()
    sizes = [_SMALLEST * 10**step for step in range(arguments.steps)]
    print(machine(), end="\n\n")
    with tempfile.TemporaryDirectory() as folder:
        rows = growth_rows(Path(folder), sizes, arguments.recipe or ["brief"])
        print(table(["Input", "Words", "Distinct words", "Seconds", "Growth", "Peak MB"], rows), flush=True)
        print(table([f"Under a cap of {_MEMORY_CAP / 1e9:g} GB", "Seconds", "Message"], refusal_rows(Path(folder))))


if __name__ == "__main__":
    main()
