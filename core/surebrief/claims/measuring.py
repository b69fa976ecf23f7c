"""Whether two different figures measure the same thing, and so cannot both be the last word.

No one sign settles it, so the signs are added up. Their points were set on model-labelled pairs.
"""

from math import inf, log2

from surebrief.claims.amounts import Stated
from surebrief.claims.claim import Figure
from surebrief.claims.lookalikes import are_lookalikes
from surebrief.claims.pairs import Pair
from surebrief.english import measures as english
from surebrief.english.senses import ACTS, LIGHT, TRENDS

_ENOUGH = 5.25  # points
_LARGE_TOLL = 1_000
_MEASURE_WORDS = {*english.TOLLS, *english.SCALES, *english.CURRENCIES, *english.EVERYONE, english.PERCENT}


def measure_the_same(pair: Pair, first: Stated, second: Stated, later: int | None) -> bool:
    """`later` is 1 if the second was published later, and -1 if the first was."""
    if not pair.one.wording.has_grammar:
        return _words_besides_figures(first) == _words_besides_figures(second)
    if first.replaces(second) or second.replaces(first):
        return _context(pair, first) >= 1
    if are_lookalikes(pair, first, second):
        return False
    return pair.are_nearly_the_same or _points(pair, first, second, later) >= _ENOUGH


def _words_besides_figures(stated: Stated) -> list[str]:
    return [word for word in stated.claim.wording.words if not word[0].isdigit()]


def _points(pair: Pair, first: Stated, second: Stated, later: int | None) -> float:
    smaller, larger = sorted((first, second), key=lambda each: abs(each.figure.value))
    context, is_revised = _context(pair, first), first.is_revised or second.is_revised
    # Rival values of one thing are seldom far apart, unless a lead's count has grown or one is said to have changed.
    has_grown = pair.are_leads and later == (1 if larger is second else -1)
    doublings = log2(abs(larger.figure.value / smaller.figure.value)) if smaller.figure.value else inf
    signs = (
        _points_for_the_unit(smaller.figure),
        3 * pair.of_longer,
        2 * pair.of_shorter,
        4 * _update_the_toll(first, second),
        0.5 * min(context, 4),
        3 * (pair.are_leads and context >= 1),
        is_revised,
        not later and _are_rival_accounts(pair, first, second),
        first.figure.clause.verb == second.figure.clause.verb != 0,
        -(not pair.are_plain_reports),
        -0.75 * min(doublings, 2 if is_revised or has_grown else 5),
    )
    return sum(signs)


def _are_rival_accounts(pair: Pair, first: Stated, second: Stated) -> bool:
    """Two parties' leads, unless one speaks of itself, or of another act: "destroyed 85 homes"."""
    acts = [{each.figure.clause.verb} & ACTS for each in (first, second)]
    is_of_itself = any(not each.figure.clause.subject.isdisjoint(each.claim.speaker) for each in (first, second))
    return pair.are_leads and pair.speakers_differ and acts[0] == acts[1] and not is_of_itself


def _update_the_toll(first: Stated, second: Stated) -> bool:
    """One gives "the death toll", and one names no event or place that the other lacks: "Nine people have died"."""
    is_bare = (_setting(own) <= theirs.claim.weights.keys() for own, theirs in ((first, second), (second, first)))
    return (first.is_the_toll or second.is_the_toll) and any(is_bare)


def _setting(stated: Stated) -> set[int]:
    """What a sentence says up to the end of its figure's clause, besides the measure and who gives it."""
    claim, end = stated.claim, stated.figure.clause.end
    said = {each for clause in claim.clauses if clause.start < end or clause.is_background for each in clause.senses}
    return said - claim.speaker - _measure_senses(stated) - LIGHT - TRENDS


def _points_for_the_unit(figure: Figure) -> float:
    """The fewer things a story measures in a unit, the more the unit says. Small tolls may be of single incidents."""
    if figure.is_toll:
        return 4.5 if figure.value >= _LARGE_TOLL else 1
    return -1 if figure.measure in english.COMMONPLACE else english.TELLING_UNITS.get(figure.measure, 0)


def _context(pair: Pair, stated: Stated) -> float:
    """The weight that they share besides their speaker and the words for what is measured."""
    speaker = pair.one.speaker & pair.other.speaker
    return pair.weight_of_shared(stated.claim.weights.keys() - speaker - _measure_senses(stated))


def _measure_senses(stated: Stated) -> set[int]:
    spelled = zip(stated.claim.wording.words, stated.claim.wording.senses, strict=True)
    return {meaning for word, meaning in spelled if word in _MEASURE_WORDS or meaning == stated.figure.unit}
