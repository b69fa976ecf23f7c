"""Measure support, disputes and repeats on model-labelled sentence pairs, through `surebrief.summarize`.

python -m benchmarks.claims FOLDER [--disputes]

FOLDER holds pairs.jsonl, summaries/ and stories/ (see docs/claims.md).
"""

import argparse
import csv
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import surebrief
from benchmarks.measuring import table

OWN_PAIRS = Path(__file__).with_name("claims_pairs.tsv")
_LONG_BRIEF = 60  # sentences

Record = dict[str, Any]


@dataclass(frozen=True)
class LabelledPair:
    first: Record  # text and date
    second: Record
    relation: str  # agree, clash or other
    covered: bool  # a reader of the first learns nothing from the second


def _records(path: Path) -> list[Record]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def _topics(folder: Path) -> dict[tuple[str, str], Record]:
    """The arguments of `summarize`, by set and topic."""
    topics: dict[tuple[str, str], Record] = {}
    for name in ("multiling_en", "timeline17_update"):
        for topic in _records(folder / "summaries" / f"{name}.jsonl"):
            topics[name, topic["id"]] = {key: topic.get(key) for key in ("documents", "query", "history")}
    for name in ("ecbplus", "gvc"):
        for article in _records(folder / "stories" / f"{name}.jsonl"):
            topics.setdefault((name, str(article["story"])), {"documents": []})["documents"].append(article)
    return topics


def _shared_pairs(folder: Path) -> list[LabelledPair]:
    pairs = _records(folder / "pairs.jsonl")
    return [LabelledPair(each["a"], each["b"], each["relation"], each["covered"]) for each in pairs]


def _own_pairs(folder: Path) -> dict[str, list[LabelledPair]]:
    """By part. The news stays its publishers', so the file holds only where each sentence stands."""
    topics, parts = _topics(folder), defaultdict(list)
    for row in csv.DictReader(OWN_PAIRS.read_text("utf-8").splitlines(), delimiter="\t"):
        topic = topics[row["set"], row["topic"]]
        articles = {each["id"]: each for each in [*topic["documents"], *(topic.get("history") or ())]}
        first, second = (_passage(articles[row[side]], row[f"{side}_start"], row[f"{side}_end"]) for side in "ab")
        parts[row["part"]].append(LabelledPair(first, second, row["relation"], row["covered"] == "yes"))
    return parts


def _passage(article: Record, start: str, end: str) -> Record:
    return {"text": article["text"][int(start) : int(end)], "date": article.get("date")}


def _verdicts(pair: LabelledPair) -> tuple[bool, bool, bool]:
    """Whether it is cited as support, disputed, and barred as a repeat."""
    documents = [{"text": each["text"], "date": each["date"]} for each in (pair.first, pair.second)]
    sentences = surebrief.summarize(documents, sentences=2).sentences
    # With dates, a sentence that the history has overtaken would be barred too.
    update = surebrief.summarize(pair.second["text"], history=pair.first["text"])
    return any(each.also_in for each in sentences), any(each.disputes for each in sentences), update.nothing_new


def _precision_and_recall(found: Sequence[bool], wanted: Sequence[bool]) -> list[str]:
    right = sum(each and is_wanted for each, is_wanted in zip(found, wanted, strict=True))
    return [f"{right / max(total, 1):.2f} ({right}/{total})" for total in (sum(found), sum(wanted))]


def _report(name: str, pairs: list[LabelledPair]) -> str:
    cited, disputed, barred = zip(*map(_verdicts, pairs), strict=True)
    clashes = [each.relation == "clash" for each in pairs]
    rows = [
        ["Cited as support", *_precision_and_recall(cited, [each.relation == "agree" for each in pairs])],
        ["Disputed", *_precision_and_recall(disputed, clashes)],
        ["Barred as a repeat", *_precision_and_recall(barred, [each.covered for each in pairs])],
    ]
    cited_clashes = sum(is_cited and is_clash for is_cited, is_clash in zip(cited, clashes, strict=True))
    heading = f"{name}: {len(pairs)} pairs; clashes cited as support: {cited_clashes}"
    return f"{heading}\n\n{table(['', 'Precision', 'Recall'], rows)}"


def _disputes(folder: Path) -> Iterator[str]:
    for (name, topic), arguments in _topics(folder).items():
        for sentence in surebrief.summarize(**arguments, sentences=_LONG_BRIEF).sentences:
            for dispute in sentence.disputes:
                yield "\t".join([name, topic, dispute.kind, sentence.line, " ".join(dispute.text.split())])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--disputes", action="store_true", help="list the disputes in long briefs of whole topics")
    arguments = parser.parse_args()
    if arguments.disputes:
        print(*_disputes(arguments.folder), sep="\n")
        return
    print(_report("pairs.jsonl, tuned on", _shared_pairs(arguments.folder)))
    for part, pairs in _own_pairs(arguments.folder).items():
        print(_report(f"{OWN_PAIRS.name}, {part}", pairs))


if __name__ == "__main__":
    main()
