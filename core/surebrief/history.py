"""How each sentence relates to what the reader already knows."""

import itertools
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from surebrief.arrays import Bools, Floats, Ints, ranges, run_starts, sums
from surebrief.matrix import TermMatrix

if TYPE_CHECKING:
    from surebrief.corpus import Corpus

_NEGATIONS = """no not never neither nor none nobody nothing without cannot can't won't isn't aren't wasn't weren't
    don't doesn't didn't hasn't haven't hadn't couldn't wouldn't deny denies denied false untrue"""
_HEDGES = """may might could would will should if whether perhaps possibly possible probably likely reportedly
    allegedly alleged apparently rumoured rumored rumour rumor unconfirmed expected feared believed suspected
    plan plans planned"""
# Stop words that turn a fact around: "rose above", "voted against", "shut down".
_TURNS = "up down above below before after against more less over under off"
_STANCE = {
    **{word: 4 << place for place, word in enumerate(_TURNS.split())},
    **dict.fromkeys(_NEGATIONS.split(), 1),
    **dict.fromkeys(_HEDGES.split(), 2),
}
_ASSERTION_BITS = 3
# Words that a retelling adds without adding news.
_FILLERS = dict.fromkeys(
    """according added announced authorities earlier meanwhile noted official officials reported reports stated
    statement total""".split(),
    1,
)
# The work of matching is held to this many products for each entry of the two matrices.
_PRODUCTS_PER_ENTRY = 16
_PRODUCTS_PER_BLOCK = 1 << 18
_SMALLEST_CAP = 8


@dataclass(frozen=True, slots=True, eq=False)
class HistoryOverlap:
    similarity: Floats  # the highest cosine to a history sentence
    repeats: Bools  # says nothing that the history has not
    revises: Bools  # close to a history sentence, but with a new figure


def compare_with_history(corpus: "Corpus") -> HistoryOverlap:
    size = corpus.size
    if not corpus.history_size:
        return HistoryOverlap(np.zeros(size), np.zeros(size, bool), np.zeros(size, bool))
    matrix, concepts, vocabulary = corpus.matrix, corpus.concepts, corpus.vocabulary
    similarity, nearest = nearest_rows(matrix, corpus.history_matrix)
    unshared = _weights_in(corpus.history_matrix, nearest[matrix.rows], matrix.terms) == 0

    # A pair of terms that no history sentence has, beside a figure: "17 dead" after "12 dead, 17 hurt".
    told = np.zeros(concepts.count, bool)
    told[concepts.ids[(concepts.rows >= size) & (concepts.rows < corpus.query_row)]] = True
    is_pair = concepts.seconds >= 0
    counted = is_pair & vocabulary.is_figure[concepts.firsts] & vocabulary.is_content[concepts.seconds]
    new_figure = sums(concepts.rows, (counted & ~told)[concepts.ids], corpus.query_row + 1)[:size] > 0
    new_figure |= sums(matrix.rows, unshared & vocabulary.is_figure[matrix.terms], size) > 0

    is_filler = np.zeros(matrix.shape[1], bool)
    is_filler[vocabulary.word_terms[vocabulary.lookup(_FILLERS) > 0]] = True
    adds_terms = sums(matrix.rows, unshared & ~is_filler[matrix.terms], size) > 0
    # The same terms in new pairs may be another event: "Ana beat Eva" after "Eva beat Ana".
    pairs = sums(concepts.rows, is_pair[concepts.ids], corpus.query_row + 1)[:size]
    told_pairs = sums(concepts.rows, (is_pair & told)[concepts.ids], corpus.query_row + 1)[:size]
    retold = (similarity > 0) & ~adds_terms & ~new_figure & (told_pairs >= 0.4 * pairs)

    stance = np.bitwise_or.reduceat(
        vocabulary.lookup(_STANCE)[corpus.tokens.words[: corpus.tokens.bounds[-2]]], corpus.tokens.bounds[:-2]
    )
    own, known = stance[:size], stance[size + nearest]
    same_stance = ((own ^ known) & _ASSERTION_BITS == 0) & (own & ~known == 0)
    verbatim = np.isin(corpus.fingerprints[:size], corpus.fingerprints[size:])
    similarity[verbatim] = 1
    return HistoryOverlap(similarity, verbatim | (retold & same_stance), new_figure & ~verbatim & (similarity > 0.5))


def nearest_rows(matrix: TermMatrix, others: TermMatrix, among: Bools | None = None) -> tuple[Floats, Ints]:
    """For each row of `matrix`, the highest cosine to a row of `others` (of those `among`), and that row.

    Exact on small input. To stay linear on large input, the search follows each frequent term to only
    its latest rows; the cosine to the row found is always exact.
    """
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
    return np.minimum(sums(matrix.rows, matrix.weights * shared, size), 1) * found, nearest


def _best_matches(rows: Ints, others: Ints, products: Floats, height: int) -> tuple[Ints, Ints]:
    """Add up the products of each (row, other) pair, and keep each row's best pair."""
    if not len(rows):
        return rows, others
    # Row, other and product share one integer, so that a plain sort groups them.
    other_bits, product_bits = height.bit_length(), 16
    packed = (rows << other_bits | others) << product_bits | (products * 65535).astype(np.int64)
    packed.sort()
    pairs = packed >> product_bits
    firsts = run_starts(pairs).nonzero()[0]
    totals, pairs = np.add.reduceat(packed & 65535, firsts), pairs[firsts]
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
