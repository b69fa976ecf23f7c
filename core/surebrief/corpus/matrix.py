"""The sentence-by-term matrix X.

It is plain NumPy because importing SciPy takes longer than a whole job, and its
per-call overhead exceeds the arithmetic on one article.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from surebrief.arrays import (
    Bools,
    Floats,
    Ints,
    ranges,
    read_only,
    run_starts,
    sort_packed,
    sort_with_places,
    sums,
    unpack,
)


@dataclass(frozen=True, eq=False)
class TermMatrix:
    """Sparse rows of unit length; entry k is `X[rows[k], terms[k]] = weights[k]`, sorted by row and term."""

    rows: Ints
    terms: Ints
    weights: Floats
    bounds: Ints
    shape: tuple[int, int]

    @classmethod
    def tf_isf(cls, token_rows: Ints, token_terms: Ints, shape: tuple[int, int], uncounted: Ints) -> "TermMatrix":
        """Weights tf x (1 + log(n / n_t)), from each content token's row and term. n skips the `uncounted` rows."""
        height, width = shape
        shift = width.bit_length()
        keys = sort_packed(token_rows, token_terms, shift)
        first = run_starts(keys)
        counts = np.bincount(first.cumsum())[1:]
        rows, terms = unpack(keys[first], shift)
        bounds = rows.searchsorted(np.arange(height + 1))
        holders = np.bincount(terms, minlength=width)
        if len(uncounted):
            skipped = ranges(bounds[uncounted], bounds[uncounted + 1] - bounds[uncounted])
            holders -= np.bincount(terms[skipped], minlength=width)
        rarity = 1 + np.log((height - len(uncounted)) / np.maximum(holders, 1))
        weights = counts * rarity[terms]
        weights /= np.sqrt(sums(rows, weights * weights, height))[rows]
        read_only(rows, terms, weights, bounds)
        return cls(rows, terms, weights, bounds, shape)

    def block(self, start: int, stop: int) -> "TermMatrix":
        """Rows `start` to `stop`, numbered from 0."""
        bounds = self.bounds[start : stop + 1]
        entries = slice(bounds[0], bounds[-1])
        rows = self.rows[entries]
        if start:
            rows, bounds = rows - start, bounds - bounds[0]
        shape = (stop - start, self.shape[1])
        return TermMatrix(rows, self.terms[entries], self.weights[entries], bounds, shape)

    def select(self, entries: Bools) -> "TermMatrix":
        """The same rows, with only these entries."""
        rows = self.rows[entries]
        bounds = rows.searchsorted(np.arange(self.shape[0] + 1))
        return TermMatrix(rows, self.terms[entries], self.weights[entries], bounds, self.shape)

    def neighbours(self, index: int, most: int) -> tuple[Ints, Floats]:
        """The rows that share a term with one row, and their cosines. Each term leads to its last `most` rows."""
        rows, weights, starts, counts = self.columns
        entries = slice(*self.bounds[index : index + 2].tolist())
        terms = self.terms[entries]
        lengths = np.minimum(counts[terms], most)
        met = ranges(starts[terms] + counts[terms] - lengths, lengths)
        found, order = sort_with_places(rows[met], len(met).bit_length())
        firsts = run_starts(found).nonzero()[0]
        products = weights[met] * self.weights[entries].repeat(lengths)
        return found[firsts], np.add.reduceat(products[order], firsts)

    def dot(self, by_term: Floats) -> Floats:
        """X v."""
        return sums(self.rows, self.weights * by_term[self.terms], self.shape[0])

    def transposed_dot(self, by_row: Floats) -> Floats:
        """X^T v."""
        return sums(self.terms, self.weights * by_row[self.rows], self.shape[1])

    def row(self, index: int) -> Floats:
        """One row, dense."""
        entries = slice(self.bounds[index], self.bounds[index + 1])
        dense = np.zeros(self.shape[1])
        dense[self.terms[entries]] = self.weights[entries]
        return dense

    def cosines(self, index: int) -> Floats:
        """Every row's cosine to one row, touching only the rows that share a term with it."""
        rows, weights, starts, counts = self.columns
        entries = slice(self.bounds[index], self.bounds[index + 1])
        terms = self.terms[entries]
        lengths = counts[terms]
        met = ranges(starts[terms], lengths)
        return sums(rows[met], weights[met] * self.weights[entries].repeat(lengths), self.shape[0])

    @cached_property
    def columns(self) -> tuple[Ints, Floats, Ints, Ints]:
        """The entries' rows and weights sorted by term; and by term, where its entries start and their number."""
        _, order = sort_with_places(self.terms, len(self.rows).bit_length())
        counts = np.bincount(self.terms, minlength=self.shape[1])
        return self.rows[order], self.weights[order], counts.cumsum() - counts, counts

    def to_scipy(self) -> Any:
        """A `scipy.sparse.csr_array` with a copy of the entries."""
        from scipy.sparse import csr_array

        return csr_array((self.weights, self.terms, self.bounds), shape=self.shape, copy=True)
