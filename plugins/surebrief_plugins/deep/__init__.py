"""`deep`: relevance by meaning, from a sentence-embedding model. It needs the extra of that name."""

from surebrief import Recipe, RelevanceSelector, hookimpl
from surebrief_plugins.deep.meaning import Meaning


@hookimpl
def surebrief_relevance_selectors() -> list[type[RelevanceSelector]]:
    return [Meaning]


@hookimpl
def surebrief_recipes() -> list[Recipe]:
    return [
        Recipe("deep", "Like brief, but finds an answer in other words than the question's.", {"relevance": "meaning"})
    ]
