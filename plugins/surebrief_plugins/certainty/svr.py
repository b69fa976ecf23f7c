"""CTSUM's certainty scorer (Wan and Zhang, SIGIR 2014, section 4.2).

Four groups of markers, each present or absent in the main clause and in the subordinate clauses, make eight bits.
An epsilon-SVR with an RBF kernel maps them to a score. There are only 256 inputs, so a model is its 256 outputs.
"""

from functools import cache, cached_property
from typing import Annotated, ClassVar

import numpy as np
from msgspec import Meta

from surebrief import Certainty, Component, Corpus, Floats
from surebrief.arrays import Ints
from surebrief_plugins.certainty.lexicon import load_lexicon
from surebrief_plugins.certainty.matching import CLAUSES, MAIN, Explained, Matches
from surebrief_plugins.certainty.models import Model

GROUPS = ("explicit", "subjective", "future", "perspective")
_BITS = 2 * len(GROUPS)


class SvrModel(Model, frozen=True):
    """Bit 2g of an index says that group g is in the main clause; bit 2g + 1, that it is in a subordinate one."""

    scorer = "svr"

    scores: Annotated[list[Annotated[float, Meta(ge=1, le=5)]], Meta(min_length=1 << _BITS, max_length=1 << _BITS)]

    @cached_property
    def table(self) -> Floats:
        return np.array(self.scores)


class Svr(Component, frozen=True):
    """CTSUM's scorer as published: support vector regression on four groups of markers, by clause."""

    name = "svr"
    feature_groups: ClassVar[tuple[str, ...]] = GROUPS

    model: str | None = None

    def score(self, corpus: Corpus) -> Certainty:
        table = SvrModel.load(self.model).table
        matches, markers, inputs = find_markers(corpus)
        scores = table.take(inputs)
        lowering = markers[scores.take(matches.rows.take(markers)) < table[0]]
        return Explained(scores, matches, lowering, matches.senses.take(lowering))

    def train(self, corpus: Corpus, rows: Ints, labels: Floats, without: str | None = None) -> tuple[bytes, Floats]:
        from sklearn.svm import SVR

        inputs = find_markers(corpus)[2]
        kept = [bit for bit in range(_BITS) if GROUPS[bit // 2] != without]
        # LIBSVM's defaults, on features scaled to -1 and 1 as svm-scale does.
        features = (np.arange(1 << _BITS)[:, None] >> kept & 1) * 2.0 - 1
        regression = SVR(kernel="rbf", C=1, epsilon=0.1, gamma=1 / len(kept))
        # Equal examples become one with a weight: the same optimum, at a cost that does not grow with the file.
        examples, counts = np.unique(np.column_stack([inputs[rows], labels.round(2)]), axis=0, return_counts=True)
        regression.fit(features[examples[:, 0].astype(int)], examples[:, 1], sample_weight=counts)
        model = SvrModel(regression.predict(features).clip(1, 5).round(3).tolist())
        return model.to_json(), model.table[inputs]


def find_markers(corpus: Corpus) -> tuple[Matches, Ints, Ints]:
    """All matches, the indices of the markers among them, and each sentence's eight bits."""
    matches = Matches.find(corpus, load_lexicon("markers"))
    main_bits, clauses = _sense_tables()
    bits = main_bits.take(matches.senses)
    markers = bits.nonzero()[0]
    subordinate = matches.parsed_as_subordinate(markers)
    if subordinate is None:
        subordinate = matches.scope(clauses, markers) > MAIN
    inputs = np.zeros(corpus.size, np.intp)
    np.bitwise_or.at(inputs, matches.rows.take(markers), bits.take(markers) << subordinate)
    return matches, markers, inputs


@cache
def _sense_tables() -> tuple[Ints, Ints]:
    lexicon = load_lexicon("markers")
    main_bits = [1 << 2 * GROUPS.index(sense.group) if sense.group else 0 for sense in lexicon.senses]
    return np.array(main_bits), lexicon.setting("opens", CLAUSES)
