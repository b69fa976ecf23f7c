"""The certainty scorers."""

import numpy as np

from surebrief import Certainty, CertaintyScorer, Component, Corpus, hookimpl, sums

_HEDGES = dict.fromkeys("may might could possibly perhaps likely reportedly allegedly rumours".split(), 1)


class Cues(Component, frozen=True):
    """Counts hedging words."""

    name = "cues"

    def score(self, corpus: Corpus) -> Certainty:
        hedged = corpus.vocabulary.lookup(_HEDGES)[corpus.tokens.words] > 0
        return Certainty(np.maximum(5 - 1.5 * sums(corpus.tokens.rows, hedged, corpus.size)[: corpus.size], 1))


@hookimpl
def surebrief_certainty_scorers() -> list[type[CertaintyScorer]]:
    return [Cues]
