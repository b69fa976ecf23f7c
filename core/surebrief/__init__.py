"""Short, sourced briefs from many articles. The names here are the public interface, for plugins too."""

from surebrief.analysis import Splitter, build_corpus
from surebrief.api import Task, prepare, summarize
from surebrief.arrays import Bools, Floats, Ints, ranges, run_starts, sums
from surebrief.components import (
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
from surebrief.corpus import Corpus
from surebrief.dates import normalize_date
from surebrief.documents import Document, as_documents
from surebrief.errors import ConfigurationError, InputError, PluginError, SurebriefError
from surebrief.history import nearest_rows
from surebrief.hookspecs import hookimpl
from surebrief.matrix import TermMatrix
from surebrief.rating import RatedSentence, certainty, explain_certainty, sentence_corpus
from surebrief.registry import Registry, default_registry
from surebrief.summary import Cue, Sentence, Summary
from surebrief.text.characters import Char
from surebrief.text.english import NUMBER_WORDS
from surebrief.text.hashing import WordTable
from surebrief.text.sentences import split_sentences
from surebrief.version import __version__

__all__ = [
    "NUMBER_WORDS",
    "Analyzer",
    "Bools",
    "Budget",
    "Certainty",
    "CertaintyScorer",
    "Char",
    "Component",
    "Composer",
    "ConfigurationError",
    "Corpus",
    "Cue",
    "CueSpan",
    "Document",
    "Evidence",
    "Floats",
    "GraphRanker",
    "InputError",
    "Ints",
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
    "nearest_rows",
    "normalize_date",
    "prepare",
    "ranges",
    "run_starts",
    "sentence_corpus",
    "split_sentences",
    "summarize",
    "sums",
]
