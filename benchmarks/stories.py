"""Grouping beside scikit-learn, and how a digest's cost grows: python -m benchmarks.stories DATA

DATA holds stories/*.jsonl and summaries/multiling_*.jsonl. A large inbox is those stories told again and again, each
time with other names.
"""

import argparse
import json
import random
import re
from collections import defaultdict
from itertools import count, islice
from pathlib import Path
from statistics import fmean
from time import perf_counter

import surebrief
from benchmarks.measuring import in_fresh_process, machine, memory_mb, table
from surebrief import Document

_NAME = re.compile(r"(?<=[a-z,] )[A-Z][a-z]{2,}")
_SMALL_INBOXES, _STORIES_IN_ONE = 50, 12


def labelled_sets(data: Path) -> dict[str, list[dict]]:
    sets = {
        path.stem: [*map(json.loads, path.read_bytes().splitlines())] for path in sorted(data.glob("stories/*.jsonl"))
    }
    for path in sorted(data.glob("summaries/multiling_*.jsonl")):
        topics = map(json.loads, path.read_bytes().splitlines())
        sets[path.stem] = [{**each, "story": topic["id"]} for topic in topics for each in topic["documents"]]
    return sets


def large_inbox(data: Path, size: int) -> list[Document]:
    articles = [
        each for path in sorted(data.glob("stories/*.jsonl")) for each in map(json.loads, path.read_bytes().splitlines())
    ]

    def retold(article: dict, telling: int) -> Document:
        names = set(_NAME.findall(article["text"]))
        ending = "".join(chr(ord("a") + int(digit)) for digit in str(telling)) + "ov"
        text, title = (
            re.sub(r"[A-Z][a-z]{2,}", lambda word: word[0] + ending * (word[0] in names), part or "")
            for part in (article["text"], article["title"])
        )
        return Document(text, f"{telling}-{article['id']}", title, article["date"])

    return list(islice((retold(each, telling) for telling in count() for each in articles), size))


def group(documents: list[Document]) -> list[int]:
    return surebrief.default_registry().create("grouper", "linkage").group(surebrief.Inbox.of(documents)).tolist()


def group_by_scikit_learn(documents: list[Document]) -> list[int]:
    """At its fastest: the distances come from one sparse product."""
    from sklearn.cluster import AgglomerativeClustering
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.metrics.pairwise import cosine_distances

    vectors = TfidfVectorizer(stop_words="english", sublinear_tf=True).fit_transform(each.text for each in documents)
    clustering = AgglomerativeClustering(None, metric="precomputed", linkage="average", distance_threshold=0.85)
    return clustering.fit_predict(cosine_distances(vectors)).tolist()


def digest(documents: list[Document], stories: int | None = None) -> list[int]:
    return [number for number, _ in enumerate(surebrief.digest(documents, stories=stories).stories)]


WORK = {
    "grouping": group,
    "scikit-learn": group_by_scikit_learn,
    "digest of 20 stories": lambda documents: digest(documents, 20),
    "digest of all stories": digest,
}


def timed(data: str, work: str, size: int) -> list[float]:
    documents = large_inbox(Path(data), size)
    WORK[work](documents[:50])
    start = perf_counter()
    found = len(set(WORK[work](documents)))
    return [perf_counter() - start, memory_mb("VmHWM"), found]


def quality(sets: dict[str, list[dict]]) -> list[list[str]]:
    from surebrief.evaluation import b_cubed

    by_story = defaultdict(list)
    for name in ("ecbplus", "gvc", "multiling_en"):
        for article in sets[name]:
            by_story[name, article["story"]].append(article)
    chance = random.Random(0)
    small = [
        [
            each
            for story in chance.sample([*by_story.values()], _STORIES_IN_ONE)
            for each in story[: chance.randint(1, 3)]
        ]
        for _ in range(_SMALL_INBOXES)
    ]
    alone = [story for story in by_story.values() if len(story) >= 5]
    rows = []
    for name, inboxes in {
        **{name: [each] for name, each in sets.items()},
        "small inboxes": small,
        "one story": alone,
    }.items():
        scores = [
            [
                b_cubed(grouper(documents), [each["story"] for each in inbox]).f
                for grouper in (group, group_by_scikit_learn)
            ]
            for inbox in inboxes
            for documents in [[Document(each["text"], "", each["title"], each["date"]) for each in inbox]]
        ]
        rows.append([name, *(f"{fmean(column):.3f}" for column in zip(*scores, strict=True))])
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--quality-only", action="store_true")
    arguments = parser.parse_args()
    print(machine(), end="\n\n")
    print(table(["B-cubed F1", "Surebrief", "scikit-learn"], quality(labelled_sets(arguments.data))), flush=True)
    if arguments.quality_only:
        return
    rows = []
    for work in WORK:
        for size in (10_000,) if work == "scikit-learn" else (10_000, 100_000):
            seconds, peak, found = in_fresh_process("stories", "timed", str(arguments.data.resolve()), work, size)
            rows.append([work, f"{size:,}", f"{found:,}", f"{seconds:.1f}", f"{peak:,.0f}"])
    print(table(["Work", "Articles", "Stories", "Seconds", "Peak MB"], rows))


if __name__ == "__main__":
    main()
