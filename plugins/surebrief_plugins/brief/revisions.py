"""Figures that later articles revise: "killed 12", then "the toll rose to 17"."""

from functools import cached_property

import numpy as np

from surebrief import Bools, Corpus, Ints
from surebrief_plugins.brief.figures import MEASURES, REVISING, Claim, read_claim

_BITS: dict[str | int, int] = {measure: 2 << place for place, measure in enumerate(dict.fromkeys(MEASURES.values()))}
_WORD_BITS = {word: (word in REVISING) | _BITS.get(MEASURES.get(word, ""), 0) for word in {*REVISING, *MEASURES}}
# The cosine at which two sentences count the same thing; less will do for a toll, or with a word like "rose".
_ALIKE = 0.45
_ALLOWANCE = 0.2
_MOST_RIVALS = 8


class Revisions:
    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        self._claims: dict[int, Claim] = {}
        self._superseding: dict[int, list[int]] = {}

    def superseding(self, row: int) -> list[int]:
        """The sentences of other documents that give a figure of this one a later value; empty if none does."""
        if len(self._corpus.documents) == 1 or not self._has_figure[row] or not self._claim(row).figures:
            return []
        if row not in self._superseding:
            self._superseding[row] = self._search(row)
        return self._superseding[row]

    def _search(self, row: int) -> list[int]:
        corpus = self._corpus
        owners = corpus.sentences.documents[: corpus.size]
        rivals = (self._has_figure & (owners != owners[row]) & (self._days >= self._days[row] * self._dated)).nonzero()[
            0
        ]
        cosines = corpus.matrix.cosines(row)[rivals]
        for measure, values in self._claim(row).figures.items():
            likeness = cosines
            if measure in _BITS:
                bits = self._bits[rivals]
                likeness = np.where(bits & _BITS[measure], cosines + _ALLOWANCE * (1 + (bits & 1)), 0)
            near = (likeness >= _ALIKE - _ALLOWANCE).nonzero()[0]
            if len(near) > _MOST_RIVALS:
                near = near[np.lexsort((-likeness[near], -self._days[rivals[near]]))]
                near = np.union1d(near[:_MOST_RIVALS], near[(-likeness[near]).argsort(kind="stable")[:_MOST_RIVALS]])
            later = [
                rival
                for rival, cosine in zip(rivals[near].tolist(), cosines[near].tolist(), strict=True)
                if self._counts_the_same(row, rival, measure, cosine) and self._is_later(rival, row, measure)
            ]
            if later:
                newest = max(later, key=lambda rival: self._recency(rival, measure))
                latest = set(self._claim(newest).figures[measure])
                if latest.isdisjoint(values):
                    return [rival for rival in later if latest.intersection(self._claim(rival).figures[measure])]
        return []

    def _counts_the_same(self, row: int, rival: int, measure: str | int, cosine: float) -> bool:
        one, other = self._claim(row), self._claim(rival)
        if measure not in other.figures or (one.places - other.terms and other.places - one.terms):
            return False
        if not other.is_revising and one.days and other.days and one.days.isdisjoint(other.days):
            return False
        is_toll = measure in _BITS
        if (
            one.names - other.terms
            and other.names - one.terms
            and not (is_toll and (other.is_revising or one.names & other.names))
        ):
            return False
        if is_toll and (other.is_revising or (one.names & other.names and cosine >= _ALIKE / 3)):
            return True
        return cosine >= _ALIKE - _ALLOWANCE * (is_toll or other.is_revising)

    def _recency(self, row: int, measure: str | int) -> tuple[int, bool, float]:
        """Where dates cannot tell, a word like "rose" marks the later figure, and then, of two tolls, the larger."""
        claim = self._claim(row)
        return int(self._days[row]), claim.is_revising, max(claim.figures[measure])

    def _is_later(self, rival: int, row: int, measure: str | int) -> bool:
        skip = int(not (self._dated[rival] and self._dated[row]))
        if (
            measure not in _BITS
            and not self._claim(rival).is_revising
            and (skip or self._days[rival] == self._days[row])
        ):
            return False
        return self._recency(rival, measure)[skip:] > self._recency(row, measure)[skip:]

    @cached_property
    def _days(self) -> Ints:
        """By sentence: the rank of its document's date, from 1, or 0 without one."""
        ranks: dict[str, int] = {}
        dates = [document.date for document in self._corpus.documents]
        by_document = [ranks.setdefault(date, len(ranks) + 1) if date else 0 for date in dates]
        return np.array(by_document)[self._corpus.sentences.documents[: self._corpus.size]]

    @cached_property
    def _dated(self) -> Bools:
        return self._days > 0

    @cached_property
    def _has_figure(self) -> Bools:
        matrix = self._corpus.matrix
        found = np.zeros(self._corpus.size, bool)
        found[matrix.rows[self._corpus.vocabulary.is_figure[matrix.terms]]] = True
        return found & self._corpus.sentences.is_prose[: self._corpus.size]

    @cached_property
    def _bits(self) -> Ints:
        tokens, size = self._corpus.tokens, self._corpus.size
        by_token = self._corpus.vocabulary.lookup(_WORD_BITS)[tokens.words[: tokens.bounds[size]]]
        return np.bitwise_or.reduceat(by_token, tokens.bounds[:size])

    def _claim(self, row: int) -> Claim:
        if row not in self._claims:
            self._claims[row] = read_claim(self._corpus, row)
        return self._claims[row]
