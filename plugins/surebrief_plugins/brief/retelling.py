"""How much of each sentence's main clause the draft has told already, in whatever words."""

import numpy as np

from surebrief import Corpus, Floats
from surebrief.arrays import Bools, Ints, ranges, run_starts, sort_packed, sums, unpack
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
        senses, rows, row_bits = readings.senses[told], tokens.rows[told], corpus.size.bit_length()
        main = (_is_in_main_clause(corpus) & (senses > 0)).nonzero()[0]
        pairs = sort_packed(senses[main], rows[main], row_bits)
        held, self._holders = unpack(pairs[run_starts(pairs)], row_bits)
        self._starts = held.searchsorted(np.arange(readings.width + 1))
        self._weights = np.sqrt(np.bincount(senses[~corpus.copies.is_copy[rows]], minlength=readings.width))
        self._totals = np.maximum(sums(self._holders, self._weights[held], corpus.size), 1e-9)
        self._told = np.zeros(corpus.size)

    def shares(self, rows: Ints) -> Floats:
        return self._told[rows] / self._totals[rows]

    def tell(self, row: int) -> None:
        senses = np.array(sorted({*self._senses[self._bounds[row] : self._bounds[row + 1]].tolist()}))
        senses = senses[self._weights[senses] > 0]
        counts = self._starts[senses + 1] - self._starts[senses]
        np.add.at(self._told, self._holders[ranges(self._starts[senses], counts)], self._weights[senses].repeat(counts))
        self._weights[senses] = 0


def _is_in_main_clause(corpus: Corpus) -> Bools:
    """By token of the documents: it stands before its sentence's first break."""
    tokens, bounds = corpus.tokens, corpus.tokens.bounds[: corpus.size + 1]
    breaks = (corpus.vocabulary.lookup(_BREAKS) > 0).take(tokens.words[: bounds[-1]]).nonzero()[0]
    breaks = np.append(breaks, bounds[-1])
    ends = np.minimum(breaks.take(breaks.searchsorted(bounds[:-1] + _SHORTEST_CLAUSE), mode="clip"), bounds[1:])
    is_main = np.zeros(bounds[-1], bool)
    is_main[ranges(bounds[:-1], ends - bounds[:-1])] = True
    return is_main
