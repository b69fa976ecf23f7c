from datetime import date
from typing import Annotated

import msgspec
import numpy as np

from surebrief import Component, Corpus, Recipe, Relevance, RelevanceSelector, hookimpl


class Recent(Component, frozen=True):
    """Relevance that halves as an article ages."""

    name = "recent"
    tenant_options = frozenset({"half_life"})

    half_life: Annotated[float, msgspec.Meta(ge=0.01)] = 2.0  # days

    def select(self, corpus: Corpus) -> Relevance:
        days = np.array([date.fromisoformat((each.date or "0001-01-01")[:10]).toordinal() for each in corpus.documents])
        freshness = 0.5 ** ((days.max() - days) / self.half_life)
        by_sentence = freshness[corpus.sentences.documents[: corpus.size]]
        on_query = corpus.matrix.dot(corpus.query_vector)
        return Relevance(by_sentence * on_query if on_query.any() else by_sentence)


@hookimpl
def surebrief_relevance_selectors() -> list[type[RelevanceSelector]]:
    return [Recent]


@hookimpl
def surebrief_recipes() -> list[Recipe]:
    use = {
        "analyzer": "fast",
        "relevance": "recent",
        "certainty": "cues",
        "novelty": "discount",
        "ranker": "pagerank",
        "composer": "top",
    }
    return [Recipe("latest", "Leans to the latest articles.", use, {"pagerank": {"damping": 0.5}})]
