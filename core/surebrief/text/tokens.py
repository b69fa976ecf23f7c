"""Tokenizing a whole text with array operations. Python sees each distinct word, never each token."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import count

import numpy as np
from numpy.typing import NDArray

from surebrief.arrays import Bools, Bytes, Ints, ranges, run_starts
from surebrief.text.characters import BLANK, Char, classify

# Characters at a time: bounds the temporaries, and keeps them in the processor's cache.
_BLOCK = 120_000
_GAP = re.compile(r"[\s。，、]")
# What a character inside a token is written as: STOP, COMMA, APOSTROPHE, JOINER.
_INNER_FORMS = np.array([ord(character) for character in ".,'\xad"], np.uint32)
_BASE = 0x9E3779B97F4A7C15


@dataclass(frozen=True, slots=True, eq=False)
class Tokenized:
    characters: Bytes
    starts: Ints
    ends: Ints
    word_ids: Ints
    words: list[str]
    index: dict[str, int]


def tokenize(text: str) -> Tokenized:
    """Runs of letters and digits, in lower case; "don't", "1,200", "7.9" and "u.s" are one token each."""
    if len(text) <= _BLOCK:
        characters, starts, ends, word_ids, words = _tokenize_block(text, 0)
        return Tokenized(characters, starts, ends, word_ids, words, dict(zip(words, count())))
    index: defaultdict[str, int] = defaultdict(count().__next__)
    blocks = []
    for start, end in _blocks(text):
        characters, starts, ends, word_ids, words = _tokenize_block(text[start:end], start)
        word_ids = np.fromiter(map(index.__getitem__, words), np.int32)[word_ids]
        blocks.append((characters, starts.astype(np.int32), ends.astype(np.int32), word_ids))
    characters, starts, ends, word_ids = map(np.concatenate, zip(*blocks, strict=True))
    return Tokenized(characters, starts, ends, word_ids.astype(np.intp), list(index), dict(index))


def _blocks(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    while start < len(text):
        gap = _GAP.search(text, start + _BLOCK, start + _BLOCK + 9000)
        end = gap.end() if gap else start + _BLOCK + 9000
        yield start, end
        start = end


def _tokenize_block(text: str, offset: int) -> tuple[Bytes, Ints, Ints, Ints, list[str]]:
    # The padding lets every character look two to each side.
    classes, folded = classify(f"  {text}  ")
    in_word = classes >= Char.LOWER
    inner = _inner_marks(classes, in_word)
    in_word[inner] = True
    folded[inner] = _INNER_FORMS[classes[inner] - Char.STOP]
    # Each edge is the position before a token's first character, or that of its last.
    edges = (in_word[1:] != in_word[:-1]).nonzero()[0]
    if classes.max() == Char.IDEOGRAPH:
        alone = classes == Char.IDEOGRAPH
        cuts = ((alone[1:] | alone[:-1]) & in_word[1:] & in_word[:-1]).nonzero()[0]
        edges = np.sort(np.concatenate([edges, cuts, cuts]))
    word_ids, examples = _group_equal_tokens(folded, edges)
    starts, ends = edges[::2], edges[1::2]
    lengths = ends[examples] - starts[examples] + 1
    spelled = folded.take(ranges(starts[examples] + 1, lengths))
    spelled[lengths.cumsum() - 1] = BLANK
    return classes[2:-2], starts + (offset - 1), ends + (offset - 1), word_ids, str(spelled.data, "utf-32-le").split()


def _group_equal_tokens(folded: NDArray[np.uint32], edges: Ints) -> tuple[Ints, Ints]:
    """A word id for each token, and one token of each word.

    Tokens are compared by 47 bits or more of a polynomial hash: two of a block's few thousand words
    collide less than once in ten million blocks.
    """
    powers, inverses = _powers(max(len(folded).bit_length(), 13))
    totals = folded * powers[: len(folded)]
    totals = totals.cumsum(out=totals).take(edges)
    hashes = totals[1::2] - totals[::2]
    hashes *= inverses.take(edges[::2])
    packed, bits = hashes.view(np.int64), len(hashes).bit_length()
    packed &= -1 << bits
    packed |= np.arange(len(packed))
    packed.sort()
    order, is_first = packed & ((1 << bits) - 1), run_starts(packed >> bits)
    word_ids = np.empty(len(order), np.intp)
    word_ids[order] = is_first.cumsum() - 1
    return word_ids, order[is_first.nonzero()[0]]


@lru_cache
def _powers(bits: int) -> tuple[NDArray[np.uint64], NDArray[np.uint64]]:
    """The base's powers and their inverses, modulo 2^64: the inverse moves a token's hash to position 0."""
    powers, inverses = (np.full(1 << bits, base, np.uint64).cumprod() for base in (_BASE, pow(_BASE, -1, 1 << 64)))
    return powers, inverses


def _inner_marks(classes: Bytes, in_word: Bools) -> Ints:
    """Positions of the stops, commas and apostrophes that stand inside a token."""
    at = ((classes[1:-1] >= Char.STOP) & in_word[:-2] & (in_word[2:] > in_word[1:-1])).nonzero()[0] + 1
    mark, before, after = classes[at], classes[at - 1], classes[at + 1]
    in_number = (before == Char.DIGIT) & (after == Char.DIGIT)
    in_initials = (mark == Char.STOP) & ~(in_word[at - 2] | in_word[at + 2])
    return at[((mark >= Char.APOSTROPHE) | in_number | in_initials) & (np.maximum(before, after) < Char.IDEOGRAPH)]
