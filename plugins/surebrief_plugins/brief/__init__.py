"""`brief`, the default recipe: CTSUM's walk says what matters, and a coverage objective picks the sentences."""

from surebrief import Composer, NoveltyFilter, Recipe, RelevanceSelector, hookimpl
from surebrief_plugins.brief.coverage import Coverage
from surebrief_plugins.brief.novelty import Discount, NoFilter
from surebrief_plugins.brief.relevance import Words


@hookimpl
def surebrief_relevance_selectors() -> list[type[RelevanceSelector]]:
    return [Words]


@hookimpl
def surebrief_novelty_filters() -> list[type[NoveltyFilter]]:
    return [Discount, NoFilter]


@hookimpl
def surebrief_composers() -> list[type[Composer]]:
    return [Coverage]


@hookimpl
def surebrief_recipes() -> list[Recipe]:
    use = {
        "grouper": "linkage",
        "analyzer": "fast",
        "relevance": "words",
        "certainty": "cues",
        "novelty": "discount",
        "ranker": "pagerank",
        "composer": "coverage",
    }
    options = {"grasshopper": {"certainty_weight": 1}}
    return [Recipe("brief", "The default: covers what matters, in certain sentences that read well.", use, options)]
