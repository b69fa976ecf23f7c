"""Finding syndicated copies, so that a story reprinted five times counts as one source."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from surebrief.arrays import Bools, Ints, run_starts, sums

if TYPE_CHECKING:
    from surebrief.corpus import Corpus

# A shingle is three terms in a row. Two documents are one source if they share this much of the shorter's.
_SAME_DOCUMENT = 0.5
_FEWEST_SHINGLES = 12
_SAME_SENTENCE = 0.5  # of its tokens lie in shared shingles
_MULTIPLIER = np.int64(0x1E3779B97F4A7C15)
_NEGATIONS = dict.fromkeys(["no", "not", "never"], 1)


@dataclass(frozen=True, slots=True, eq=False)
class Copies:
    sources: Ints  # by document: the earliest document that it is a version of, or itself
    is_copy: Bools  # by sentence: an earlier version has it already, with the same figures


def find_copies(corpus: "Corpus") -> Copies:
    count, end = len(corpus.documents), corpus.tokens.bounds[corpus.size]
    sources = np.arange(count)
    if count == 1 or end < 2 * _FEWEST_SHINGLES:
        return Copies(sources, np.zeros(corpus.size, bool))
    terms, rows = corpus.tokens.terms[:end], corpus.tokens.rows[:end]
    owners = corpus.sentences.documents[rows]
    later, earlier = _repeated_shingles(terms)
    across = owners[later] != owners[earlier]
    later, earlier = later[across], earlier[across]

    sizes = np.bincount(owners, minlength=count)
    pairs = np.sort(owners[later] * count + owners[earlier])
    firsts = run_starts(pairs)
    shared = np.bincount(firsts.cumsum())[1:]
    copies, originals = np.divmod(pairs[firsts], count)
    enough = np.maximum(_SAME_DOCUMENT * np.minimum(sizes[copies], sizes[originals]), _FEWEST_SHINGLES)
    # Versions of versions: what a copy shares with any member of a family counts toward the family.
    likely = shared >= enough / 4
    totals: dict[tuple[int, int], int] = {}
    for copy, original, overlap, needed in zip(
        *(column[likely].tolist() for column in (copies, originals, shared, enough)), strict=True
    ):
        family = (copy, int(sources[original]))
        totals[family] = totals.get(family, 0) + overlap
        if totals[family] >= needed and sources[copy] == copy:
            sources[copy] = family[1]

    reprinted = later[sources[owners[later]] != owners[later]]
    if not len(reprinted):
        return Copies(sources, np.zeros(corpus.size, bool))
    covered = np.zeros(end, bool)
    covered[reprinted] = covered[reprinted + 1] = covered[reprinted + 2] = True
    decisive = (
        corpus.vocabulary.is_figure[terms] | (corpus.vocabulary.lookup(_NEGATIONS) > 0)[corpus.tokens.words[:end]]
    )
    is_copy = sums(rows, covered, corpus.size) >= _SAME_SENTENCE * np.bincount(rows)
    return Copies(sources, is_copy & (sums(rows, decisive & ~covered, corpus.size) == 0))


def _repeated_shingles(terms: Ints) -> tuple[Ints, Ints]:
    """The positions of shingles that occurred before, and of each one's first occurrence."""
    bits = len(terms).bit_length()
    packed = ((terms[:-2] * _MULTIPLIER + terms[1:-1]) * _MULTIPLIER + terms[2:]) * _MULTIPLIER
    packed &= -1 << bits
    packed |= np.arange(len(packed))
    packed.sort()
    is_first = run_starts(packed >> bits)
    repeats = (~is_first).nonzero()[0]
    # Each run of repeats directly follows its first occurrence.
    firsts = np.maximum.accumulate((repeats - 1) * is_first[repeats - 1])
    mask = (1 << bits) - 1
    return packed[repeats] & mask, packed[firsts] & mask
