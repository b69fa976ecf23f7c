"""WHUSUM (Hu and Ji, TAC 2009): its two submitted runs."""

from surebrief import Composer, GraphRanker, NoveltyFilter, Recipe, RelevanceSelector, hookimpl
from surebrief_plugins.whusum.cotraining import CoTraining
from surebrief_plugins.whusum.grasshopper import Grasshopper
from surebrief_plugins.whusum.novelty import Prior, Rerank
from surebrief_plugins.whusum.top import Top


@hookimpl
def surebrief_relevance_selectors() -> list[type[RelevanceSelector]]:
    return [CoTraining]


@hookimpl
def surebrief_novelty_filters() -> list[type[NoveltyFilter]]:
    return [Rerank, Prior]


@hookimpl
def surebrief_graph_rankers() -> list[type[GraphRanker]]:
    return [Grasshopper]


@hookimpl
def surebrief_composers() -> list[type[Composer]]:
    return [Top]


@hookimpl
def surebrief_recipes() -> list[Recipe]:
    return [
        _run("whusum", "WHUSUM: ranks for diversity, then lowers what the history has told.", "rerank", 0.9),
        _run("whusum-prior", "WHUSUM with novelty in the walk's prior instead.", "prior", 0.6),
    ]


def _run(name: str, description: str, novelty: str, damping: float) -> Recipe:
    use = {
        "analyzer": "fast",
        "relevance": "cotraining",
        "certainty": "cues",
        "novelty": novelty,
        "ranker": "grasshopper",
        "composer": "top",
    }
    walk = {"damping": damping, "certainty_weight": 0}
    return Recipe(name, description, use, {"grasshopper": walk, "pagerank": walk})
