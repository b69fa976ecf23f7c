"""How much of each sentence's main clause the draft has told already, in whatever words."""

import numpy as np

from surebrief import Corpus, Floats, TermMatrix
from surebrief.arrays import Ints, ranges, sums
from surebrief.english import CLAUSE_BREAKS
from surebrief.text import WordTable

_BREAKS = WordTable(dict.fromkeys(CLAUSE_BREAKS, 1))
_SHORTEST_CLAUSE = 8  # tokens; an earlier break only interrupts the main clause


class Retelling:
    """Senses weigh by how many sentences have them, so that the story's main facts count most."""

    def __init__(self, corpus: Corpus) -> None:
        readings, tokens = corpus.readings, corpus.tokens
        self._senses, self._bounds = readings.senses, tokens.bounds
        told = slice(tokens.bounds[corpus.size])
        senses, rows = readings.senses[told], tokens.rows[told]
        firsts = tokens.bounds.take(rows)
        is_break = (corpus.vocabulary.lookup(_BREAKS)[tokens.words[told]] > 0) & (
            np.arange(len(rows)) - firsts >= _SHORTEST_CLAUSE
        )
        breaks = is_break.cumsum()
        main = ((breaks == breaks.take(firsts)) & (senses > 0)).nonzero()[0]
        self._main = TermMatrix.tf_isf(rows[main], senses[main], (corpus.size, readings.width), main[:0])

        uses = np.bincount(senses, ~corpus.copies.is_copy[rows], readings.width)
        self._weights = np.sqrt(uses)
        self._totals = np.maximum(sums(self._main.rows, self._weights[self._main.terms], corpus.size), 1e-9)
        self._told = np.zeros(corpus.size)

    def shares(self, rows: Ints) -> Floats:
        return self._told[rows] / self._totals[rows]

    def tell(self, row: int) -> None:
        senses = np.unique(self._senses[self._bounds[row] : self._bounds[row + 1]])
        senses = senses[self._weights[senses] > 0]
        rows, _, starts, counts = self._main.columns
        np.add.at(
            self._told, rows[ranges(starts[senses], counts[senses])], self._weights[senses].repeat(counts[senses])
        )
        self._weights[senses] = 0
