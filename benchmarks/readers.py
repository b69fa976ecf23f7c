"""Time each reader on one article and on large files: python -m benchmarks.readers"""

import argparse
import tempfile
from pathlib import Path
from time import perf_counter

from benchmarks.formats import WRITERS
from benchmarks.generated import ARTICLE_WORDS, articles
from benchmarks.measuring import in_fresh_process, machine, memory_mb, table
from surebrief import default_registry
from surebrief.reading import read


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
    words = parser.parse_args().words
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
