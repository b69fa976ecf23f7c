"""Giving each token its sense, for a whole text at once."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from surebrief import english
from surebrief.arrays import Bools, Ints
from surebrief.english.senses import LIGHT, SYNONYMS
from surebrief.english.stances import FILLERS, STANCES
from surebrief.text.hashing import HashTable, WordTable
from surebrief.text.vocabulary import Vocabulary, term_keys

FIRST_UNLISTED = len(SYNONYMS) + 1  # the sense of any other word is this plus its term
_STANCES = WordTable(dict.fromkeys(STANCES, 1))
_FILLERS = WordTable(dict.fromkeys(FILLERS, 1))


@dataclass(frozen=True, slots=True)
class _Thesaurus:
    words: HashTable  # by term key
    phrase_words: HashTable  # a number for each term that stands in a phrase
    phrases: Ints  # by the numbers of two terms


def senses_of(vocabulary: Vocabulary, words: Ints, has_grammar: bool) -> Ints:
    """By token; `words` index the vocabulary. A phrase's sense goes to its first word."""
    terms = vocabulary.word_terms
    by_word = (terms + FIRST_UNLISTED) * vocabulary.is_content.take(terms)
    if not has_grammar:
        return by_word.take(words)
    thesaurus = _thesaurus()
    listed = thesaurus.words.find(vocabulary.term_keys)
    by_word = np.where(listed > 0, listed, by_word) * (vocabulary.lookup(_FILLERS) == 0)
    senses, parts = by_word.take(words), thesaurus.phrase_words.find(vocabulary.term_keys).take(words)
    phrases = thesaurus.phrases.take(parts[:-1] * len(thesaurus.phrase_words.keys) + parts[1:])
    found = phrases.nonzero()[0]
    senses[found], senses[found + 1] = phrases[found], 0
    return senses


def synonym_keys(key: int) -> Ints:
    """The keys of the English terms that mean what this one does, itself included."""
    words = _thesaurus().words
    sense = words.find(np.array([key])).item()
    return words.keys[words.values == sense] if sense else np.array([key])


def optional_senses(vocabulary: Vocabulary) -> Bools:
    """By sense: those that a retelling need not share, since it may round a number or word a stance otherwise."""
    is_optional = np.concatenate([np.zeros(FIRST_UNLISTED, bool), vocabulary.is_figure])
    is_optional[list(LIGHT)] = True
    is_optional[FIRST_UNLISTED + vocabulary.word_terms[vocabulary.lookup(_STANCES) > 0]] = True
    return is_optional


@cache
def _thesaurus() -> _Thesaurus:
    entries = [(entry.split("-"), sense) for sense, line in enumerate(SYNONYMS, 1) for entry in line]
    spelled = sorted({word for parts, _ in entries for word in parts})
    keys = dict(zip(spelled, term_keys(spelled, english.CODE).tolist(), strict=True))
    words = {keys[parts[0]]: sense for parts, sense in reversed(entries) if len(parts) == 1}
    in_phrases = {keys[word] for parts, _ in entries if len(parts) > 1 for word in parts}
    numbers = {key: number for number, key in enumerate(in_phrases, 1)}
    phrases = np.zeros((len(numbers) + 1, len(numbers) + 1), np.int16)
    for parts, sense in entries:
        if len(parts) > 1:
            phrases[numbers[keys[parts[0]]], numbers[keys[parts[1]]]] = sense
    return _Thesaurus(_table(words), _table(numbers), phrases.ravel())


def _table(values: dict[int, int]) -> HashTable:
    return HashTable().extended(np.array(list(values)), np.array(list(values.values())))
