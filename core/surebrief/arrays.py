"""Array types, and the few array idioms that every stage uses."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.signedinteger[Any]]
Bools = NDArray[np.bool_]
Bytes = NDArray[np.uint8]


def run_starts(values: NDArray[Any]) -> Bools:
    """Where a value differs from the one before it."""
    starts = np.empty(len(values), bool)
    starts[:1] = True
    np.not_equal(values[1:], values[:-1], out=starts[1:])
    return starts


def ranges(starts: Ints, lengths: Ints) -> Ints:
    """`arange(start, start + length)` for each pair, end to end."""
    ends = lengths.cumsum()
    result = (starts - ends + lengths).repeat(lengths)
    result += np.arange(len(result))
    return result


def sums(groups: Ints, values: Floats | Bools, size: int) -> Floats:
    """The total of `values` in each of `size` groups."""
    return np.bincount(groups, values, size).astype(np.float64, copy=False)


def read_only(*arrays: NDArray[Any]) -> None:
    for array in arrays:
        array.setflags(write=False)
