"""Whether two claims cannot both be the last word, and which of them comes later."""

from dataclasses import dataclass
from itertools import chain, product

from surebrief.claims.agreement import is_telling
from surebrief.claims.amounts import Stated, rival_figures
from surebrief.claims.claim import Claim, Figure
from surebrief.claims.contradictions import causes_differ, denies, outcomes_clash
from surebrief.claims.corrections import corrects
from surebrief.claims.echoes import echo
from surebrief.claims.lookalikes import are_lookalikes
from surebrief.claims.measuring import measure_the_same
from surebrief.claims.pairs import Pair
from surebrief.claims.reversals import ends, goes_ahead, undoes
from surebrief.english.measures import FIRST_WORD, KINDRED
from surebrief.english.senses import ADMIT, LIGHT


@dataclass(frozen=True, slots=True)
class Clash:
    """`order` is 1 if the other claim overtakes this one, -1 if this one overtakes it, and 0 if they just differ."""

    order: int
    figures: tuple[Figure, Figure] | None = None


def find_clash(one: Claim, other: Claim, later: int | None) -> Clash | None:
    """`later` is 1 if `other` was published later, -1 if earlier, 0 if on the same day, and None if undated."""
    pair = Pair.of(one, other)
    for first, second in rival_figures(one, other):
        own, theirs = Stated(one, first), Stated(other, second)
        if measure_the_same(pair, own, theirs, later):
            return Clash(_order_of_figures(pair, own, theirs, later), (first, second))
    order = _order_of_facts(pair, later) if _state_plain_facts(pair) else None
    return None if order is None else Clash(order)


def _state_plain_facts(pair: Pair) -> bool:
    """Without figures to go by, words clash reliably only in an article's main fact, or where all else is alike."""
    one, other = pair.one, pair.other
    is_prominent = one.is_lead or other.is_lead or pair.of_longer >= 0.5
    return is_prominent and pair.are_plain_reports and not pair.are_numbered_apart


def _order_of_facts(pair: Pair, later: int | None) -> int | None:
    """None if they do not clash."""
    for order, (old, new) in zip((1, -1), pair.both_ways, strict=True):
        if later != -order and (corrects(pair, new, old) or undoes(new, old)):
            return order
        if later == order and (ends(pair, new, old) or goes_ahead(pair, new, old)):
            return order
    if pair.are_elsewhere:
        return None
    if outcomes_clash(pair, bool(later)):
        return later or 0
    if any(denies(pair, *each) for each in pair.both_ways) or causes_differ(pair):
        # One party's denial is no later word on another's claim.
        is_admitted = later and ADMIT in (pair.other if later > 0 else pair.one).weights
        return 0 if pair.speakers_differ and not is_admitted else later or 0
    return None


def may_update(new: Claim, old: Claim) -> bool:
    """It has another figure in the older one's unit or a like one, and nothing shows that to be of another thing."""
    pair = Pair.of(old, new)
    kindred = (
        (was, now)
        for was, now in product(old.figures, new.figures)
        if was.measure != now.measure
        and not was.fits(now)
        and any({was.measure, now.measure} <= each for each in KINDRED)
    )
    rivals = chain(rival_figures(old, new), kindred)
    return any(not are_lookalikes(pair, Stated(old, was), Stated(new, now)) for was, now in rivals)


def pass_on(clash: Clash, old: Claim, new: Claim, other: Claim) -> Clash | None:
    """`new` overtakes `old`. Does it also overtake `other`, which may be `old` in other words?"""
    if clash.figures:
        was, now = clash.figures
        own = next((each for each in other.figures if each.fits(was) and not each.fits(now)), None)
        is_its_echo = own and (own.unit == was.unit or not own.has_named_unit) and is_telling(own, was)
        return Clash(clash.order, (own, now)) if own and (is_its_echo or echo(other, old)) else None
    common = (old.weights.keys() & new.weights.keys() & other.weights.keys()) - old.names - LIGHT
    is_one_outcome = not {each.sense for each in old.outcomes}.isdisjoint(each.sense for each in other.outcomes)
    is_its_echo = len(common) >= 2 or ((is_one_outcome or echo(other, old)) and Pair.of(other, new).shared >= 1)
    return clash if is_its_echo and not echo(other, new) else None


def _order_of_figures(pair: Pair, first: Stated, second: Stated, later: int | None) -> int:
    if replacing := second.replaces(first) - first.replaces(second):
        return replacing
    by_wording = (second.is_revised - first.is_revised) or (pair.one.has(FIRST_WORD) - pair.other.has(FIRST_WORD))
    if first.figure.is_toll:
        return _order_of_tolls(first, second, later or by_wording)
    if not later:
        return by_wording
    newer = second if later > 0 else first
    return later if newer.is_revised or not pair.speakers_differ else 0


def _order_of_tolls(first: Stated, second: Stated, later: int) -> int:
    """A smaller toll that comes later is more often an old or partial count than a correction."""
    larger, less = (1, first) if second.figure.value > first.figure.value else (-1, second)
    if later == larger:
        return larger
    return -larger if less.is_lowered else 0
