"""Distinct words and the terms that they stem to."""

import unicodedata
from dataclasses import dataclass

import numpy as np

from surebrief.arrays import Bools, Ints, read_only
from surebrief.text.hashing import SPARE_BITS, HashTable, WordTable, group_equal, hash_words
from surebrief.text.languages import rules_of, stem_words

_CONTENT, _STOP, _FIGURE = 1, 2, 3  # a term's kind, kept in the spare bits of its key
_KIND = (1 << SPARE_BITS) - 1
# By language, the term keys of recent words: news reuses most of its words, and stemming is the dearest step.
_RECENT: dict[str, HashTable] = {}
_MOST_RECENT = 20_000
# Soft hyphens, and the optional vowel points of Hebrew and Arabic.
_IGNORED = dict.fromkeys([0xAD, 0x640, *range(0x591, 0x5C8), *range(0x64B, 0x653)])


@dataclass(frozen=True, slots=True, eq=False)
class Vocabulary:
    """`words[w]` is a lower-case word, and `word_terms[w]` its term.

    A term is numbered by the first word that stems to it. `term_keys` is by word, and unlike that number is
    the same in every job. The flags are by term.
    """

    words: list[str]
    hashes: Ints
    term_keys: Ints
    word_terms: Ints
    is_content: Bools
    is_figure: Bools

    @classmethod
    def of(cls, words: list[str], hashes: Ints, language: str, keywords: Ints) -> "Vocabulary":
        """The words numbered `keywords` count as content, even if they are stop words."""
        recent = _RECENT.get(language) or HashTable()
        keys = recent.find(hashes)
        if len(new := (keys == 0).nonzero()[0]):
            keys[new] = term_keys(list(map(words.__getitem__, new.tolist())), language)
            if len(recent.keys) + len(new) > _MOST_RECENT:
                recent, new = HashTable(), np.arange(min(len(words), _MOST_RECENT // 2))
            _RECENT[language] = recent.extended(hashes[new], keys[new])
        if len(keywords):
            keywords = np.isin(keys, keys[keywords]).nonzero()[0]  # with their other forms: "l'état"
            keys[keywords] = term_keys([words[word] for word in keywords.tolist()], language, frozenset())
        kinds = keys & _KIND
        groups, firsts = group_equal(keys - kinds)
        word_terms, is_content, is_figure = firsts[groups], kinds != _STOP, kinds == _FIGURE
        read_only(keys, word_terms, is_content, is_figure)
        return cls(words, hashes, keys, word_terms, is_content, is_figure)

    def lookup(self, table: WordTable) -> Ints:
        """Each word's value in the table, or 0. Index the result with `tokens.words`."""
        return table.by_hash.find(self.hashes)


def term_keys(words: list[str], language: str, stop_words: frozenset[str] | None = None) -> Ints:
    rules = rules_of(language)
    stop_list, numbers = rules.stop_words if stop_words is None else stop_words, rules.number_words
    plain = [word if (word.isascii() and word.isalpha()) or word in stop_list else _plain_form(word) for word in words]
    stems, kinds = stem_words(plain, language), np.full(len(words), _CONTENT)
    for at, word in enumerate(plain):
        if word[0].isdigit() or word in numbers:
            stems[at], kinds[at] = str(numbers.get(word, word)).replace(",", ""), _FIGURE
        elif word in stop_list:
            # Marked, so that "will" and the stem of "willing" stay apart.
            stems[at], kinds[at] = f"-{word}", _STOP
    return hash_words(stems) | kinds


def _plain_form(word: str) -> str:
    if not word.isascii():
        word = unicodedata.normalize("NFKC", word).translate(_IGNORED) or word
    if "'" in word:
        # Clitics are shorter than their hosts: "Iran's", "l'armée".
        return (word[:-2] if word.endswith("'s") else max(word.split("'"), key=len)) or word
    return word
