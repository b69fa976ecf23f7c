"""Concepts: a sentence's content terms and its pairs of adjacent terms."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from surebrief.arrays import Bools, Floats, Ints, ranges, read_only, run_starts, sort_packed, unpack
from surebrief.corpus.analysis import Analysis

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

    @property
    def count(self) -> int:
        return len(self.is_pair)

    def of_row(self, row: int) -> Ints:
        ids, bounds = self._by_row
        return ids[bounds[row] : bounds[row + 1]]

    @cached_property
    def _by_row(self) -> tuple[Ints, Ints]:
        bits = self.count.bit_length()
        rows, ids = unpack(sort_packed(self.rows, self.ids, bits), bits)
        return ids, rows.searchsorted(np.arange(self.height + 1))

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
        keys, rows = unpack(keys[run_starts(keys)], row_bits)
        is_first = run_starts(keys)
        bounds = np.append(is_first, True).nonzero()[0]
        is_pair = (keys.take(bounds[:-1]) if distinct is None else distinct) & ((1 << term_bits) - 1) > 0
        ids = is_first.cumsum(out=keys)
        ids -= 1
        read_only(ids, rows, bounds, is_pair)
        return cls(ids, rows, bounds, is_pair, height)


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
