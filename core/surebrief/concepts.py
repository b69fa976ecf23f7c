"""Concepts: a sentence's content terms and its pairs of adjacent terms."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from surebrief.arrays import Ints, ranges, read_only, run_starts

if TYPE_CHECKING:
    from surebrief.corpus import Corpus


@dataclass(frozen=True, slots=True, eq=False)
class Concepts:
    """Row `rows[k]` holds concept `ids[k]`; sorted by concept, then row. History and query rows are included.

    By concept: `firsts` and `seconds` are its terms, and `seconds` is -1 for a unigram.
    """

    ids: Ints
    rows: Ints
    firsts: Ints
    seconds: Ints
    bounds: Ints  # concept c has entries `bounds[c]` to `bounds[c + 1]`

    @property
    def count(self) -> int:
        return len(self.firsts)

    def of_row(self, row: int) -> Ints:
        return self.ids[(self.rows == row).nonzero()[0]]

    def holders(self, ids: Ints) -> tuple[Ints, Ints]:
        """The rows that hold each of these concepts, end to end, and how many there are for each."""
        starts = self.bounds[ids]
        counts = self.bounds[ids + 1] - starts
        return self.rows[ranges(starts, counts)], counts

    @classmethod
    def of(cls, corpus: "Corpus") -> "Concepts":
        tokens, matrix = corpus.tokens, corpus.full_matrix
        content = corpus.vocabulary.is_content[tokens.terms]
        pairs = ((tokens.rows[1:] == tokens.rows[:-1]) & (content[1:] | content[:-1])).nonzero()[0]
        shift = (matrix.shape[1] + 1).bit_length()
        keys = np.concatenate([matrix.terms << shift, tokens.terms[pairs] << shift | tokens.terms[1:][pairs] + 1])
        rows = np.concatenate([matrix.rows, tokens.rows[pairs]])
        keys, rows = _distinct_pairs(keys, rows, 2 * shift, matrix.shape[0].bit_length())
        new = run_starts(keys)
        ids = new.cumsum()
        ids -= 1
        bounds = np.append(new.nonzero()[0], len(keys))
        keys = keys[bounds[:-1]]
        firsts, seconds = keys >> shift, (keys & ((1 << shift) - 1)) - 1
        read_only(ids, rows, firsts, seconds, bounds)
        return cls(ids, rows, firsts, seconds, bounds)


def _distinct_pairs(keys: Ints, rows: Ints, key_bits: int, row_bits: int) -> tuple[Ints, Ints]:
    if key_bits + row_bits > 63:
        distinct, ranks = np.unique(keys, return_inverse=True)
        ranks, rows = _distinct_pairs(ranks, rows, len(distinct).bit_length(), row_bits)
        return distinct[ranks], rows
    # Sorting packed values is several times faster than an argsort.
    keys <<= row_bits
    keys |= rows
    keys.sort()
    packed = keys[run_starts(keys)]
    return packed >> row_bits, packed & ((1 << row_bits) - 1)
