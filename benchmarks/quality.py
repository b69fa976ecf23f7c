"""Print, as Markdown, how the five recipes and the lead baseline score on every set.

python benchmarks/quality.py DATA/summaries
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

from surebrief.evaluation import LEAD, Report, SetResult, Topic, evaluate, read_topics
from surebrief.evaluation.tables import Table, figure

RECIPES = ("brief", "grsum", "ctsum", "whusum", "whusum-prior")
NEWS_SETS = ("multiling_en", "newts", "timeline17_update")
MEASURES = {
    "ROUGE-2 recall": ("rouge-2.recall", ".4f"),
    "ROUGE-2 F": ("rouge-2.f", ".4f"),
    "ROUGE-1 recall": ("rouge-1.recall", ".4f"),
    "ROUGE-SU4 recall": ("rouge-su4.recall", ".4f"),
    "Certainty, by `cues`": ("certainty", ".2f"),
    "Repetition of history": ("repetition", ".3f"),
    "Median seconds a topic": ("seconds", ".4f"),
}


def print_table(title: str, table: Table) -> None:
    header, *rows = table
    print(f"### {title}\n")
    print(*(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows)), "", sep="\n")


def measure_table(sets: Sequence[SetResult], measure: str, form: str) -> Table:
    table = [["Set", *(f"`{name}`" for name in (*RECIPES, LEAD))]]
    for result in sets:
        values = [system.measure(measure) for system in result.systems]
        if any(value is not None for value in values):
            table.append([f"`{result.name}`", *(figure(value, form) for value in values)])
    return table


def ctsum_table(by_cues: Report, by_svr: Report) -> Table:
    """`svr` is the scorer that `ctsum` itself follows, as in the paper; `cues` is a second opinion."""
    table = [["Set", "Certainty by `cues`", "Certainty by `svr`", "ROUGE-2 recall", "ROUGE-2 F"]]
    news = [result for result in by_cues.sets if result.name in NEWS_SETS]
    differences = []
    for cues, svr in zip(news, by_svr.sets, strict=True):
        wanted = ((cues, "certainty"), (svr, "certainty"), (cues, "rouge-2.recall"), (cues, "rouge-2.f"))
        tests = [test for result, measure in wanted if (test := result.comparison("ctsum", "grsum", measure))]
        differences.append([test.difference for test in tests])
        table.append([f"`{cues.name}`", *(f"{test.difference:+.4f} (p {figure(test.p, '.2g')})" for test in tests)])
    return [*table, ["Mean", *(f"{fmean(column):+.4f}" for column in zip(*differences, strict=True))]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path, help="a folder of evaluation sets")
    sets: dict[str, list[Topic]] = {
        path.stem: read_topics(path) for path in sorted(parser.parse_args().data.glob("*.jsonl"))
    }
    if not sets:
        parser.error("the folder has no .jsonl files")
    report = evaluate(sets, RECIPES, jobs=None)
    for title, (measure, form) in MEASURES.items():
        print_table(title, measure_table(report.sets, measure, form))
    sources = [
        [f"`{each.name}`", figure(each.document_certainty, ".2f"), figure(each.reference_certainty, ".2f")]
        for each in report.sets
        if each.document_certainty
    ]
    print_table("Certainty of documents and references, by `cues`", [["Set", "Documents", "References"], *sources])
    if news := {name: topics for name, topics in sets.items() if name in NEWS_SETS}:
        by_svr = evaluate(news, ["grsum", "ctsum"], scorer="svr", jobs=None)
        print_table("`ctsum` less `grsum` on the news sets, with paired t-tests", ctsum_table(report, by_svr))


if __name__ == "__main__":
    main()
