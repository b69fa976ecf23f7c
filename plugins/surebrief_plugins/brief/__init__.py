"""`brief`, the default recipe: CTSUM's walk says what matters, and a coverage objective picks the sentences."""

from surebrief import Composer, NoveltyFilter, Recipe, hookimpl
from surebrief_plugins.brief.coverage import Coverage
from surebrief_plugins.brief.novelty import Discount, NoFilter


@hookimpl
def surebrief_novelty_filters() -> list[type[NoveltyFilter]]:
    return [Discount, NoFilter]


@hookimpl
def surebrief_composers() -> list[type[Composer]]:
    return [Coverage]


@hookimpl
def surebrief_recipes() -> list[Recipe]:
    use = {
        "analyzer": "fast",
        "relevance": "cosine",
        "certainty": "cues",
        "novelty": "discount",
        "ranker": "pagerank",
        "composer": "coverage",
    }
    options = {"grasshopper": {"certainty_weight": 1}}
    return [Recipe("brief", "The default: covers what matters, in certain sentences that read well.", use, options)]
