"""Whether two claims cannot both be the last word, and which of them comes later."""

from dataclasses import dataclass

from surebrief.claims import amounts
from surebrief.claims.agreement import echo
from surebrief.claims.claim import Claim, Clause, Figure, Outcome
from surebrief.claims.likeness import (
    TIMES,
    are_apart,
    are_elsewhere,
    are_leads,
    labels_differ,
    likeness,
    shared_weight,
    speakers_differ,
)
from surebrief.claims.outcomes import OPPOSED
from surebrief.claims.reading import main_clause
from surebrief.english import senses as sense
from surebrief.english.measures import FIRST_WORD
from surebrief.english.stances import CIRCUMSTANCES, DENIED, DOUBTED, PLANNED, STANDING


@dataclass(frozen=True, slots=True)
class Clash:
    """`order` is 1 if the other claim overtakes this one, -1 if this one overtakes it, and 0 if they just differ."""

    order: int
    figures: tuple[Figure, Figure] | None = None


def find_clash(one: Claim, other: Claim, later: int | None) -> Clash | None:
    """`later` is 1 if `other` was published later, -1 if earlier, 0 if on the same day, and None if undated."""
    if one.wording.has_grammar != other.wording.has_grammar:
        return None
    for first, second in amounts.rival_figures(one, other):
        if amounts.measure_the_same(one, first, other, second):
            return Clash(_order_of_figures(one, first, other, second, later), (first, second))
    if not one.wording.has_grammar or labels_differ(one, other, but=TIMES):
        return None
    for order, old, new in ((1, one, other), (-1, other, one)):
        if later != -order and (_corrects(new, old) or _undoes(new, old) or (later == order and _turns(new, old))):
            return Clash(order)
    if are_elsewhere(one, other):
        return None
    if _denies(one, other) or _denies(other, one) or _outcomes_clash(one, other) or _causes_differ(one, other):
        is_a_quarrel = speakers_differ(one, other) and not _outcomes_clash(one, other)
        return Clash(0 if is_a_quarrel else later or 0)
    return None


def pass_on(clash: Clash, old: Claim, new: Claim, other: Claim) -> Clash | None:
    """`new` overtakes `old`. Does it also overtake `other`, which may be `old` in other words?"""
    if clash.figures:
        was, now = clash.figures
        own = next((each for each in other.figures if each.fits(was) and not each.fits(now)), None)
        return Clash(clash.order, (own, now)) if own and echo(other, old) else None
    common = (old.weights.keys() & new.weights.keys() & other.weights.keys()) - old.names - sense.LIGHT
    is_its_echo = (len(common) >= 2 and are_leads(old, other)) or (echo(other, old) and shared_weight(other, new) >= 1)
    return clash if is_its_echo and not echo(other, new) else None


def _order_of_figures(one: Claim, first: Figure, other: Claim, second: Figure, later: int | None) -> int:
    larger = 1 if second.value > first.value else -1
    revised = [amounts.is_revised(one, first), amounts.is_revised(other, second)]
    by_wording = (revised[1] - revised[0]) or (one.has(FIRST_WORD) - other.has(FIRST_WORD))
    if amounts.is_toll(first):
        smaller = one if larger > 0 else other
        if amounts.is_lowered(smaller) and later != larger:
            return -larger
        # A smaller toll that comes later is more often an old or partial count than a correction.
        return larger if later == larger or (not later and (any(revised) or by_wording == larger)) else 0
    if not later:
        return by_wording
    return later if revised[later > 0] or not speakers_differ(one, other) else 0


def _corrects(new: Claim, old: Claim) -> bool:
    if not new.is_correction or old.is_correction:
        return False
    shared = new.weights.keys() & old.weights.keys()
    # A correction may restate what still stands, and an earlier denial agrees with it.
    if any(old.stances.get(each, 0) & DENIED for each in shared & old.heads):
        return False
    share = 0.35 if are_leads(old, new) else 0.7
    if are_leads(old, new) and shared_weight(old, new) >= 2.6 and likeness(old, new)[0] >= 0.4:
        return True
    told = (each.senses - sense.OF_CORRECTING for each in new.clauses if not each.is_attribution)
    return any(new.weight_of(each & shared) >= 2 and _is_mostly_in(each, new, old, share) for each in told)


def _turns(new: Claim, old: Claim) -> bool:
    """A later article leads with "the truce collapsed", and an earlier one with how the truce stood."""
    if not (are_leads(old, new) and old.has(STANDING)):
        return False
    return any(
        outcome.sense in sense.TURNING
        and not outcome.stance
        and (outcome.sense not in old.weights or sense.SENSE["exclude"] in old.weights)
        and new.weight_of(outcome.theme & old.weights.keys()) >= 1
        and (shared_weight(old, new) >= 2 or outcome.theme & main_clause(old).subject)
        for outcome in new.outcomes
    )


def _undoes(new: Claim, old: Claim) -> bool:
    """ "Overturned the injunction" undoes "is barred under an injunction"."""
    for outcome in new.outcomes:
        if outcome.sense in sense.UNDOING and not outcome.stance and sense.UNDOING.isdisjoint(old.weights):
            undone = outcome.theme & old.weights.keys()
            is_ruling = not sense.RULINGS.isdisjoint(undone)
            is_plan = any(old.stances.get(verb, 0) == PLANNED for verb in old.heads) and outcome.sense in sense.STOPPING
            if (is_ruling or (is_plan and _is_mostly_in(outcome.theme, new, old))) and shared_weight(old, new) >= 2:
                return True
    return False


