"""Distinct words and the terms that they stem to."""

import unicodedata
from dataclasses import dataclass
from functools import cache
from itertools import count

import numpy as np

from surebrief.arrays import Bools, Ints, read_only
from surebrief.text import english
from surebrief.text.hashing import WordTable
from surebrief.text.languages import stem_words, stop_words

_STOP = -1
# Soft hyphens, and the optional vowel points of Hebrew and Arabic.
_IGNORED = dict.fromkeys([0xAD, 0x640, *range(0x591, 0x5C8), *range(0x64B, 0x653)])


@dataclass(frozen=True, slots=True, eq=False)
class Vocabulary:
    """`words[w]` is a lower-case word, and `word_terms[w]` its term.

    A term is numbered by the first word that stems to it. `stems` is by word, and the flags are by term.
    """

    words: list[str]
    hashes: Ints
    stems: list[str]
    word_terms: Ints
    is_content: Bools
    is_figure: Bools

    @classmethod
    def of(cls, words: list[str], hashes: Ints, language: str) -> "Vocabulary":
        listed = _listed_words(language).find(hashes)
        stops, spelled_numbers = (listed == _STOP).nonzero()[0].tolist(), (listed > 0).nonzero()[0].tolist()
        is_plain = np.frombuffer(bytes(map(str.isalpha, words)), bool)
        if not "".join(words).isascii():
            is_plain = is_plain & np.frombuffer(bytes(map(str.isascii, words)), bool)
        plain, figures, stop_list = words.copy(), [], stop_words(language)
        for at in (~is_plain & (listed == 0)).nonzero()[0].tolist():
            form = plain[at] = _plain_form(words[at])
            if form[0].isdigit():
                figures.append(at)
            elif form in stop_list:
                stops.append(at)
        stems = stem_words(plain, language)
        for at in figures:
            stems[at] = plain[at].replace(",", "")
        for at in spelled_numbers:
            stems[at] = str(listed[at])
        for at in stops:
            # Marked, so that "will" and the stem of "willing" stay apart.
            stems[at] = "-" + plain[at]
        firsts: dict[str, int] = {}
        word_terms = np.fromiter(map(firsts.setdefault, stems, count()), np.intp, len(words))
        is_content, is_figure = np.ones(len(words), bool), np.zeros(len(words), bool)
        is_content[stops], is_figure[figures + spelled_numbers] = False, True
        read_only(word_terms, is_content, is_figure)
        return cls(words, hashes, stems, word_terms, is_content, is_figure)

    def lookup(self, table: WordTable) -> Ints:
        """Each word's value in the table, or 0. Index the result with `tokens.words`."""
        return table.find(self.hashes)


@cache
def _listed_words(language: str) -> WordTable:
    """Stop words, and number words with their values."""
    return WordTable(
        {**dict.fromkeys(stop_words(language), _STOP), **(english.NUMBER_WORDS if language == "en" else {})}
    )


def _plain_form(word: str) -> str:
    if not word.isascii():
        word = unicodedata.normalize("NFKC", word).translate(_IGNORED) or word
    if "'" in word:
        # Clitics are shorter than their hosts: "Iran's", "l'armée".
        return (word[:-2] if word.endswith("'s") else max(word.split("'"), key=len)) or word
    return word
