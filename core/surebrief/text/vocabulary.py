"""Distinct words and the terms that they stem to."""

import threading
import unicodedata
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import count, repeat

import numpy as np

from surebrief.arrays import Bools, Ints, read_only
from surebrief.text import english
from surebrief.text.languages import stemmer, stop_words

# A term's first character is its kind, so that "will" and the stem of "willing" stay apart.
_STOP, _FIGURE = "-", "#"
_MEMO_WORDS = 100_000
_LONGEST_WORD = 40
# Soft hyphens, and the optional vowel points of Hebrew and Arabic.
_IGNORED = dict.fromkeys([0xAD, 0x640, *range(0x591, 0x5C8), *range(0x64B, 0x653)])


@dataclass(frozen=True, slots=True, eq=False)
class Vocabulary:
    """`words[w]` is a lower-case word and `word_terms[w]` its term. The flags are by term."""

    words: list[str]
    word_terms: Ints
    is_content: Bools
    is_figure: Bools

    @classmethod
    def of(cls, words: list[str], language: str) -> "Vocabulary":
        index: defaultdict[str, int] = defaultdict(count().__next__)
        terms = map(_term_memo(language).__getitem__, words)
        word_terms = np.fromiter(map(index.__getitem__, terms), np.intp, len(words))
        joined = np.frombuffer(" ".join(["", *index]).encode(), np.uint8)
        kinds = joined[1:][joined[:-1] == ord(" ")]
        is_content, is_figure = kinds != ord(_STOP), kinds == ord(_FIGURE)
        read_only(word_terms, is_content, is_figure)
        return cls(words, word_terms, is_content, is_figure)

    def lookup(self, values: Mapping[str, int]) -> Ints:
        """Each word's value in a lexicon, or 0. Index the result with `tokens.words`."""
        return np.fromiter(map(values.get, self.words, repeat(0)), np.intp, len(self.words))


class _TermMemo(dict[str, str]):
    """Word to term, worked out on first sight, and emptied when full so that a worker's memory stays flat."""

    def __init__(self, language: str) -> None:
        self._stop_words = stop_words(language)
        self._numbers = english.NUMBER_WORDS if language == "en" else {}
        self._stem = stemmer(language)
        self._stemmer_lock = threading.Lock()

    def __missing__(self, word: str) -> str:
        if len(word) > _LONGEST_WORD:
            return word
        if len(self) >= _MEMO_WORDS:
            self.clear()
        term = self[word] = self._term(word)
        return term

    def _term(self, word: str) -> str:
        if not word.isascii():
            word = unicodedata.normalize("NFKC", word).translate(_IGNORED).replace(" ", "") or word
        if "'" in word and word not in self._stop_words:
            # Clitics are shorter than their hosts: "Iran's", "l'armée".
            word = word[:-2] if word.endswith("'s") else max(word.split("'"), key=len)
        if word[0].isdigit():
            return _FIGURE + word.replace(",", "")
        if word in self._numbers:
            return _FIGURE + str(self._numbers[word])
        if word in self._stop_words:
            return _STOP + word
        with self._stemmer_lock:
            return self._stem(word) or word


@lru_cache(maxsize=4)
def _term_memo(language: str) -> _TermMemo:
    return _TermMemo(language)