def _is_mostly_in(senses: frozenset[int] | set[int], own: Claim, other: Claim, share: float = 0.5) -> bool:
    found = own.weight_of(senses & other.weights.keys())
    return found >= max(share * own.weight_of(senses), 1)


def _denies(denial: Claim, assertion: Claim) -> bool:
    """Whether a clause denies just what the other claim states."""
    denied = {
        each for each in denial.heads | denial.verbs if denial.stances.get(each, 0) & DENIED
    } & assertion.weights.keys()
    if (
        not denied
        or any(stance & DENIED for stance in assertion.stances.values())
        or likeness(denial, assertion)[1] < 0.25
    ):
        return False
    for meaning in denied - sense.LIGHT:
        stance = assertion.stances.get(meaning, 0)
        if stance & DOUBTED or (stance ^ denial.stances[meaning]) & stance & PLANNED:
            continue
        clause, rival = _clause_of(denial, meaning), _clause_of(assertion, meaning)
        told = (clause.subject | _core(denial, clause)) - {sense.DENY}
        if denial.stances[meaning] & DOUBTED or meaning not in assertion.verbs | sense.STATES or clause.is_background:
            continue
        if meaning not in sense.STATES and (
            meaning != clause.verb or (not denial.heads & clause.senses and sense.DENY not in denial.wording.senses)
        ):
            continue  # "denies the charge", "is charged"
        if are_apart(clause.subject & denial.names, rival.subject & assertion.names, denial, assertion):
            continue
        if _is_mostly_in(told, denial, assertion, 0.7) and denial.weight_of(told & assertion.weights.keys()) >= 2:
            return True
    return False


def _core(claim: Claim, clause: Clause) -> set[int]:
    """A clause's senses. Of an act, without the circumstances: "would not resign" over whatever."""
    words, senses = claim.wording.words, claim.wording.senses
    ends = (
        at for at in range(clause.verb_at, clause.end) if words[at] in CIRCUMSTANCES and clause.verb in sense.TURNING
    )
    return clause.senses.intersection(senses[clause.start : next(ends, clause.end)])


def _clause_of(claim: Claim, meaning: int) -> Clause:
    return next((each for each in claim.clauses if meaning in each.senses), claim.clauses[0])


def _verbs(claim: Claim) -> set[int]:
    settled = {each.sense for each in claim.outcomes} - sense.STATES
    return settled | {each.verb for each in claim.clauses if not each.is_background}


def _outcomes_clash(one: Claim, other: Claim) -> bool:
    return any(
        second.sense in OPPOSED.get(first.sense, ()) and _are_opposed(one, first, other, second)
        for first in one.outcomes
        for second in other.outcomes
    )


def _are_opposed(one: Claim, first: Outcome, other: Claim, second: Outcome) -> bool:
    if (first.stance | second.stance) & (DENIED | DOUBTED):
        return False
    if second.sense in _verbs(one) or first.sense in _verbs(other):
        return False  # one of them tells both
    if (first.theme & {second.sense} | second.theme & {first.sense}) & sense.STOPPING:
        return False  # "passed a ban"
    if are_apart(first.theme & one.names, second.theme & other.names, one, other):
        return False
    if first.sense in sense.PASSING:
        same_subject = not are_apart(first.clause.subject, second.clause.subject, one, other)
        return same_subject and likeness(one, other)[1] >= 0.6 and not labels_differ(one, other)
    if first.sense in sense.STATES and len(first.theme & second.theme) < 0.6 * min(len(first.theme), len(second.theme)):
        return False
    if (first.theme | second.theme) & first.clause.subject & second.clause.subject & one.names:
        return True  # both befall one person or firm
    common = first.theme & second.theme
    enough = max(1, 0.5 * min(one.weight_of(first.theme), other.weight_of(second.theme)))
    return one.weight_of(common) >= enough and (shared_weight(one, other) >= 2 or not common.isdisjoint(one.names))


def _causes_differ(one: Claim, other: Claim) -> bool:
    """Both say what caused one event, and name nothing in common as the cause."""
    sides = [_cause_and_effect(each) for each in (one, other)]
    if not (sides[0] and sides[1]):
        return False
    (cause, effect), (other_cause, other_effect) = sides[0], sides[1]
    is_new = cause.isdisjoint(other.weights) and other_cause.isdisjoint(one.weights)
    return is_new and one.weight_of(effect & other_effect) >= 1.5


def _cause_and_effect(claim: Claim) -> tuple[frozenset[int], frozenset[int]] | None:
    clause = next((each for each in claim.clauses if each.verb in sense.CAUSING), None)
    if not clause or claim.stances.get(clause.verb):
        return None
    words, senses, at = claim.wording.words, claim.wording.senses, clause.verb_at
    sides = clause.subject, clause.rest
    is_reversed = clause.is_passive and "for" not in words[at + 1 : at + 2]
    if words[at].startswith(("blam", "attribut")) and not clause.is_passive:
        link = next((each for each in range(at, clause.end) if words[each] in ("on", "for", "to")), None)
        if link is None:
            return None
        sides = clause.rest.intersection(senses[at:link]), clause.rest.intersection(senses[link:])
        is_reversed = words[link] != "for"
    cause, effect = sides[::-1] if is_reversed else sides
    return (cause - claim.places, effect) if cause - claim.places else None
