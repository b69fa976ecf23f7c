"""Fitting a certainty scorer to labelled sentences, and measuring it on those it did not see."""

from surebrief.training.examples import Examples, read_examples
from surebrief.training.experiment import Result, TrainableScorer, Training, train
from surebrief.training.measures import assign_folds, held_out_scores, pearson

__all__ = [
    "Examples",
    "Result",
    "TrainableScorer",
    "Training",
    "assign_folds",
    "held_out_scores",
    "pearson",
    "read_examples",
    "train",
]
