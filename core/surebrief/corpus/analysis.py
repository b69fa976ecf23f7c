"""A job's text as plain arrays of sentences and tokens."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import repeat

import numpy as np

from surebrief.arrays import Bools, Bytes, Ints
from surebrief.documents import Document
from surebrief.text.characters import Char
from surebrief.text.languages import rules_of
from surebrief.text.vocabulary import Vocabulary

_SIGN = re.compile(r"(?:[$£€¥₹]|(?<!\w)[-−])(?=\d)")
_MIX = np.uint64(0x9E3779B97F4A7C15)


@dataclass(frozen=True, slots=True, eq=False)
class Sentences:
    """One entry a row. Every row but the query's has a token."""

    documents: Ints  # index into documents + history; one more for the query
    starts: Ints  # offsets in Corpus.text
    ends: Ints
    lengths: Ints  # in words, as the budget counts them
    is_prose: Bools  # not a heading, byline, caption or boilerplate


@dataclass(frozen=True, slots=True, eq=False)
class Tokens:
    """One entry a token, in text order. Row r holds tokens `bounds[r]` to `bounds[r + 1]`."""

    rows: Ints
    words: Ints  # index into Vocabulary.words
    terms: Ints
    starts: Ints  # offsets in Corpus.text
    ends: Ints
    bounds: Ints
    subordinate: Bools | None = None  # in a subordinate clause, if the analyzer parsed


@dataclass(frozen=True, eq=False)
class Analysis:
    """Rows `0` to `size` are the documents' sentences, in reading order; then the history's; last, the query.

    `text` is all of those texts joined, and `characters` holds the `Char` class of each of its characters.
    """

    documents: tuple[Document, ...]
    history: tuple[Document, ...]
    query: str | None
    language: str
    document_languages: tuple[str, ...]
    text: str
    characters: Bytes
    document_starts: tuple[int, ...]
    size: int
    sentences: Sentences
    tokens: Tokens
    vocabulary: Vocabulary

    @property
    def query_row(self) -> int:
        return len(self.sentences.starts) - 1

    @property
    def history_size(self) -> int:
        return self.query_row - self.size

    def sentence_text(self, row: int) -> str:
        return self.text[self.sentences.starts[row] : self.sentences.ends[row]]

    def query_words(self) -> list[str]:
        """Each token of the query, as it was typed."""
        asked = slice(self.tokens.bounds[-2], None)
        return [
            self.text[start:end] for start, end in zip(self.tokens.starts[asked], self.tokens.ends[asked], strict=True)
        ]

    def has_grammar(self, row: int) -> bool:
        """Whether the rules of `surebrief.english` can read this sentence."""
        owner = self.sentences.documents.item(row)
        return rules_of(self.document_languages[owner] if row < self.size else self.language).has_grammar

    @cached_property
    def signs(self) -> dict[int, int]:
        """By token, outside the query: the code point of a minus or currency sign that stands before a figure."""
        starts = self.tokens.starts[: self.tokens.bounds[-2]]
        figures = (self.characters.take(starts) == Char.DIGIT).nonzero()[0]
        marked = figures[self.characters.take(starts[figures] - 1) > Char.NEWLINE]
        found = zip(marked.tolist(), map(_SIGN.match, repeat(self.text), (starts[marked] - 1).tolist()), strict=True)
        return {token: ord(sign[0]) for token, sign in found if sign}

    @cached_property
    def fingerprints(self) -> Ints:
        """By row, without the query: equal for sentences with the same words in the same order."""
        bounds = self.tokens.bounds[:-1]
        end = bounds[-1]
        places = np.arange(end) - bounds[self.tokens.rows[:end]]
        mixed = (places << 32 | self.tokens.words[:end] + 1).view(np.uint64) * _MIX
        if signs := self.signs:
            mixed[list(signs)] += np.array(list(signs.values()), np.uint64)
        mixed ^= mixed >> np.uint64(29)
        mixed *= mixed | np.uint64(1)
        return np.add.reduceat(mixed, bounds[:-1]).view(np.int64)
