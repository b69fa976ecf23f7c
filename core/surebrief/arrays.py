"""Array types, and the few array idioms that every stage uses. Plugins may use them too."""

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


def sort_packed(high: Ints, low: Ints, low_bits: int) -> Ints:
    """Each pair as one integer, ascending: several times faster than an argsort. A pair must fit in 64 bits."""
    packed = high.astype(np.int64, copy=False) << low_bits
    packed |= low
    packed.sort()
    return packed


def unpack(packed: Ints, low_bits: int) -> tuple[Ints, Ints]:
    return packed >> low_bits, packed & ((1 << low_bits) - 1)


def sort_with_places(keys: Ints, place_bits: int) -> tuple[Ints, Ints]:
    """The keys, ascending, and where each came from. Equal keys keep their order."""
    return unpack(sort_packed(keys, np.arange(len(keys)), place_bits), place_bits)
