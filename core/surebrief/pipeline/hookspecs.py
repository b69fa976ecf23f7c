"""The hooks. Each returns what a plugin offers; behaviour lives in the returned classes."""

from collections.abc import Iterable

import pluggy

from surebrief.pipeline.components import (
    Analyzer,
    CertaintyScorer,
    Composer,
    GraphRanker,
    Grouper,
    NoveltyFilter,
    Reader,
    Recipe,
    RelevanceSelector,
)

PROJECT = "surebrief"
hookspec = pluggy.HookspecMarker(PROJECT)
hookimpl = pluggy.HookimplMarker(PROJECT)

# Each kind of stage, in pipeline order, with its hook and the method that its components must have.
STAGES = {
    "grouper": ("surebrief_groupers", "group"),
    "analyzer": ("surebrief_analyzers", "analyze"),
    "relevance": ("surebrief_relevance_selectors", "select"),
    "certainty": ("surebrief_certainty_scorers", "score"),
    "novelty": ("surebrief_novelty_filters", "weigh"),
    "ranker": ("surebrief_graph_rankers", "rank"),
    "composer": ("surebrief_composers", "compose"),
}
KINDS = {**STAGES, "reader": ("surebrief_readers", "read")}


@hookspec
def surebrief_groupers() -> Iterable[type[Grouper]]:
    """Components that sort articles into stories."""
    return ()


@hookspec
def surebrief_analyzers() -> Iterable[type[Analyzer]]:
    """Components that turn documents into a corpus."""
    return ()


@hookspec
def surebrief_relevance_selectors() -> Iterable[type[RelevanceSelector]]:
    """Components that relate sentences to the query."""
    return ()


@hookspec
def surebrief_certainty_scorers() -> Iterable[type[CertaintyScorer]]:
    """Components that rate the certainty of a sentence's wording."""
    return ()


@hookspec
def surebrief_novelty_filters() -> Iterable[type[NoveltyFilter]]:
    """Components that weigh down what the history has told."""
    return ()


@hookspec
def surebrief_graph_rankers() -> Iterable[type[GraphRanker]]:
    """Components that score sentences by their place among the others."""
    return ()


@hookspec
def surebrief_composers() -> Iterable[type[Composer]]:
    """Components that choose the sentences."""
    return ()


@hookspec
def surebrief_readers() -> Iterable[type[Reader]]:
    """Components that turn a file's bytes into documents."""
    return ()


@hookspec
def surebrief_recipes() -> Iterable[Recipe]:
    """Named choices of components."""
    return ()
