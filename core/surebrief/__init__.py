"""Short, sourced briefs from many articles. The names here are the public interface."""

from surebrief.arrays import Floats
from surebrief.corpus.building import Splitter, build_corpus
from surebrief.corpus.corpus import Corpus
from surebrief.corpus.matrix import TermMatrix
from surebrief.documents import Document, as_documents
from surebrief.errors import ConfigurationError, InputError, PluginError, SurebriefError
from surebrief.pipeline.api import Task, prepare, summarize
from surebrief.pipeline.components import (
    Analyzer,
    Budget,
    Certainty,
    CertaintyScorer,
    Component,
    Composer,
    CueSpan,
    Evidence,
    GraphRanker,
    Novelty,
    NoveltyFilter,
    Recipe,
    Relevance,
    RelevanceSelector,
)
from surebrief.pipeline.hookspecs import hookimpl
from surebrief.pipeline.rating import RatedSentence, certainty, explain_certainty, sentence_corpus
from surebrief.pipeline.registry import Registry, default_registry
from surebrief.summary import Cue, Dispute, Figure, FigureValue, Sentence, Summary, Support
from surebrief.text.hashing import WordTable
from surebrief.version import __version__

__all__ = [
    "Analyzer",
    "Budget",
    "Certainty",
    "CertaintyScorer",
    "Component",
    "Composer",
    "ConfigurationError",
    "Corpus",
    "Cue",
    "CueSpan",
    "Dispute",
    "Document",
    "Evidence",
    "Figure",
    "FigureValue",
    "Floats",
    "GraphRanker",
    "InputError",
    "Novelty",
    "NoveltyFilter",
    "PluginError",
    "RatedSentence",
    "Recipe",
    "Registry",
    "Relevance",
    "RelevanceSelector",
    "Sentence",
    "Splitter",
    "Summary",
    "Support",
    "SurebriefError",
    "Task",
    "TermMatrix",
    "WordTable",
    "__version__",
    "as_documents",
    "build_corpus",
    "certainty",
    "default_registry",
    "explain_certainty",
    "hookimpl",
    "prepare",
    "sentence_corpus",
    "summarize",
]
