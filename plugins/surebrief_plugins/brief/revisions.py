"""Figures that later articles revise: "killed 12", then "the toll rose to 17"."""

from functools import cached_property

import numpy as np

from surebrief import Corpus, Floats, WordTable
from surebrief.arrays import Bools, Ints
from surebrief_plugins.brief.figures import MEASURES, REVISING, Claim, read_claim

_BITS: dict[str | int, int] = {measure: 2 << place for place, measure in enumerate(dict.fromkeys(MEASURES.values()))}
_WORD_BITS = WordTable(
    {word: (word in REVISING) | _BITS.get(MEASURES.get(word, ""), 0) for word in {*REVISING, *MEASURES}}
)
_ONE = WordTable({"one": 1})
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
        if len(self._corpus.documents) == 1 or not self._has_figure[row]:
            return []
        if row not in self._superseding:
            self._superseding[row] = self._search(row)
        return self._superseding[row]

    def _search(self, row: int) -> list[int]:
        rivals, cosines = self._rivals(row)
        for measure, values in self._claim(row).figures.items() if len(rivals) else ():
            has_measure = self._bits[rivals] & _BITS.get(measure, 0) > 0
            near = (has_measure if measure in _BITS else cosines >= _ALIKE - _ALLOWANCE).nonzero()[0]
            if len(near) > _MOST_RIVALS:
                # The latest, and the most alike.
                near = near[(-cosines[near] - _ALLOWANCE * (self._bits[rivals[near]] & 1)).argsort(kind="stable")]
                latest_first = near[(-self._days[rivals[near]]).argsort(kind="stable")]
                near = np.union1d(near[:_MOST_RIVALS], latest_first[:_MOST_RIVALS])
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

    def _rivals(self, row: int) -> tuple[Ints, Floats]:
        """Rows that might revise this one, and their cosines to it. Reading a claim is dear, so this sifts first."""
        corpus, rows, day = self._corpus, self._current, self._days[row]
        owners, days, bits = corpus.sentences.documents, self._days[rows], self._bits[rows]
        cosines, is_revising, same_toll = corpus.matrix.cosines(row)[rows], bits & 1 > 0, bits & self._bits[row] > 1
        # Only a toll may be revised by a sentence that is neither dated later nor has a word like "rose".
        alike = np.where(is_revising, cosines >= _ALIKE - _ALLOWANCE, (cosines >= _ALIKE) & (days > day) & (day > 0))
        alike |= same_toll & (is_revising | (cosines >= _ALIKE / 3))
        found = (alike & (owners[rows] != owners[row]) & ((days >= day) | (days == 0))).nonzero()[0]
        return rows[found], cosines[found]

    def _counts_the_same(self, row: int, rival: int, measure: str | int, cosine: float) -> bool:
        one, other = self._claim(row), self._claim(rival)
        if measure not in other.figures or _are_different_events(one, other):
            return False
        names_differ = bool(one.names - other.terms and other.names - one.terms)
        if measure not in _BITS:
            # "Profit rose 5%" and "sales rose 12%" each have a word that the other lacks.
            subjects_differ = bool(one.subject - other.terms and other.subject - one.terms)
            if names_differ or (subjects_differ and (isinstance(measure, str) or other.is_revising <= one.is_revising)):
                return False
            return cosine >= _ALIKE - _ALLOWANCE * other.is_revising
        if max(other.figures[measure]) < max(one.figures[measure]) and not other.is_lowering:
            # Tolls grow: a smaller one is a part of the whole, unless the sentence is otherwise the same.
            return one.subject == other.subject and not names_differ and cosine >= _ALIKE
        if other.is_revising:
            return True
        if one.subject and other.subject and one.subject.isdisjoint(other.subject):
            return False
        return cosine >= (_ALIKE / 3 if one.names & other.names else 1 if names_differ else _ALIKE - _ALLOWANCE)

    def _recency(self, row: int, measure: str | int) -> tuple[int, bool, float]:
        """Where dates cannot tell, a word like "rose" marks the later figure, and then, of two tolls, the larger."""
        claim = self._claim(row)
        return int(self._days[row]), claim.is_revising, max(claim.figures[measure])

    def _is_later(self, rival: int, row: int, measure: str | int) -> bool:
        skip = int(not (self._days[rival] and self._days[row]))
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
        owners, copies = self._corpus.sentences.documents[: self._corpus.size], self._corpus.copies
        return np.array(by_document)[np.where(copies.is_copy, copies.sources[owners], owners)]

    @cached_property
    def _current(self) -> Ints:
        """The rows with a figure. A late reprint is no later word."""
        return (self._has_figure & ~self._corpus.copies.is_copy).nonzero()[0]

    @cached_property
    def _has_figure(self) -> Bools:
        tokens, vocabulary = self._corpus.tokens, self._corpus.vocabulary
        is_number = vocabulary.is_figure.take(vocabulary.word_terms) | (vocabulary.lookup(_ONE) > 0)
        found = np.zeros(self._corpus.size, bool)
        found[tokens.rows.take(is_number.take(tokens.words[: tokens.bounds[self._corpus.size]]).nonzero()[0])] = True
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


def _are_different_events(one: Claim, other: Claim) -> bool:
    if other.is_comparing > one.is_comparing or other.years - one.years:
        return not other.is_revising
    other_days = one.days and other.days and one.days.isdisjoint(other.days) and not other.is_revising
    return bool(other_days or (one.places - other.terms and other.places - one.terms))
