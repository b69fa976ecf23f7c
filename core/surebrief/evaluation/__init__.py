"""Measuring recipes against summaries that people wrote."""

from surebrief.evaluation.experiment import evaluate
from surebrief.evaluation.measures import ROUGE_METRICS, Score, rouge
from surebrief.evaluation.questions import AnswerRates, Question, evaluate_questions, read_questions
from surebrief.evaluation.results import Comparison, Report, SetResult, SystemResult, TopicResult
from surebrief.evaluation.stories import GroupingResult, b_cubed, evaluate_grouping, is_story_set, read_stories
from surebrief.evaluation.systems import LEAD, Sweep
from surebrief.evaluation.topics import Topic, read_topics

__all__ = [
    "LEAD",
    "ROUGE_METRICS",
    "AnswerRates",
    "Comparison",
    "GroupingResult",
    "Question",
    "Report",
    "Score",
    "SetResult",
    "Sweep",
    "SystemResult",
    "Topic",
    "TopicResult",
    "b_cubed",
    "evaluate",
    "evaluate_grouping",
    "evaluate_questions",
    "is_story_set",
    "read_questions",
    "read_stories",
    "read_topics",
    "rouge",
]
