"""Time each reader on one article and on large files: python -m benchmarks.readers

With --folders PAGES, time whole commands on folders instead: of saved web pages, PDFs and Word files.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from time import perf_counter

from benchmarks.formats import WRITERS
from benchmarks.generated import ARTICLE_WORDS, articles
from benchmarks.measuring import in_fresh_process, machine, memory_mb, table
from surebrief import default_registry
from surebrief.reading import read

FOLDER_FILES = 200
PLAIN_LOOP = """
import pathlib, sys, trafilatura
for path in pathlib.Path(sys.argv[1]).iterdir():
    trafilatura.extract(path.read_bytes())
"""


def time_commands(commands: list[tuple[list[str], set[int]]], rounds: int = 3) -> list[float]:
    """The least seconds of each command on its cores. They take turns, so that all meet the same noise."""
    # An installed package has its bytecode.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}

    def seconds(command: list[str], cores: set[int]) -> float:
        start = perf_counter()
        pin = partial(os.sched_setaffinity, 0, cores)
        subprocess.run(command, check=True, capture_output=True, env=environment, preexec_fn=pin)
        return perf_counter() - start

    return list(map(min, zip(*([seconds(*each) for each in commands] for _ in range(rounds)), strict=True)))


def time_folders(pages: Path, scratch: Path) -> str:
    every = os.sched_getaffinity(0)
    folders = {suffix: scratch / suffix.lstrip(".") for suffix in (".html", ".pdf", ".docx")}
    for folder in folders.values():
        folder.mkdir()
    for number, page in enumerate(islice(cycle(sorted(pages.rglob("*.html"))), FOLDER_FILES)):
        shutil.copy(page, folders[".html"] / f"{number}.html")
        report = list(articles(10 * ARTICLE_WORDS, number))
        for suffix in (".pdf", ".docx"):
            (folders[suffix] / f"{number}{suffix}").write_bytes(WRITERS[suffix](report))
    rows = []
    for suffix, folder in folders.items():
        is_pages = suffix == ".html"
        for verb in ("extract", "summarize", "digest") if is_pages else ("extract", "summarize"):
            ours = [sys.executable, "-m", "surebrief_app", verb, str(folder)]
            rival = ([sys.executable, "-c", PLAIN_LOOP, str(folder)], every) if is_pages else (ours, {min(every)})
            before, after = time_commands([rival, (ours, every)])
            against = "a plain trafilatura loop" if is_pages else "one core"
            rows.append([suffix, verb, f"{after:.2f}", against, f"{before:.2f}", f"{before / after:.2f}x"])
    return table([f"{FOLDER_FILES} files", "Command", "Seconds", "Against", "Its seconds", "Speed"], rows)


def time_files(paths: list[str]) -> tuple[list[float], int, float]:
    """Seconds for each path in turn, the words found in the last, and the peak memory."""
    default_registry()
    seconds = []
    for path in paths:
        start = perf_counter()
        documents = read(path)
        seconds.append(perf_counter() - start)
    peak = memory_mb("VmHWM")
    return seconds, sum(len(document.text.split()) for document in documents), peak


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words", type=int, default=1_000_000, help="of the largest file")
    parser.add_argument("--folders", type=Path, metavar="PAGES", help="a folder of real saved pages (Linux only)")
    arguments = parser.parse_args()
    if arguments.folders:
        with tempfile.TemporaryDirectory() as folder:
            print(machine(), time_folders(arguments.folders, Path(folder)), sep="\n\n")
        return
    words = arguments.words
    sizes = (ARTICLE_WORDS, ARTICLE_WORDS, words // 10, words)
    inputs = [list(articles(size, seed)) for seed, size in enumerate(sizes)]
    written = sum(len(each.text.split()) for each in inputs[-1])
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for suffix, write in WRITERS.items():
            paths = [Path(folder, f"{number}{suffix}") for number in range(len(inputs))]
            for path, given in zip(paths, inputs, strict=True):
                path.write_bytes(write(given))
            seconds, found, peak = in_fresh_process("readers", "time_files", list(map(str, paths)))
            growth = f"{seconds[3] / seconds[2]:.1f}x"
            rows.append(
                [suffix, *(f"{1000 * each:,.1f}" for each in seconds), growth, f"{peak:.0f}", f"{found / written:.1%}"]
            )
    header = ["Format", "First article, with imports (ms)", "Next article (ms)"]
    header += [*(f"{size:,} words (ms)" for size in sizes[2:]), "Growth", "Peak MB", "Words found"]
    print(machine(), table(header, rows), sep="\n\n")


if __name__ == "__main__":
    main()
