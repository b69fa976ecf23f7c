"""Tokenizing a whole text with array operations; Python touches each token once, in a dict look-up."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

import numpy as np

from surebrief.arrays import Bools, Bytes, Ints
from surebrief.text.characters import BLANK, Char, classify

# Small enough for the temporaries to stay in the processor's cache.
_BLOCK = 1 << 17
_GAP = re.compile(r"[\s。]")
# What a character inside a token is written as: STOP, COMMA, APOSTROPHE, JOINER.
_INNER_FORMS = np.array([ord(character) for character in ".,'\xad"], np.uint32)


@dataclass(frozen=True, slots=True, eq=False)
class Tokenized:
    characters: Bytes
    starts: Ints
    ends: Ints
    word_ids: Ints
    words: list[str]


def tokenize(text: str) -> Tokenized:
    """Runs of letters and digits, in lower case; "don't", "1,200", "7.9" and "u.s" are one token each."""
    index: defaultdict[str, int] = defaultdict(count().__next__)
    blocks = [_tokenize_block(text[start:end], start, index) for start, end in _blocks(text)]
    characters, starts, ends, word_ids = (
        blocks[0] if len(blocks) == 1 else (np.concatenate(column) for column in zip(*blocks, strict=True))
    )
    return Tokenized(characters, starts, ends, word_ids, list(index))


def _blocks(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    while gap := _GAP.search(text, start + _BLOCK):
        yield start, gap.end()
        start = gap.end()
    yield start, len(text)


def _tokenize_block(text: str, offset: int, index: defaultdict[str, int]) -> tuple[Bytes, Ints, Ints, Ints]:
    # The padding lets every character look two to each side.
    classes, folded = classify(f"  {text}  ")
    in_word = classes >= Char.LOWER
    inner = _inner_marks(classes, in_word)
    in_word[inner] = True
    folded[inner] = _INNER_FORMS[classes[inner] - Char.STOP]
    edges = (in_word[1:] != in_word[:-1]).nonzero()[0]
    starts, ends = edges[::2], edges[1::2]
    if classes.max() == Char.IDEOGRAPH:
        alone = classes == Char.IDEOGRAPH
        cuts = ((alone[1:] | alone[:-1]) & in_word[1:] & in_word[:-1]).nonzero()[0]
        starts, ends = np.sort(np.concatenate([starts, cuts])), np.sort(np.concatenate([ends, cuts]))
        folded = np.insert(folded, cuts + 1, BLANK)
    tokens = str(folded.data, "utf-32-le").split()
    word_ids = np.fromiter(map(index.__getitem__, tokens), np.intp, len(tokens))
    return classes[2:-2], starts + (offset - 1), ends + (offset - 1), word_ids


def _inner_marks(classes: Bytes, in_word: Bools) -> Ints:
    """Positions of the stops, commas and apostrophes that stand inside a token."""
    at = ((classes[1:-1] >= Char.STOP) & in_word[:-2] & (in_word[2:] > in_word[1:-1])).nonzero()[0] + 1
    mark, before, after = classes[at], classes[at - 1], classes[at + 1]
    in_number = (before == Char.DIGIT) & (after == Char.DIGIT)
    in_initials = (mark == Char.STOP) & ~(in_word[at - 2] | in_word[at + 2])
    return at[((mark >= Char.APOSTROPHE) | in_number | in_initials) & (np.maximum(before, after) < Char.IDEOGRAPH)]
