"""Words as numbers, so that comparing them and looking them up are array operations.

A word's number is 47 bits of a polynomial hash. Two words of a typical job collide less than once in ten million jobs.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from surebrief.arrays import Ints, run_starts, sort_with_places

SPARE_BITS = 17  # the low ones, which are zero
_BASE = 0x9E3779B97F4A7C15


def hash_spans(codes: NDArray[np.uint32], edges: Ints) -> NDArray[np.int64]:
    """`edges` has, for each span, the position before its first code and that of its last."""
    bits = len(codes).bit_length()
    powers, inverses = _powers(len(codes)) if bits > SPARE_BITS else _usual_powers(1 << max(bits, 13))
    totals = codes * powers[: len(codes)]
    totals = totals.cumsum(out=totals).take(edges)
    hashes = totals[1::2] - totals[::2]
    hashes *= inverses.take(edges[::2])
    return hashes.view(np.int64) & (-1 << SPARE_BITS)


def hash_words(words: Collection[str]) -> NDArray[np.int64]:
    codes = np.frombuffer(" ".join(["", *words]).encode("utf-32-le"), np.uint32)
    lengths = np.fromiter(map(len, words), np.intp, len(words))
    edges = (lengths + 1).cumsum().repeat(2) - 1
    edges[::2] -= lengths
    return hash_spans(codes, edges)


def group_equal(hashes: Ints) -> tuple[Ints, Ints]:
    """A group number for each hash, and the first position of each group."""
    bits = len(hashes).bit_length()
    if bits > SPARE_BITS:
        _, firsts, groups = np.unique(hashes, return_index=True, return_inverse=True)
        return groups, firsts
    in_order, order = sort_with_places(hashes >> SPARE_BITS, SPARE_BITS)
    is_first = run_starts(in_order)
    groups = np.empty(len(order), np.intp)
    groups[order] = is_first.cumsum() - 1
    return groups, order[is_first.nonzero()[0]]


def _powers(size: int) -> tuple[NDArray[np.uint64], NDArray[np.uint64]]:
    """The base's powers and their inverses, modulo 2^64: the inverse moves a span's hash to position 0."""
    powers, inverses = (np.full(size, base, np.uint64).cumprod() for base in (_BASE, pow(_BASE, -1, 1 << 64)))
    return powers, inverses


_usual_powers = cache(_powers)


@dataclass(frozen=True, slots=True, eq=False)
class HashTable:
    """A number for each of some hashes. The last key is above every hash, which keeps a search inside the table."""

    keys: Ints = field(default_factory=lambda: np.array([np.iinfo(np.int64).max]))
    values: Ints = field(default_factory=lambda: np.zeros(1, np.int64))

    def find(self, hashes: Ints) -> Ints:
        """The value of each, or 0."""
        at = self.keys.searchsorted(hashes)
        return self.values.take(at) * (self.keys.take(at) == hashes)

    def extended(self, hashes: Ints, values: Ints) -> "HashTable":
        keys = np.concatenate([self.keys, hashes])
        order = keys.argsort(kind="stable")
        return HashTable(keys.take(order), np.concatenate([self.values, values]).take(order))


class WordTable:
    """A number for each of some lower-case words. Make it once, and pass it to `Vocabulary.lookup`."""

    def __init__(self, values: Mapping[str, int]) -> None:
        self._values = dict(values)

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    @cached_property
    def by_hash(self) -> HashTable:
        return HashTable().extended(hash_words(self._values), np.fromiter(self._values.values(), np.int64))
