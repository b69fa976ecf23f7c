"""Measuring recipes against summaries that people wrote."""

from surebrief.evaluation.experiment import evaluate
from surebrief.evaluation.measures import ROUGE_METRICS, Score, rouge
from surebrief.evaluation.results import Comparison, Report, SetResult, SystemResult, TopicResult
from surebrief.evaluation.systems import LEAD, Sweep
from surebrief.evaluation.topics import Topic, read_topics

__all__ = [
    "LEAD",
    "ROUGE_METRICS",
    "Comparison",
    "Report",
    "Score",
    "SetResult",
    "Sweep",
    "SystemResult",
    "Topic",
    "TopicResult",
    "evaluate",
    "read_topics",
    "rouge",
]
