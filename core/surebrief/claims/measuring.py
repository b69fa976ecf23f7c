"""Whether two different figures measure the same thing, and so cannot both be the last word.

No one sign settles it, so the signs are added up. Their points are the rounded weights of a logistic regression on
model-labelled pairs.
"""

from math import log2

from surebrief.claims.amounts import Stated
from surebrief.claims.claim import Figure
from surebrief.claims.lookalikes import are_lookalikes
from surebrief.claims.pairs import Pair
from surebrief.english import measures as english

_ENOUGH = 2.3  # points
_LARGE_TOLL = 1_000
_MEASURE_WORDS = {*english.TOLLS, *english.SCALES, *english.CURRENCIES, *english.EVERYONE, english.PERCENT}


def measure_the_same(pair: Pair, first: Stated, second: Stated) -> bool:
    if not pair.one.wording.has_grammar:
        return _words_besides_figures(first) == _words_besides_figures(second)
    if first.replaces(second) or second.replaces(first):
        return _context(pair, first) >= 1
    if are_lookalikes(pair, first, second):
        return False
    return pair.are_nearly_the_same or _points(pair, first, second) >= _ENOUGH


def _words_besides_figures(stated: Stated) -> list[str]:
    return [word for word in stated.claim.wording.words if not word[0].isdigit()]


def _points(pair: Pair, first: Stated, second: Stated) -> float:
    smaller, larger = sorted((first.figure, second.figure), key=lambda each: abs(each.value))
    context = _context(pair, first)
    signs = (
        _points_for_the_unit(smaller),
        2.5 * pair.of_longer,
        0.3 * min(context, 4),
        3 * (pair.are_leads and context >= 1),
        first.is_revised or second.is_revised,
        first.figure.clause.verb == second.figure.clause.verb != 0,
        -pair.are_apart(first.names, second.names),
        # Rival values of one thing are seldom far apart: each doubling costs a point.
        -min(log2(abs(larger.value / smaller.value)), 3) if smaller.value else -3,
    )
    return sum(signs)


def _points_for_the_unit(figure: Figure) -> float:
    """The fewer things a story measures in a unit, the more the unit says. Small tolls may be of single incidents."""
    if figure.is_toll:
        return 4 if figure.value >= _LARGE_TOLL else 1
    return -1 if figure.measure in english.COMMONPLACE else english.TELLING_UNITS.get(figure.measure, 0)


def _context(pair: Pair, stated: Stated) -> float:
    """The weight that they share besides their speaker and the words for what is measured."""
    one, other = pair.one, pair.other
    spelled = zip(one.wording.words, one.wording.senses, strict=True)
    idle = {meaning for word, meaning in spelled if word in _MEASURE_WORDS or meaning == stated.figure.unit}
    return pair.weight_of_shared(one.weights.keys() - idle - (one.speaker & other.speaker))
