"""How much of each sentence the draft has told already, in whatever words."""

import numpy as np

from surebrief import Corpus, Floats
from surebrief.arrays import ranges, sums

_NAME = 0.3


class Retelling:
    """Counts senses by how many sentences have them, so that the story's main facts count most. Names count little."""

    def __init__(self, corpus: Corpus) -> None:
        self._matrix = matrix = corpus.relations.matrix.block(0, corpus.size)
        readings = corpus.readings
        uses = np.bincount(readings.senses, minlength=readings.width)
        is_name = 2 * np.bincount(readings.senses[readings.is_name], minlength=readings.width) > uses
        self._weights = np.sqrt(np.bincount(matrix.terms, minlength=readings.width)) * np.where(is_name, _NAME, 1)
        self._totals = np.maximum(sums(matrix.rows, self._weights[matrix.terms], corpus.size), 1e-9)
        self._told = np.zeros(corpus.size)

    @property
    def shares(self) -> Floats:
        return np.minimum(self._told / self._totals, 1)

    def tell(self, row: int) -> None:
        senses = self._matrix.terms[slice(*self._matrix.bounds[row : row + 2].tolist())]
        rows, _, starts, counts = self._matrix.columns
        np.add.at(
            self._told, rows[ranges(starts[senses], counts[senses])], self._weights[senses].repeat(counts[senses])
        )
        self._weights[senses] = 0
