"""Concepts: a sentence's content terms and its pairs of adjacent terms."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from surebrief.arrays import Bools, Floats, Ints, ranges, read_only, run_starts, sort_packed
from surebrief.corpus.analysis import Analysis, Tokens

_BLOCK = 1 << 15


@dataclass(frozen=True, eq=False)
class Concepts:
    """Entry k says that row `rows[k]`, of the documents or the history, holds concept `ids[k]`.

    Entries are sorted by concept, then row: concept c has entries `bounds[c]` to `bounds[c + 1]`.
    """

    ids: Ints
    rows: Ints
    bounds: Ints
    is_pair: Bools  # by concept
    height: int  # the number of rows
    _keys: Ints  # by concept, ascending
    _tokens: Tokens
    _term_bits: int

    @property
    def count(self) -> int:
        return len(self.is_pair)

    def of_row(self, row: int) -> Ints:
        terms = self._tokens.terms[self._tokens.bounds[row] : self._tokens.bounds[row + 1]]
        singles = terms << self._term_bits
        keys = np.sort(np.concatenate([singles, singles[:-1] + terms[1:] + 1]))
        keys = keys[run_starts(keys)]
        ids = self._keys.searchsorted(keys)
        return ids[self._keys.take(ids, mode="clip") == keys] if self.count else ids[:0]

    def holders(self, ids: Ints) -> tuple[Ints, Ints]:
        """The rows that hold each of these concepts, end to end, and how many there are for each."""
        starts = self.bounds[ids]
        counts = self.bounds[ids + 1] - starts
        return self.rows[ranges(starts, counts)], counts

    def blocks(self) -> Iterator[tuple[slice, slice]]:
        """The concepts and their entries, in pieces that fit the processor's cache."""
        for start in range(0, self.count, _BLOCK):
            stop = min(start + _BLOCK, self.count)
            yield slice(start, stop), slice(self.bounds[start], self.bounds[stop])

    def totals(self, weights: Floats) -> Floats:
        """By sentence, the total weight of its concepts."""
        totals = np.zeros(self.height)
        for _, entries in self.blocks():
            np.add.at(totals, self.rows[entries], weights.take(self.ids[entries]))
        return totals

    @classmethod
    def of(cls, corpus: Analysis) -> "Concepts":
        height = corpus.query_row
        term_bits, row_bits = (len(corpus.vocabulary.is_content) + 1).bit_length(), height.bit_length()
        keys, rows = _occurrences(corpus, term_bits)
        distinct = None
        if 2 * term_bits + row_bits > 63:
            distinct, keys = np.unique(keys, return_inverse=True)
        keys = sort_packed(keys, rows, row_bits)
        del rows  # On large input, this is the peak of the job's memory.
        keys = keys[run_starts(keys)]
        rows = keys & ((1 << row_bits) - 1)
        keys >>= row_bits
        is_first = run_starts(keys)
        bounds = np.append(is_first, True).nonzero()[0]
        distinct = keys.take(bounds[:-1]) if distinct is None else distinct
        is_pair = distinct & ((1 << term_bits) - 1) > 0
        ids = is_first.cumsum(out=keys)
        ids -= 1
        read_only(ids, rows, bounds, is_pair)
        return cls(ids, rows, bounds, is_pair, height, distinct, corpus.tokens, term_bits)


def _occurrences(corpus: Analysis, term_bits: int) -> tuple[Ints, Ints]:
    """A key, from the first term and the second (if any), and a row for each occurrence of a concept."""
    tokens, end = corpus.tokens, corpus.tokens.bounds[-2]
    terms, rows = tokens.terms[:end], tokens.rows[:end]
    alone = corpus.vocabulary.is_content.take(terms)
    paired = (rows[1:] == rows[:-1]) & (alone[1:] | alone[:-1])
    if corpus.history_size:
        # What only the history has can never be covered.
        in_documents = np.zeros(len(corpus.vocabulary.is_content), bool)
        in_documents[terms[: tokens.bounds[corpus.size]]] = True
        coverable = in_documents.take(terms)
        alone &= coverable
        paired &= coverable[1:] & coverable[:-1]
    singles, pairs = alone.nonzero()[0], paired.nonzero()[0]
    places = np.concatenate([singles, pairs])
    keys = terms.take(places)
    keys <<= term_bits
    keys[len(singles) :] += terms[1:].take(pairs)
    keys[len(singles) :] += 1
    return keys, rows.take(places)
