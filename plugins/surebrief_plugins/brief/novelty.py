"""The novelty filters of `brief`."""

from typing import Annotated

import numpy as np
from msgspec import Meta

from surebrief import Component, Corpus, Novelty, Relevance
from surebrief.arrays import run_starts

Strength = Annotated[float, Meta(ge=0, le=1)]


class Discount(Component, frozen=True):
    """Lowers sentences, and concepts, by how much of them the history has told."""

    name = "discount"
    tenant_options = frozenset({"sentences", "concepts"})

    sentences: Strength = 0.5
    concepts: Strength = 0.5

    def weigh(self, corpus: Corpus, relevance: Relevance) -> Novelty:
        overlap, concepts = corpus.overlap, corpus.concepts
        told = (concepts.rows >= corpus.size).nonzero()[0]
        ids, documents = concepts.ids[told], corpus.sentences.documents[concepts.rows[told]]
        holders = np.bincount(ids[run_starts(ids) | run_starts(documents)], minlength=concepts.count)
        return Novelty(
            scores=1 - self.sentences * overlap.similarity * ~overlap.revises,
            concepts=1 - self.concepts * np.sqrt(holders / len(corpus.history)),
        )


class NoFilter(Component, frozen=True):
    """Ignores the history, repeats and all: a baseline for experiments."""

    name = "none"

    def weigh(self, corpus: Corpus, relevance: Relevance) -> Novelty:
        return Novelty(allow_repeats=True)
