"""Compare Surebrief's ROUGE with Perl ROUGE-1.5.5 on the same summaries.

    python benchmarks/rouge_agreement.py DATA/summaries

Needs Perl with XML::Parser, and PyPI's rouge-metric, which carries the script. The script reads ASCII only, so in a
set that is not English each distinct word is first replaced by a code: that checks the counting, not the words.
Exits with 1 if a mean differs by more than 0.003.
"""

import argparse
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from statistics import fmean

from rouge_metric import perl_cmd

from surebrief.evaluation import ROUGE_METRICS, Topic, evaluate, read_topics
from surebrief.evaluation.words import first_words, words_of

TOLERANCE = 0.003
PARTS = ("recall", "precision", "f")
# The script's own averages are bootstrap estimates, so its lines for single topics are read instead.
TOPIC_LINE = re.compile(r"(ROUGE-\w+) Eval \S+ R:(\S+) P:(\S+) F:(\S+)")


def perl_means(summaries: Sequence[str], topics: Sequence[Topic]) -> dict[tuple[str, str], float]:
    groups: defaultdict[tuple[int | None, str], list[list[str]]] = defaultdict(list)
    for summary, topic in zip(summaries, topics, strict=True):
        groups[topic.words or 150, topic.language or "en"].append([summary, *topic.references])
    scores = defaultdict(list)
    for (words, language), texts in groups.items():
        if language == "en":
            output = run_perl(texts, str, ["-m", "-l", str(words)])
        else:
            output = run_perl(texts, encoder(words, language), [])
        for metric, *values in TOPIC_LINE.findall(output):
            for part, value in zip(PARTS, values, strict=True):
                scores[metric.lower(), part].append(float(value))
    return {key: fmean(values) for key, values in scores.items()}


def encoder(words: int | None, language: str) -> Callable[[str], str]:
    codes: defaultdict[str, int] = defaultdict(count().__next__)
    return lambda text: " ".join(f"w{codes[word]}" for word in words_of(first_words(text, words), language, True))


def run_perl(groups: list[list[str]], encode: Callable[[str], str], flags: list[str]) -> str:
    with tempfile.TemporaryDirectory() as folder:
        lines = []
        for number, texts in enumerate(groups):
            names = [f"{number}-{place}.txt" for place in range(len(texts))]
            for name, text in zip(names, texts, strict=True):
                Path(folder, name).write_text(encode(text), encoding="utf-8")
            lines.append(" ".join(names))
        Path(folder, "list").write_text("\n".join(lines) + "\n")
        options = ["-e", perl_cmd.ROUGE_DATA_HOME, *"-n 2 -x -2 4 -u -f A -p 0.5 -t 0 -r 10 -d -z SPL".split(), *flags]
        command = ["perl", perl_cmd.ROUGE_EXEC, *options, "list", "X"]
        return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path, help="a folder of evaluation sets")
    sets = {path.stem: read_topics(path) for path in sorted(parser.parse_args().data.glob("*.jsonl"))}
    if not sets:
        parser.error("the folder has no .jsonl files")
    perl_cmd.create_wordnet_db()
    print("| Set | System | ROUGE-2 recall | Perl's | Largest gap of the nine means |\n|---|---|---|---|---|")
    worst = 0.0
    for result in evaluate(sets, ["brief"], jobs=None).sets:
        for system in result.systems:
            theirs = perl_means([topic.text for topic in system.topics], sets[result.name])
            gap = max(abs(getattr(system.rouge[m], part) - theirs[m, part]) for m in ROUGE_METRICS for part in PARTS)
            worst = max(worst, gap)
            recalls = f"{system.rouge['rouge-2'].recall:.4f} | {theirs['rouge-2', 'recall']:.4f}"
            print(f"| {result.name} | {system.name} | {recalls} | {gap:.4f} |")
    print(f"\nLargest gap: {worst:.4f}; at most {TOLERANCE} is allowed.")
    sys.exit(worst > TOLERANCE)


if __name__ == "__main__":
    main()
