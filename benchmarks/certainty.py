"""Measure both certainty scorers on held-out sentences, and with --write rebuild their shipped weights.

python -m benchmarks.certainty FOLDER [--write]

FOLDER holds wikinews.jsonl, meantime.jsonl, pei2021.jsonl and szeged_wiki.jsonl (see docs/certainty.md).
"""

import argparse
from collections.abc import Callable
from pathlib import Path

import numpy as np
from sklearn.metrics import roc_auc_score

import surebrief
from surebrief import Corpus, Floats
from surebrief.arrays import Ints
from surebrief.training import assign_folds, held_out_scores, pearson, read_examples
from surebrief_plugins.certainty.finding import FoundCues
from surebrief_plugins.certainty.fitting import fit_cues
from surebrief_plugins.certainty.models import DATA
from surebrief_plugins.certainty.svr import Svr

OWN_SENTENCES = Path(__file__).with_name("certainty_sentences.tsv")
# The stories whose sentences were read while the rules were written.
_READ_STORIES = ("M000", "M001", "M003", "M004")

Fit = Callable[[Corpus, Ints, Floats], tuple[bytes, Floats]]


def _fit_cues(corpus: Corpus, rows: Ints, labels: Floats) -> tuple[bytes, Floats]:
    """As `surebrief train` does, but with the ceiling at 5: only cues lower a shipped score."""
    cues = FoundCues.of(corpus)
    model = fit_cues(cues, rows, labels, ceiling=5)
    return model.to_json(), model.rate(cues).scores


def _report(name: str, fit: Fit, folder: Path, write: bool) -> None:
    news, own = read_examples(folder / "wikinews.jsonl", "group"), read_examples(OWN_SENTENCES)
    assert news.groups
    corpus = surebrief.sentence_corpus([*news.texts, *own.texts], "en")
    labels, size = np.array([*news.labels, *own.labels]), len(news.texts)
    # `svr` is blind to senses, so sentences written to tell senses apart would only mislead it.
    extra = np.arange(size, corpus.size if name == "cues" else size)

    def fitted(news_rows: Ints) -> tuple[bytes, Floats]:
        rows = np.concatenate([news_rows, extra])
        return fit(corpus, rows, labels[rows])

    folds = assign_folds(news.groups, len(set(news.groups)))
    scores, truth = held_out_scores(folds, lambda rows: fitted(rows)[1][:size]), labels[:size]
    unread = ~np.isin(news.groups, _READ_STORIES)
    print(f"{name}\n  wikinews, each story held out: Pearson {pearson(scores, truth):.3f}", end="")
    print(f", MSE {np.mean((scores - truth) ** 2):.3f}")
    print(f"  the {unread.sum()} sentences of its unread stories: Pearson {pearson(scores[unread], truth[unread]):.3f}")

    model, shipped = fitted(np.arange(size))[0], DATA / f"{name}.json"
    if write:
        shipped.write_bytes(model)
    print(f"  shipped weights: {'as rebuilt' if shipped.read_bytes() == model else 'DIFFER from a rebuild'}")
    for other in ("meantime", "pei2021", "szeged_wiki"):
        examples = read_examples(folder / f"{other}.jsonl")
        scores, truth = np.array(surebrief.certainty(examples.texts, name, "en")), np.array(examples.labels)
        if other == "szeged_wiki":
            print(f"  {other}, not trained on: AUC {roc_auc_score(truth == 5, scores):.3f}")
        else:
            print(f"  {other}, not trained on: Pearson {pearson(scores, truth):.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--write", action="store_true", help="replace the shipped weights")
    arguments = parser.parse_args()
    for name, fit in (("cues", _fit_cues), ("svr", Svr().train)):
        _report(name, fit, arguments.folder, arguments.write)


if __name__ == "__main__":
    main()
