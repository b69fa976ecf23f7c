"""Each sentence's claim, read on first use."""

from functools import cached_property

import numpy as np

from surebrief.arrays import Bools, Ints, run_starts
from surebrief.claims import Claim, Wording, points_back, read_claim
from surebrief.claims.senses import FIRST_UNLISTED, senses_of
from surebrief.corpus.analysis import Analysis
from surebrief.english.measures import AMOUNT_WORDS
from surebrief.text import Char, rules_of

_LONGEST = 150  # tokens; a longer stretch is a list or a table, and is not read
_MOST_POINTING = 3  # sentences in a row that open with a pronoun


class Readings:
    def __init__(self, corpus: Analysis) -> None:
        self._corpus, self._has_grammar = corpus, rules_of(corpus.language).has_grammar
        self._claims: dict[int, Claim] = {}
        self.width = FIRST_UNLISTED + len(corpus.vocabulary.is_content)

    @cached_property
    def senses(self) -> Ints:
        """By token."""
        return senses_of(self._corpus.vocabulary, self._corpus.tokens.words, self._has_grammar)

    def claim(self, row: int, depth: int = 0) -> Claim:
        if row not in self._claims:
            wording, owners = self._wording(row), self._corpus.sentences.documents
            follows = wording.has_grammar and points_back(wording) and row and owners[row - 1] == owners[row]
            previous = self.claim(row - 1, depth + 1) if follows and depth < _MOST_POINTING else None
            self._claims[row] = read_claim(wording, previous)
        return self._claims[row]

    def _wording(self, row: int) -> Wording:
        corpus, tokens = self._corpus, self._corpus.tokens
        first, end = tokens.bounds[row : row + 2].tolist()
        span = slice(first, end)
        words = list(map(corpus.vocabulary.words.__getitem__, tokens.words[span].tolist()))
        after = [corpus.sentences.starts.item(row), *tokens.ends[span].tolist()]
        before = [*tokens.starts[span].tolist(), corpus.sentences.ends.item(row)]
        gaps = list(map(corpus.text.__getitem__, map(slice, after, before)))
        if "\n" in corpus.text[after[0] : before[-1]]:
            gaps = [" " if gap.isspace() else gap for gap in gaps]
        has_grammar = self._has_grammar and end - first <= _LONGEST and corpus.has_grammar(row)
        is_number = [word[0].isdigit() or (has_grammar and word in AMOUNT_WORDS) for word in words]
        senses, is_name = self.senses[span].tolist(), self.is_name[span].tolist()
        return Wording(words, senses, is_name, is_number, gaps, has_grammar, self.is_lead.item(row))

    @cached_property
    def is_lead(self) -> Bools:
        """By row: the first sentence of prose, in a text that has more."""
        table = self._corpus.sentences
        prose = table.is_prose.nonzero()[0]
        is_first = run_starts(table.documents[prose])
        is_lead = np.zeros(len(table.is_prose), bool)
        is_lead[prose[:-1][is_first[:-1] & ~is_first[1:]]] = True
        return is_lead

    @cached_property
    def is_name(self) -> Bools:
        """By token. A sentence's first word is a name if the next one is, or if it is one in mid-sentence."""
        tokens = self._corpus.tokens
        is_name: Bools = self._corpus.characters.take(tokens.starts) == Char.UPPER
        firsts: Ints = tokens.bounds[:-2]
        is_capital = is_name[firsts]
        is_name[firsts] = False
        named = np.zeros(self.width, bool)
        named[self.senses[is_name]] = True
        senses = self.senses[firsts]
        leads_a_name = is_name.take(firsts + 1, mode="clip") & (
            self._corpus.characters[tokens.ends[firsts]] == Char.SPACE
        )
        is_name[firsts] = is_capital & (senses > 0) & (named[senses] | leads_a_name)
        return is_name
