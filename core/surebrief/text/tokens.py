"""Tokenizing a whole text with array operations. Python sees each distinct word, never each token."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

import numpy as np

from surebrief.arrays import Bools, Bytes, Ints, ranges
from surebrief.text.characters import BLANK, Char, classify
from surebrief.text.hashing import group_equal, hash_spans

# Characters at a time: bounds the temporaries, and keeps them in the processor's cache.
_BLOCK = 120_000
_GAP_REACH = 9_000
_GAP = re.compile(r"[\s。，、]")
# What a character inside a token is written as: STOP, COMMA, APOSTROPHE, JOINER.
_INNER_FORMS = np.array([ord(character) for character in ".,'\xad"], np.uint32)


@dataclass(frozen=True, slots=True, eq=False)
class Tokenized:
    characters: Bytes
    starts: Ints
    ends: Ints
    word_ids: Ints
    words: list[str]
    hashes: Ints  # by word


def tokenize(text: str) -> Tokenized:
    """Runs of letters and digits, in lower case; "don't", "1,200", "7.9" and "u.s" are one token each."""
    if len(text) <= _BLOCK:
        return _tokenize_block(text, 0)
    index: defaultdict[str, int] = defaultdict(count().__next__)
    blocks, hashes = [], []
    for start, end in _blocks(text):
        block, known = _tokenize_block(text[start:end], start), len(index)
        ids = np.fromiter(map(index.__getitem__, block.words), np.int32)
        hashes.append(block.hashes[ids >= known])
        blocks.append(
            (block.characters, block.starts.astype(np.int32), block.ends.astype(np.int32), ids[block.word_ids])
        )
    characters, starts, ends, word_ids = map(np.concatenate, zip(*blocks, strict=True))
    return Tokenized(characters, starts, ends, word_ids.astype(np.intp), list(index), np.concatenate(hashes))


def _blocks(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    while start < len(text):
        gap = _GAP.search(text, start + _BLOCK, start + _BLOCK + _GAP_REACH)
        end = gap.end() if gap else start + _BLOCK + _GAP_REACH
        yield start, end
        start = end


def _tokenize_block(text: str, offset: int) -> Tokenized:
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
    hashes = hash_spans(folded, edges)
    word_ids, examples = group_equal(hashes)
    starts, ends = edges[::2], edges[1::2]
    lengths = ends[examples] - starts[examples] + 1
    spelled = folded.take(ranges(starts[examples] + 1, lengths))
    spelled[lengths.cumsum() - 1] = BLANK
    words = str(spelled.data, "utf-32-le").split()
    return Tokenized(classes[2:-2], starts + (offset - 1), ends + (offset - 1), word_ids, words, hashes[examples])


def _inner_marks(classes: Bytes, in_word: Bools) -> Ints:
    """Positions of the stops, commas and apostrophes that stand inside a token."""
    at = ((classes[1:-1] >= Char.STOP) & in_word[:-2] & (in_word[2:] > in_word[1:-1])).nonzero()[0] + 1
    mark, before, after = classes[at], classes[at - 1], classes[at + 1]
    in_number = (before == Char.DIGIT) & (after == Char.DIGIT)
    in_initials = (mark == Char.STOP) & ~(in_word[at - 2] | in_word[at + 2])
    return at[((mark >= Char.APOSTROPHE) | in_number | in_initials) & (np.maximum(before, after) < Char.IDEOGRAPH)]
