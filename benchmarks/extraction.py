"""Compare the text read from saved pages with what people marked: python -m benchmarks.extraction FOLDER

FOLDER holds pages/NAME.html, and expected.json with each NAME's article text.
"""

import argparse
import json
import re
from collections import Counter
from pathlib import Path
from statistics import mean

import trafilatura

from benchmarks.measuring import table
from surebrief.reading import read

RUN = 4  # words


def runs(text: str) -> Counter[tuple[str, ...]]:
    words = re.findall(r"\w+", text)
    return Counter(tuple(words[start : start + RUN]) for start in range(max(1, len(words) - RUN + 1)))


def precision_and_recall(found: str, expected: str) -> tuple[float, float]:
    ours, theirs = runs(found), runs(expected)
    shared = (ours & theirs).total()
    return shared / ours.total(), shared / theirs.total()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    expected = json.loads((folder / "expected.json").read_text())
    pages = sorted((folder / "pages").glob("*.html"))
    readers = {
        "Surebrief": lambda page: read(page)[0].text,
        "trafilatura alone": lambda page: trafilatura.extract(page.read_bytes()) or "",
    }
    rows = []
    for name, text_of in readers.items():
        scores = [precision_and_recall(text_of(page), expected[page.stem]) for page in pages]
        rows.append([name, *(f"{mean(column):.3f}" for column in zip(*scores, strict=True))])
    print(table([f"{len(pages)} pages", "Precision", "Recall"], rows))


if __name__ == "__main__":
    main()
