"""Pairing the figures of two claims, and telling a figure that revises an earlier one."""

from collections.abc import Iterator

from surebrief.claims.claim import Claim, Figure
from surebrief.english import measures as english
from surebrief.english import senses as sense

_RUNNING_TOLLS = frozenset(english.TOLLS.values()) - {english.CROWD}


def rival_figures(one: Claim, other: Claim) -> Iterator[tuple[Figure, Figure]]:
    """Pairs in one unit, of which neither value is anywhere in the other sentence."""
    for first in one.figures:
        rivals = [each for each in other.figures if each.unit == first.unit and not each.is_replaced]
        if first.unit and rivals and not first.is_replaced and not any(map(first.fits, rivals)):
            own = [each for each in one.figures if each.unit == first.unit and not each.is_replaced]
            yield from ((first, second) for second in rivals if not any(map(second.fits, own)))


def equal_figures(one: Claim, other: Claim) -> Iterator[tuple[Figure, Figure]]:
    for first in one.figures:
        yield from ((first, second) for second in other.figures if first.fits(second) and not second.is_replaced)


def is_toll(figure: Figure) -> bool:
    """A count that only grows as a story runs."""
    return figure.unit in _RUNNING_TOLLS


def is_revised(claim: Claim, figure: Figure) -> bool:
    """Whether the wording presents the figure as the latest: "has risen to", "now puts at"."""
    words, senses = claim.wording.words, claim.wording.senses
    lead_up = slice(figure.clause.start, figure.start)
    is_level = not figure.is_change and not sense.TRENDS.isdisjoint(senses[lead_up])
    replaces = any(each.is_replaced and each is not figure for each in claim.figures)
    return is_level or replaces or claim.is_correction or not english.RUNNING.isdisjoint(words[lead_up])


def is_lowered(claim: Claim, figure: Figure) -> bool:
    """As in "revised the toll down to 17", and not "killed 17 when a wall fell"."""
    lead_up = slice(figure.clause.start, figure.start)
    words, senses = claim.wording.words[lead_up], claim.wording.senses[lead_up]
    goes_down = "to" in words[-3:] and ("down" in words or not sense.LOWERING.isdisjoint(senses))
    return (
        goes_down
        or claim.is_correction
        or any(each.is_replaced and each.value > figure.value for each in claim.figures)
    )
