"""Cheap signs that two sentences might clash, which spare reading the many that cannot."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from surebrief.arrays import Bools, Floats, Ints
from surebrief.claims.senses import FIRST_UNLISTED
from surebrief.english import measures, stances
from surebrief.english import senses as sense
from surebrief.text.hashing import WordTable
from surebrief.text.vocabulary import Vocabulary

# Each pair of opposites has two neighbouring bits, from bit 0. The other signs come above those.
_ONE_SIDE = sum(1 << 2 * pair for pair in range(len(sense.OPPOSITES)))
_NUMBER, _DENIAL, _CORRECTION, _TURN, _CAUSE, _FIRST_MEASURE = (1 << 2 * len(sense.OPPOSITES) + bit for bit in range(6))
_MEASURES = {**measures.TOLLS, **measures.SCALES, **dict.fromkeys(measures.UPROOTING, measures.TOLLS["evacuated"])}
_MEASURE_BITS = {name: _FIRST_MEASURE << bit for bit, name in enumerate(dict.fromkeys(_MEASURES.values()))}
_ANY_MEASURE = sum(_MEASURE_BITS.values())
_UNIT_BITS = 61
_MULTIPLIER = np.int64(0x1E3779B97F4A7C15)
_COSINES = np.array([np.inf, 0.35, 0.2, 0.05])  # that two sentences need, by the strength of their signs


@dataclass(frozen=True, slots=True, eq=False)
class Signals:
    """By sentence."""

    signs: Ints
    amounts: Ints  # a hash of its numbers in their order; 0 if it has none
    units: Ints  # a bit, by hash, for each word that follows a number
    is_lead: Bools

    @classmethod
    def of(
        cls, vocabulary: Vocabulary, words: Ints, senses: Ints, is_priced: Bools, firsts: Ints, is_lead: Bools
    ) -> "Signals":
        """The first arrays are by token; `is_priced` marks one beside a sign such as "$" or "%"."""
        signs = _signs(vocabulary, words, senses)
        numbers = (signs & _NUMBER).nonzero()[0]
        rows = firsts.searchsorted(numbers, "right") - 1
        ranks = np.arange(1, len(rows) + 1) - rows.searchsorted(rows)
        following = senses.take(numbers + np.array([[1], [2]]), mode="clip")
        # A sign, or no noun at all, has bit 0.
        bits = np.bitwise_or.reduce((following > 0) * (2 << following % _UNIT_BITS)) | is_priced[numbers]
        amounts, units = np.zeros((2, len(firsts)), np.int64)
        np.add.at(amounts, rows, ((vocabulary.word_terms[words[numbers]] + 1) * _MULTIPLIER + ranks) ** 2)
        np.bitwise_or.at(units, rows, bits | (following[0] == 0))
        return cls(np.bitwise_or.reduceat(signs, firsts), amounts, units, is_lead)

    def may_clash(self, rows: Ints | int, others: Ints, cosines: Floats) -> Bools:
        are_leads = self.is_lead[rows] & self.is_lead[others]
        needed = np.minimum(self._for_a_figure(rows, others, are_leads), self._for_a_fact(rows, others, are_leads))
        return cosines >= needed

    def _for_a_figure(self, rows: Ints | int, others: Ints, are_leads: Bools) -> Floats:
        """The cosine at which two sentences are worth reading for rival figures."""
        own, theirs = self.amounts[rows], self.amounts[others]
        share_a_unit = self.units[rows] & self.units[others] > 0
        strength = 1 + np.maximum(2 * self.share_a_measure(rows, others), share_a_unit + are_leads.astype(np.intp))
        return _COSINES[strength * ((own != theirs) & (own != 0) & (theirs != 0))]

    def _for_a_fact(self, rows: Ints | int, others: Ints, are_leads: Bools) -> Floats:
        own, theirs = self.signs[rows], self.signs[others]
        has_a_lead = self.is_lead[rows] | self.is_lead[others]
        opposed = ((own & _ONE_SIDE) << 1 | (own >> 1) & _ONE_SIDE) & theirs
        is_strong = opposed | (own | theirs) & _CORRECTION | (own ^ theirs) & _TURN > 0
        is_weak = (own ^ theirs) & _DENIAL | own & theirs & _CAUSE > 0
        return _COSINES[np.where(is_strong, 1 + has_a_lead + are_leads, is_weak * (1 + are_leads))]

    @property
    def may_correct(self) -> Bools:
        return self.signs & _CORRECTION > 0

    def share_a_measure(self, rows: Ints | int, others: Ints) -> Bools:
        return self.signs[rows] & self.signs[others] & _ANY_MEASURE > 0


def decisive_tokens(vocabulary: Vocabulary, words: Ints, senses: Ints) -> Bools:
    """Numbers, denials and outcomes: an edit that touches none of these leaves a sentence's facts as they were."""
    return _signs(vocabulary, words, senses) & (_CORRECTION - 1) > 0


def _signs(vocabulary: Vocabulary, words: Ints, senses: Ints) -> Ints:
    """By token."""
    by_word, by_sense = _tables()
    is_figure = vocabulary.is_figure.take(vocabulary.word_terms)
    return (vocabulary.lookup(by_word) | _NUMBER * is_figure).take(words) | by_sense.take(senses, mode="clip")


@cache
def _tables() -> tuple[WordTable, Ints]:
    words = {word: _MEASURE_BITS[name] for word, name in _MEASURES.items()}
    words |= {word: _DENIAL for word, stance in stances.STANCES.items() if stance & stances.DENIED}
    words |= dict.fromkeys(stances.FORMERLY, _CORRECTION) | dict.fromkeys(stances.SECOND_THOUGHTS, _TURN)
    words |= dict.fromkeys(measures.AMOUNT_WORDS, _NUMBER)
    by_sense = np.zeros(FIRST_UNLISTED + 1, np.int64)
    for pair, sides in enumerate(sense.OPPOSITES):
        for side, senses in enumerate(sides):
            by_sense[list(senses)] |= 1 << 2 * pair + side
    by_sense[[*sense.FAULTY, *sense.ADMITTING, *sense.TAKING_BACK, *sense.UNDOING, sense.RETRACT]] |= _CORRECTION
    by_sense[list(sense.TURNING)] |= _TURN
    by_sense[list(sense.CAUSING)] |= _CAUSE
    return WordTable(words), by_sense
