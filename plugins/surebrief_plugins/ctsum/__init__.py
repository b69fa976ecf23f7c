"""CTSUM (Wan and Zhang, SIGIR 2014), and its baseline GRSUM."""

from surebrief import Composer, GraphRanker, Recipe, RelevanceSelector, hookimpl
from surebrief_plugins.ctsum.cosine import Cosine
from surebrief_plugins.ctsum.pagerank import PageRank
from surebrief_plugins.ctsum.penalty import Penalty

_USE = {
    "analyzer": "fast",
    "relevance": "cosine",
    "certainty": "svr",
    "novelty": "discount",
    "ranker": "pagerank",
    "composer": "penalty",
}


@hookimpl
def surebrief_relevance_selectors() -> list[type[RelevanceSelector]]:
    return [Cosine]


@hookimpl
def surebrief_graph_rankers() -> list[type[GraphRanker]]:
    return [PageRank]


@hookimpl
def surebrief_composers() -> list[type[Composer]]:
    return [Penalty]


@hookimpl
def surebrief_recipes() -> list[Recipe]:
    def weighted(weight: float) -> dict[str, dict[str, float]]:
        return {ranker: {"certainty_weight": weight} for ranker in ("pagerank", "grasshopper")}

    return [
        Recipe("ctsum", "CTSUM: a walk that favours certain sentences.", _USE, weighted(1)),
        Recipe("grsum", "GRSUM: the same walk, blind to certainty.", _USE, weighted(0)),
    ]
