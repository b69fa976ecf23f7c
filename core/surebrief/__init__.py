"""Short, sourced briefs from many articles. The names here are the public interface."""

from surebrief.arrays import Floats
from surebrief.corpus.building import Splitter, build_corpus
from surebrief.corpus.corpus import Corpus
from surebrief.corpus.inbox import Inbox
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
    Grouper,
    Novelty,
    NoveltyFilter,
    Recipe,
    Relevance,
    RelevanceSelector,
)
from surebrief.pipeline.hookspecs import hookimpl
from surebrief.pipeline.rating import RatedSentence, certainty, explain_certainty, sentence_corpus
from surebrief.pipeline.registry import Registry, default_registry
from surebrief.stories import Digest, Story, digest, prepare_digest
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
    "Digest",
    "Dispute",
    "Document",
    "Evidence",
    "Figure",
    "FigureValue",
    "Floats",
    "GraphRanker",
    "Grouper",
    "Inbox",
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
    "Story",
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
    "digest",
    "explain_certainty",
    "hookimpl",
    "prepare",
    "prepare_digest",
    "sentence_corpus",
    "summarize",
]
