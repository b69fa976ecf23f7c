"""Finding each sentence's closest match among others, at a cost linear in both."""

import itertools

import numpy as np

from surebrief.arrays import Bools, Floats, Ints, ranges, run_starts, sort_packed, sums, unpack
from surebrief.corpus.matrix import TermMatrix

# The work of matching is held to this many products for each entry of the two matrices.
_PRODUCTS_PER_ENTRY = 16
_PRODUCTS_PER_BLOCK = 1 << 18
_SMALLEST_CAP = 8


def nearest_rows(matrix: TermMatrix, others: TermMatrix, among: Bools | None = None) -> tuple[Floats, Ints]:
    """For each row of `matrix`, the highest cosine to a row of `others` (of those `among`), and that row.

    Exact on small input. To stay linear on large input, the search follows each frequent term to only
    its latest rows; the cosine to the row found is always exact.
    """
    return match_rows(matrix, others, among)[:2]


def match_rows(matrix: TermMatrix, others: TermMatrix, among: Bools | None) -> tuple[Floats, Ints, Floats]:
    """Also gives, for each entry of `matrix`, its term's weight in the row found."""
    size, width = matrix.shape
    other_rows, other_weights, starts, postings = others.columns
    if among is not None:
        kept = among[other_rows].nonzero()[0]
        other_rows, other_weights = other_rows[kept], other_weights[kept]
        postings = kept.searchsorted(starts + postings) - kept.searchsorted(starts)
    posting_ends = postings.cumsum()
    budget = _PRODUCTS_PER_ENTRY * (len(matrix.rows) + len(other_rows)) + _PRODUCTS_PER_BLOCK
    uses = np.bincount(matrix.terms, minlength=width)
    while postings @ uses > budget and (cap := postings.max() * 3 // 4) >= _SMALLEST_CAP:
        postings = np.minimum(postings, cap)

    nearest, found = np.zeros(size, np.intp), np.zeros(size, bool)
    work = sums(matrix.rows, postings[matrix.terms].astype(float), size).cumsum()
    cuts = [0, *(run_starts(work // _PRODUCTS_PER_BLOCK)[1:].nonzero()[0] + 1).tolist(), size]
    for start, stop in itertools.pairwise(cuts):
        block = matrix.block(start, stop)
        counts = postings[block.terms]
        met = ranges(posting_ends[block.terms] - counts, counts)
        products = block.weights.repeat(counts) * other_weights[met]
        rows, best = _best_matches(block.rows.repeat(counts), other_rows[met], products, others.shape[0])
        nearest[start + rows], found[start + rows] = best, True
    shared = _weights_in(others, nearest[matrix.rows], matrix.terms)
    return np.minimum(sums(matrix.rows, matrix.weights * shared, size), 1) * found, nearest, shared


def _best_matches(rows: Ints, others: Ints, products: Floats, height: int) -> tuple[Ints, Ints]:
    """Add up the products of each (row, other) pair, and keep each row's best pair."""
    if not len(rows):
        return rows, others
    # Row, other and product share one integer, so that a plain sort groups them.
    other_bits, product_bits = height.bit_length(), 16
    packed = sort_packed(rows << other_bits | others, (products * 65535).astype(np.int64), product_bits)
    pairs, rounded = unpack(packed, product_bits)
    firsts = run_starts(pairs).nonzero()[0]
    totals, pairs = np.add.reduceat(rounded, firsts), pairs[firsts]
    mask = (1 << other_bits) - 1
    firsts = run_starts(pairs >> other_bits).nonzero()[0]
    best = np.maximum.reduceat(totals << other_bits | pairs & mask, firsts)
    return pairs[firsts] >> other_bits, best & mask


def _weights_in(matrix: TermMatrix, rows: Ints, terms: Ints) -> Floats:
    """X[rows[k], terms[k]] for each k."""
    if not len(matrix.rows):
        return np.zeros(len(rows))
    keys, wanted = matrix.rows * matrix.shape[1] + matrix.terms, rows * matrix.shape[1] + terms
    at = np.minimum(keys.searchsorted(wanted), len(keys) - 1)
    return matrix.weights[at] * (keys[at] == wanted)
