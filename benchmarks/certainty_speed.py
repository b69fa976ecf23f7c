"""Time the certainty scorers against a whole default job, on real news sentences.

python -m benchmarks.certainty_speed FOLDER/wikinews.jsonl
"""

import argparse
import timeit
from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle
from pathlib import Path

import surebrief
from benchmarks.measuring import machine, table
from surebrief import Corpus
from surebrief.training import read_examples
from surebrief_plugins.certainty import Cues, Svr

_SENTENCES_PER_ARTICLE = 25


def _articles(sentences: Sequence[str], words: int) -> list[str]:
    chosen = []
    for sentence in cycle(sentences):
        chosen.append(sentence)
        words -= len(sentence.split())
        if words <= 0:
            break
    starts = range(0, len(chosen), _SENTENCES_PER_ARTICLE)
    return [" ".join(chosen[start : start + _SENTENCES_PER_ARTICLE]) for start in starts]


def _best_ms(work: Callable[[], object], words: int) -> float:
    return 1000 * min(timeit.repeat(work, number=1, repeat=max(2, min(200, 2_000_000 // words))))


def _score_and_explain(scorer: Cues | Svr, corpus: Corpus) -> None:
    scorer.score(corpus).cues(range(6))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    sentences = read_examples(parser.parse_args().file).texts
    rows = []
    for words in (600, 12_000, 1_000_000):
        articles = _articles(sentences, words)
        corpus = surebrief.build_corpus(surebrief.as_documents(articles))
        job = _best_ms(partial(surebrief.summarize, articles), words)
        cues, svr = (_best_ms(partial(_score_and_explain, scorer, corpus), words) for scorer in (Cues(), Svr()))
        rows.append([f"{words:,}", f"{job:.2f}", f"{cues:.2f}", f"{cues / job:.0%}", f"{svr:.2f}"])
    print(machine())
    print(table(["Words", "Job, ms", "`cues`, ms", "Share", "`svr`, ms"], rows))


if __name__ == "__main__":
    main()
