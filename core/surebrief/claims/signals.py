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
_NUMBER, _DENIAL, _CORRECTION, _UNDOING, _TURN, _CAUSE, _FIRST_MEASURE = (
    1 << 2 * len(sense.OPPOSITES) + bit for bit in range(7)
)
_MEASURES = {**measures.TOLLS, **measures.SCALES, **dict.fromkeys(measures.UPROOTING, measures.TOLLS["evacuated"])}
_MEASURE_BITS = {name: _FIRST_MEASURE << bit for bit, name in enumerate(dict.fromkeys(_MEASURES.values()))}
_ANY_MEASURE = sum(_MEASURE_BITS.values())
_UNIT_BITS = 61
# The cosine that signs ask for, from the strongest sign to the weakest.
_RELATED, _ALIKE, _MUCH_ALIKE = 0.05, 0.2, 0.35


@dataclass(frozen=True, slots=True, eq=False)
class Signals:
    """By sentence."""

    signs: Ints
    units: Ints  # a bit, by hash, for each word that follows a number
    is_lead: Bools

    @classmethod
    def of(
        cls, vocabulary: Vocabulary, words: Ints, senses: Ints, is_priced: Bools, firsts: Ints, is_lead: Bools
    ) -> "Signals":
        """The first arrays are by token; `is_priced` marks one beside a sign such as "$" or "%"."""
        by_word, by_sense = _tables()
        signs = (vocabulary.lookup(by_word) | _NUMBER * vocabulary.is_figure.take(vocabulary.word_terms)).take(words)
        numbers = (signs & _NUMBER).nonzero()[0]
        signs |= by_sense.take(senses, mode="clip")
        units = np.zeros(len(words), np.int64)
        units[numbers] = is_priced[numbers]
        for step in (1, 2):
            following = senses.take(numbers + step, mode="clip")
            units[numbers] |= (following > 0) * (2 << following % _UNIT_BITS)
        return cls(np.bitwise_or.reduceat(signs, firsts), np.bitwise_or.reduceat(units, firsts), is_lead)

    def may_clash(self, rows: Ints | int, others: Ints, cosines: Floats) -> Bools:
        own, theirs = self.signs[rows], self.signs[others]
        both, either = own & theirs, own | theirs
        opposed = ((own & _ONE_SIDE) << 1 | (own >> 1) & _ONE_SIDE) & theirs
        in_leads = (both & (_NUMBER | _CAUSE) | either & (_CORRECTION | _UNDOING | _TURN | _DENIAL) | opposed) > 0
        strong = (self.units[rows] & self.units[others] | either & (_CORRECTION | _UNDOING) | opposed) > 0
        weak = (both & (_NUMBER | _CAUSE) | either & _DENIAL) > 0
        related = self.share_a_measure(rows, others) | (in_leads & self.is_lead[rows] & self.is_lead[others])
        needed = np.where(related, _RELATED, np.where(strong, _ALIKE, _MUCH_ALIKE))
        return (related | strong | weak) & (cosines >= needed)

    def share_a_measure(self, rows: Ints | int, others: Ints) -> Bools:
        both = self.signs[rows] & self.signs[others]
        return (both & _NUMBER > 0) & (both & _ANY_MEASURE > 0)


def decisive_tokens(vocabulary: Vocabulary, words: Ints, senses: Ints) -> Bools:
    """Numbers, denials and outcomes: an edit that touches none of these leaves a sentence's facts as they were."""
    by_word, by_sense = _tables()
    is_decisive = (vocabulary.lookup(by_word) & (_NUMBER | _DENIAL) > 0) | vocabulary.is_figure.take(
        vocabulary.word_terms
    )
    return is_decisive.take(words) | (by_sense.take(senses, mode="clip") & (_NUMBER - 1) > 0)


@cache
def _tables() -> tuple[WordTable, Ints]:
    words = {word: _MEASURE_BITS[name] for word, name in _MEASURES.items()}
    words |= {word: _DENIAL for word, stance in stances.STANCES.items() if stance & stances.DENIED}
    words |= dict.fromkeys([*stances.FORMERLY - {"earlier"}], _CORRECTION)
    words |= dict.fromkeys(["now", "all", "earlier"], _TURN) | dict.fromkeys(
        ["one", *measures.VAGUE, "million"], _NUMBER
    )
    by_sense = np.zeros(FIRST_UNLISTED + 1, np.int64)
    for pair, sides in enumerate(sense.OPPOSITES):
        for side, senses in enumerate(sides):
            by_sense[list(senses)] |= 1 << 2 * pair + side
    by_sense[[*sense.FAULTY, *sense.ADMITTING, sense.RETRACT, sense.CORRECT]] |= _CORRECTION
    by_sense[list(sense.UNDOING)] |= _UNDOING
    by_sense[list(sense.TURNING)] |= _TURN
    by_sense[list(sense.CAUSING)] |= _CAUSE
    return WordTable(words), by_sense
