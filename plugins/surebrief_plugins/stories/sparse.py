"""The largest entries of each row of a sparse matrix, which SciPy has no function for."""

import numpy as np
from scipy.sparse import csr_array, vstack

from surebrief import Floats
from surebrief.arrays import Ints, run_starts, sort_with_places

_LEVELS = 1 << 16  # values are compared this finely, so that one sort of integers does for all rows
BLOCK = 2_000  # rows at a time, which keeps the temporaries in the processor's cache


def ranks(rows: Ints, values: Floats) -> Ints:
    """Each value's place within its row, from 0 for the largest. `rows` must ascend."""
    places = np.arange(len(rows))
    if not len(rows):
        return places
    levels = ((values.max() - values) * ((_LEVELS - 2) / (np.ptp(values) or 1))).astype(np.int64)
    _, order = sort_with_places(rows.astype(np.int64) * _LEVELS + levels, len(rows).bit_length())
    result = np.empty_like(places)
    result[order] = places - np.maximum.accumulate(places * run_starts(rows))
    return result


def largest(matrix: csr_array, most: int) -> csr_array:
    height = matrix.shape[0]
    if height > BLOCK:
        return vstack([largest(matrix[start : start + BLOCK], most) for start in range(0, height, BLOCK)], "csr")
    lengths = np.diff(matrix.indptr)
    if lengths.max(initial=0) <= most:
        return matrix
    kept, long = (lengths <= most).repeat(lengths), (lengths > most).nonzero()[0]
    kept[~kept] = ranks(long.repeat(lengths[long]), matrix.data[~kept]) < most
    bounds = np.append(0, np.minimum(lengths, most).cumsum()).astype(matrix.indptr.dtype)
    return csr_array((matrix.data[kept], matrix.indices[kept], bounds), matrix.shape)
