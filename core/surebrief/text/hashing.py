"""Words as numbers, so that comparing them and looking them up are array operations.

A word's number is 47 bits of a polynomial hash. Two words of a typical job collide less than once in ten million jobs.
"""

from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from surebrief.arrays import Ints

SPARE_BITS = 17  # the low ones, which are zero
_BASE = 0x9E3779B97F4A7C15


def hash_spans(codes: NDArray[np.uint32], edges: Ints) -> NDArray[np.int64]:
    """`edges` has, for each span, the position before its first code and that of its last."""
    powers, inverses = _powers(max(len(codes).bit_length(), 13))
    totals = codes * powers[: len(codes)]
    totals = totals.cumsum(out=totals).take(edges)
    hashes = totals[1::2] - totals[::2]
    hashes *= inverses.take(edges[::2])
    return hashes.view(np.int64) & (-1 << SPARE_BITS)


@lru_cache
def _powers(bits: int) -> tuple[NDArray[np.uint64], NDArray[np.uint64]]:
    """The base's powers and their inverses, modulo 2^64: the inverse moves a span's hash to position 0."""
    powers, inverses = (np.full(1 << bits, base, np.uint64).cumprod() for base in (_BASE, pow(_BASE, -1, 1 << 64)))
    return powers, inverses


class WordTable:
    """A number for each of some lower-case words. Make it once, and pass it to `Vocabulary.lookup`."""

    def __init__(self, values: Mapping[str, int]) -> None:
        self._values = dict(values)

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def find(self, hashes: Ints) -> Ints:
        """The value of each word, or 0."""
        keys, values = self._sorted
        at = keys.searchsorted(hashes)
        return values.take(at) * (keys.take(at) == hashes)

    @cached_property
    def _sorted(self) -> tuple[Ints, Ints]:
        codes = np.frombuffer(" ".join(["", *self._values]).encode("utf-32-le"), np.uint32)
        lengths = np.fromiter(map(len, self._values), np.intp)
        lasts = (lengths + 1).cumsum() - 1
        keys = hash_spans(codes, np.column_stack([lasts - lengths, lasts]).ravel())
        order = keys.argsort()
        # A last key above every hash keeps each search inside the table.
        return np.append(keys[order], np.iinfo(np.int64).max), np.array([*self._values.values(), 0])[
            np.append(order, -1)
        ]
