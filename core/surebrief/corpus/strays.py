"""Lines that many pages carry, and that have nothing to do with any of them: sidebars and tickers."""

import numpy as np

from surebrief.arrays import Bools, sums
from surebrief.corpus.analysis import Analysis
from surebrief.corpus.copies import Copies
from surebrief.corpus.matrix import TermMatrix

_LONG_PAGE = 10  # sentences; a shorter text need not come back to its lead
_BELONGS = 0.2  # of a line's weight lies in terms that the rest of its pages use


def find_strays(corpus: Analysis, matrix: TermMatrix, copies: Copies, is_lead: Bools) -> Bools:
    """By sentence. A reprinted article is no sidebar, nor is a lead whose article goes on to tell of it."""
    size = corpus.size
    sources = copies.sources[corpus.sentences.documents[:size]]
    _, lines, counts = np.unique(corpus.fingerprints[:size], return_inverse=True, return_counts=True)
    if counts.max() == 1:
        return np.zeros(size, bool)
    carriers = np.unique((lines * len(copies.sources) + sources)[counts[lines] > 1]) // len(copies.sources)
    is_shared = np.bincount(carriers, minlength=len(counts)) > 1
    shared = is_shared[lines]
    if not shared.any():
        return shared
    keys, in_shared = sources[matrix.rows] * matrix.shape[1] + matrix.terms, shared[matrix.rows]
    asked, used = keys[in_shared], np.sort(np.append(keys[~in_shared], -1))
    is_used = used.take(used.searchsorted(asked), mode="clip") == asked  # several times faster than np.isin
    belonging = sums(matrix.rows[in_shared], matrix.weights[in_shared] ** 2 * is_used, size)
    owners = corpus.sentences.documents[:size]
    is_news = is_lead[:size] & ((belonging >= _BELONGS) | (np.bincount(owners) < _LONG_PAGE)[owners])
    is_foreign = (sums(lines, belonging, len(counts)) < _BELONGS * counts) & (sums(lines, is_news, len(counts)) == 0)
    return shared & is_foreign[lines]
