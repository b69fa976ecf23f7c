"""Distinct words and the terms that they stem to."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count, filterfalse, repeat

import numpy as np

from surebrief.arrays import Bools, Ints, read_only
from surebrief.text import english
from surebrief.text.languages import stem_words, stop_words

# Soft hyphens, and the optional vowel points of Hebrew and Arabic.
_IGNORED = dict.fromkeys([0xAD, 0x640, *range(0x591, 0x5C8), *range(0x64B, 0x653)])


@dataclass(frozen=True, slots=True, eq=False)
class Vocabulary:
    """`words[w]` is a lower-case word, `index` its inverse, and `word_terms[w]` its term.

    A term is numbered by the first word that stems to it. `stems` is by word, and the flags are by term.
    """

    words: list[str]
    index: Mapping[str, int]
    stems: list[str]
    word_terms: Ints
    is_content: Bools
    is_figure: Bools

    @classmethod
    def of(cls, words: list[str], index: Mapping[str, int], language: str) -> "Vocabulary":
        stop_list = stop_words(language)
        plain, figures = words.copy(), []
        unusual = set(filterfalse(str.isalpha, words))
        if not "".join(words).isascii():
            unusual.update(filterfalse(str.isascii, words))
        stops = [index[word] for word in stop_list & index.keys()]
        for word in unusual - stop_list:
            at = index[word]
            form = plain[at] = _plain_form(word)
            if form[0].isdigit():
                figures.append(at)
            elif form in stop_list:
                stops.append(at)
        stems = stem_words(plain, language)
        for at in figures:
            stems[at] = plain[at].replace(",", "")
        for word in english.NUMBER_WORDS.keys() & index.keys() if language == "en" else ():
            figures.append(index[word])
            stems[index[word]] = str(english.NUMBER_WORDS[word])
        for at in stops:
            # Marked, so that "will" and the stem of "willing" stay apart.
            stems[at] = "-" + plain[at]
        firsts: dict[str, int] = {}
        word_terms = np.fromiter(map(firsts.setdefault, stems, count()), np.intp, len(words))
        is_content, is_figure = np.ones(len(words), bool), np.zeros(len(words), bool)
        is_content[stops], is_figure[figures] = False, True
        read_only(word_terms, is_content, is_figure)
        return cls(words, index, stems, word_terms, is_content, is_figure)

    def lookup(self, values: Mapping[str, int]) -> Ints:
        """Each word's value in a lexicon, or 0. Index the result with `tokens.words`."""
        return lookup(self.index, values)


def lookup(index: Mapping[str, int], values: Mapping[str, int]) -> Ints:
    if len(values) * 3 > len(index):
        return np.fromiter(map(values.get, index, repeat(0)), np.intp, len(index))
    # Words that the text lacks land in a spare last place.
    found = np.zeros(len(index) + 1, np.intp)
    found[np.fromiter(map(index.get, values, repeat(-1)), np.intp, len(values))] = list(values.values())
    return found[:-1]


def _plain_form(word: str) -> str:
    if not word.isascii():
        word = unicodedata.normalize("NFKC", word).translate(_IGNORED) or word
    if "'" in word:
        # Clitics are shorter than their hosts: "Iran's", "l'armée".
        return (word[:-2] if word.endswith("'s") else max(word.split("'"), key=len)) or word
    return word
