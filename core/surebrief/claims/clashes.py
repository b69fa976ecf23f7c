"""Whether two claims cannot both be the last word, and which of them comes later."""

from dataclasses import dataclass

from surebrief.claims.amounts import is_lowered, is_revised, is_toll, rival_figures
from surebrief.claims.claim import Claim, Figure
from surebrief.claims.contradictions import causes_differ, denies, outcomes_clash
from surebrief.claims.echoes import echo
from surebrief.claims.measuring import measure_the_same
from surebrief.claims.pairs import TIMES, Pair
from surebrief.claims.reversals import corrects, turns, undoes
from surebrief.english.measures import FIRST_WORD
from surebrief.english.senses import LIGHT


@dataclass(frozen=True, slots=True)
class Clash:
    """`order` is 1 if the other claim overtakes this one, -1 if this one overtakes it, and 0 if they just differ."""

    order: int
    figures: tuple[Figure, Figure] | None = None


def find_clash(one: Claim, other: Claim, later: int | None) -> Clash | None:
    """`later` is 1 if `other` was published later, -1 if earlier, 0 if on the same day, and None if undated."""
    pair = Pair.of(one, other)
    for first, second in rival_figures(one, other):
        if measure_the_same(pair, first, second):
            return Clash(_order_of_figures(pair, first, second, later), (first, second))
    if pair.labels_differ(but=TIMES):
        return None
    for order, (old, new) in zip((1, -1), pair.both_ways, strict=True):
        takes_back = later != -order and (corrects(pair, new, old) or undoes(pair, new, old))
        if takes_back or (later == order and turns(pair, new, old)):
            return Clash(order)
    if pair.are_elsewhere:
        return None
    if outcomes_clash(pair):
        return Clash(later or 0)
    if any(denies(pair, *each) for each in pair.both_ways) or causes_differ(pair):
        # One party's denial is no later word on another's claim.
        return Clash(0 if pair.speakers_differ else later or 0)
    return None


def pass_on(clash: Clash, old: Claim, new: Claim, other: Claim) -> Clash | None:
    """`new` overtakes `old`. Does it also overtake `other`, which may be `old` in other words?"""
    if clash.figures:
        was, now = clash.figures
        own = next((each for each in other.figures if each.fits(was) and not each.fits(now)), None)
        return Clash(clash.order, (own, now)) if own and echo(other, old) else None
    common = (old.weights.keys() & new.weights.keys() & other.weights.keys()) - old.names - LIGHT
    is_its_echo = len(common) >= 2 or (echo(other, old) and Pair.of(other, new).shared >= 1)
    return clash if is_its_echo and not echo(other, new) else None


def _order_of_figures(pair: Pair, first: Figure, second: Figure, later: int | None) -> int:
    one, other = pair.one, pair.other
    revised = [is_revised(one, first), is_revised(other, second)]
    by_wording = (revised[1] - revised[0]) or (one.has(FIRST_WORD) - other.has(FIRST_WORD))
    if is_toll(first):
        larger = 1 if second.value > first.value else -1
        if later != larger and is_lowered(*((one, first) if larger > 0 else (other, second))):
            return -larger
        # A smaller toll that comes later is more often an old or partial count than a correction.
        return larger if later == larger or (not later and (any(revised) or by_wording == larger)) else 0
    if not later:
        return by_wording
    return later if revised[later > 0] or not pair.speakers_differ else 0
