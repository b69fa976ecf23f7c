"""Training a scorer, with the cross-validation and ablation of CTSUM's table 1."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar, Protocol
from unicodedata import normalize

import numpy as np

from surebrief.arrays import Floats, Ints
from surebrief.corpus.corpus import Corpus
from surebrief.errors import ConfigurationError, InputError
from surebrief.pipeline import contracts
from surebrief.pipeline.rating import sentence_corpus
from surebrief.pipeline.registry import Registry, default_registry
from surebrief.pipeline.scoring import languages_of
from surebrief.training.examples import Examples
from surebrief.training.measures import assign_folds, held_out_scores, pearson

FOLDS = 10


class TrainableScorer(Protocol):
    """What `surebrief train` needs of a certainty scorer, besides a `model` option that takes a path."""

    feature_groups: ClassVar[tuple[str, ...]]  # each is left out in turn; may be empty

    def train(self, corpus: Corpus, rows: Ints, labels: Floats, without: str | None = None) -> tuple[bytes, Floats]:
        """Learn from `rows` and their `labels`. Return the model file's content, and its score for every sentence."""


@dataclass(frozen=True, slots=True)
class Result:
    """Measures over all held-out sentences together, with their standard deviation between folds."""

    method: str
    mse: float
    mse_stdev: float | None
    pearson: float | None
    pearson_stdev: float | None


@dataclass(frozen=True, slots=True)
class Training:
    model: bytes  # fitted to all the sentences
    folds: int
    results: tuple[Result, ...]


def train(
    examples: Examples,
    scorer: str = "cues",
    language: str | None = None,
    registry: Registry | None = None,
    on_fit: Callable[[int, int], object] = max,
) -> Training:
    """Fit a scorer, and cross-validate it whole, without each feature group, and against a bag of words.

    `on_fit` is told how many fits are done, and of how many.
    """
    component = _trainable(registry or default_registry(), scorer)
    labels, folds = _labels_and_folds(examples)
    corpus = sentence_corpus(examples.texts, language)
    if corpus.language not in languages_of(component):
        raise InputError(
            f"The scorer {scorer!r} lacks the language of these sentences, {corpus.language!r}."
            " If that is not their language, name it with --language."
        )
    from surebrief.training.baseline import all_words_scores

    def scores_without(group: str | None, rows: Ints, known: Floats) -> Floats:
        return _fit(component, corpus, rows, known, group)[1]

    methods: dict[str, Callable[[Ints, Floats], Floats]] = {
        "All feature groups": partial(scores_without, None),
        **{f"minus {group}": partial(scores_without, group) for group in getattr(component, "feature_groups", ())},
        "Baseline (all words)": partial(all_words_scores, corpus),
    }
    count = int(folds.max()) + 1
    steps = iter(range(len(methods) * count))

    def fit(method: str, rows: Ints) -> Floats:
        on_fit(next(steps), len(methods) * count)
        return methods[method](rows, labels[rows])

    results = [_measure(method, held_out_scores(folds, partial(fit, method)), labels, folds) for method in methods]
    return Training(_fit(component, corpus, np.arange(len(labels)), labels, None)[0], count, tuple(results))


def _trainable(registry: Registry, name: str) -> Any:
    component = registry.create("certainty", name)
    trainable = [each for each in registry.names("certainty") if hasattr(registry.components[each].component, "train")]
    if name not in trainable:
        raise ConfigurationError(f"The scorer {name!r} cannot be trained. These can: {', '.join(trainable)}.")
    return component


def _labels_and_folds(examples: Examples) -> tuple[Floats, Ints]:
    labels = np.array(examples.labels, np.float64)
    # Copies of a sentence, however typed, stay together, or a model would be tested on what it had learned.
    sentences = ["".join(filter(str.isalnum, normalize("NFKD", text).casefold())) for text in examples.texts]
    groups = examples.groups or sentences
    if not len(sentences) == len(labels) == len(groups) or not ((labels >= 1) & (labels <= 5)).all():
        raise InputError("Each sentence needs one label from 1 to 5, and one group if any has.")
    if (distinct := len(set(sentences))) < FOLDS:
        raise InputError(f"Training needs at least {FOLDS} different labelled sentences, and there are {distinct}.")
    if not np.ptp(labels):
        raise InputError(f"Every sentence has the label {labels[0]:g}, so there is nothing to learn.")
    if len(set(groups)) < 2:
        raise InputError("All sentences are in one group, so none can be held out.")
    return labels, assign_folds(groups, FOLDS)


def _fit(component: Any, corpus: Corpus, rows: Ints, labels: Floats, without: str | None) -> tuple[bytes, Floats]:
    fitted = contracts.call(component, component.train, tuple, corpus, rows, labels, without)
    if len(fitted) != 2 or not isinstance(fitted[0], bytes):
        raise contracts.fault(component, "did not return a model as bytes, and scores")
    return fitted[0], contracts.numbers(component, fitted[1], corpus.size, 1, 5)


def _measure(method: str, scores: Floats, labels: Floats, folds: Ints) -> Result:
    errors = (scores - labels) ** 2
    members = [folds == fold for fold in np.unique(folds)]
    return Result(
        method,
        mse=float(errors.mean()),
        mse_stdev=_stdev([errors[each].mean() for each in members]),
        pearson=pearson(scores, labels),
        pearson_stdev=_stdev([pearson(scores[each], labels[each]) for each in members]),
    )


def _stdev(values: Sequence[float | None]) -> float | None:
    defined = [value for value in values if value is not None]
    return float(np.std(defined, ddof=1)) if len(defined) > 1 else None
