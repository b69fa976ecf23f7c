"""Whether two claims report the same fact."""

from surebrief.claims import amounts
from surebrief.claims.claim import Claim, Figure
from surebrief.claims.likeness import (
    are_apart,
    are_elsewhere,
    are_leads,
    labels_differ,
    likeness,
    roles_differ,
    shared_weight,
    stances_differ,
)
from surebrief.claims.outcomes import OPPOSED
from surebrief.claims.reading import main_clause
from surebrief.english.measures import DISTANCES, DURATIONS
from surebrief.english.senses import ACTS, ALIKE, DECISIVE, LIGHT, OF_THE_SUBJECT, STATES
from surebrief.english.stances import ASSERTIONS, DENIED, POSSESSIVES, PRETENCES, QUALIFYING

_LONGEST_SHORT_WORD = 5  # letters
_SMALL_NUMBER = 12


def agree(one: Claim, other: Claim) -> bool:
    """Surely enough to cite one in support of the other."""
    if not (one.wording.has_grammar and other.wording.has_grammar):
        return _nearly_the_same_words(one, other) and not _have_other_figures(one, other)
    return _are_alike(one, other) and not _diverge(one, other) and not _may_diverge(one, other)


def echo(one: Claim, other: Claim) -> bool:
    """Enough that a reader of both would feel told twice."""
    if not (one.wording.has_grammar and other.wording.has_grammar):
        return agree(one, other)
    shorter, shared = likeness(one, other)[0], shared_weight(one, other)
    is_close = (shorter >= 0.75 and shared >= 3) or (
        are_leads(one, other) and _share_the_act(one, other) and shared >= 2.5
    )
    if _retells_main_clause(one, other) or (
        are_leads(one, other) and shared >= 2.5 and shorter >= 0.4 and not _have_other_acts(one, other)
    ):
        return not _tell_other_facts(one, other)
    if _share_a_figure(one, other) and are_leads(one, other):
        return not (any(amounts.rival_figures(one, other)) or one.is_correction != other.is_correction)
    return (is_close or _share_a_figure(one, other) or _are_alike(one, other)) and not _diverge(one, other)


def _retells_main_clause(one: Claim, other: Claim) -> bool:
    """Whatever it goes on to say, the first claim's main clause tells an act of the other again."""
    clause = main_clause(one)
    if clause.verb not in other.weights or clause.verb in LIGHT:
        return False
    same_actor, same_object = (
        one.weight_of(each & other.weights.keys()) >= 1 for each in (clause.subject, clause.rest)
    )
    if clause.verb in DECISIVE and clause.verb in other.verbs:
        return (same_actor and (same_object or clause.is_passive or clause.verb in OF_THE_SUBJECT)) or shared_weight(
            one, other
        ) >= 4
    return same_actor and same_object and shared_weight(one, other) >= 3.5


def _have_other_acts(one: Claim, other: Claim) -> bool:
    verbs = [{main_clause(each).verb} & DECISIVE for each in (one, other)]
    return bool(verbs[0] - other.weights.keys() or verbs[1] - one.weights.keys())


def _tell_other_facts(one: Claim, other: Claim) -> bool:
    if any(amounts.rival_figures(one, other)) and likeness(one, other)[1] >= 0.5:
        return True
    if one.is_correction != other.is_correction or _denies_alone(one, other) or _denies_alone(other, one):
        return True
    is_elsewhere = are_elsewhere(one, other) and main_clause(one).subject.isdisjoint(other.names)
    return is_elsewhere or labels_differ(one, other, ("said", "other", "age", "time")) or roles_differ(one, other)


def _nearly_the_same_words(one: Claim, other: Claim) -> bool:
    """Without a language's rules: one only adds a few long words, since a short one may be its "not"."""
    shorter, longer = sorted((one.wording, other.wording), key=lambda each: len(each.words))
    remaining, added = iter(shorter.words), []
    wanted = next(remaining, None)
    for word, meaning in zip(longer.words, longer.senses, strict=True):
        if word == wanted:
            wanted = next(remaining, None)
        else:
            added.append(bool(meaning) and len(word) > _LONGEST_SHORT_WORD and not word[0].isdigit())
    return wanted is None and all(added) and 4 * len(added) <= len(shorter.words)


def _are_alike(one: Claim, other: Claim) -> bool:
    (shorter, longer), shared, leads = likeness(one, other), shared_weight(one, other), are_leads(one, other)
    if _share_a_figure(one, other) and (leads or shorter >= 0.4):
        return True
    if leads and longer >= 0.55 and shared >= 3.5 and ACTS.isdisjoint((main_clause(one).verb, main_clause(other).verb)):
        return _share_the_act(one, other) or not _differ_in_the_verb(one, other)
    if _share_the_act(one, other):
        is_enough = (
            shared >= 3 and shorter >= 0.5 and longer >= 0.25 and _shared_news(one, other) >= (1 if leads else 2)
        )
        return is_enough or longer >= 0.8
    is_enough = _shared_news(one, other) >= 3 and shorter >= 0.6 and longer >= 0.35
    return is_enough and not _differ_in_the_verb(one, other)


def _shared_news(one: Claim, other: Claim) -> float:
    """The weight shared besides names, speakers and a common subject: two quotations of one person share those."""
    about = main_clause(one).subject & main_clause(other).subject if main_clause(one).verb else frozenset()
    return one.weight_of(other.weights.keys() - one.names - other.names - one.speaker - other.speaker - about)


def _share_the_act(one: Claim, other: Claim) -> bool:
    first, second = main_clause(one).verb, main_clause(other).verb
    if first in other.weights or second in one.weights or any({first, second} <= each for each in ALIKE):
        return True
    # "Filed for bankruptcy" and "was declared bankrupt" have the act in a noun.
    return ACTS.isdisjoint((first, second)) and (
        not (first or second) or not ACTS.isdisjoint(main_clause(one).rest & other.weights.keys())
    )


def _share_a_figure(one: Claim, other: Claim) -> bool:
    """One that the first claim is about: "whose collapse killed 17" only recalls a figure."""
    shared = (pair for pair in amounts.equal_figures(one, other) if not pair[0].clause.is_background)
    return any(_is_one_figure(*pair) for pair in shared) and shared_weight(one, other) >= 1


def _is_one_figure(first: Figure, second: Figure) -> bool:
    """Small numbers coincide by chance, and a distance or a duration is seldom what a sentence is about."""
    if (
        first.is_vague
        or second.is_vague
        or not (first.unit and second.unit)
        or first.measure in DURATIONS
        or first.measure in DISTANCES
    ):
        return False
    if isinstance(first.unit, str) and isinstance(second.unit, str):
        return first.unit == second.unit
    return first.value > _SMALL_NUMBER and (
        first.unit == second.unit or first.value == second.value or first.value > 100
    )


def _differ_in_the_verb(one: Claim, other: Claim) -> bool:
    """As "Police questioned the driver" does from "Police arrested the driver"."""
    first, second = main_clause(one), main_clause(other)
    return bool(first.verb and second.verb and first.subject & second.subject and first.rest & second.rest)


def _diverge(one: Claim, other: Claim) -> bool:
    """Whether they tell different facts, in much the same words."""
    if any(amounts.rival_figures(one, other)) or one.is_correction != other.is_correction:
        return True
    if any(first.is_change != second.is_change for first, second in amounts.equal_figures(one, other)):
        return True
    if are_elsewhere(one, other) or labels_differ(one, other, ("said",)) or one.has(PRETENCES) != other.has(PRETENCES):
        return True
    if stances_differ(one, other) or roles_differ(one, other) or _denies_alone(one, other) or _denies_alone(other, one):
        return True
    first, second = main_clause(one), main_clause(other)
    if (
        first.verb == second.verb
        and first.is_passive == second.is_passive
        and any(
            are_apart(own & one.names, theirs & other.names, one, other) and own.isdisjoint(theirs & other.names)
            for own, theirs in ((first.subject, second.subject), (first.rest, second.rest))
        )
    ):
        return True
    own, theirs = one.weights.keys() - other.weights.keys(), other.weights.keys() - one.weights.keys()
    return any(not OPPOSED[each].isdisjoint(theirs) for each in own & OPPOSED.keys())


def _may_diverge(one: Claim, other: Claim) -> bool:
    """Signs of a difference that cannot be pinned down."""
    if _have_other_figures(one, other) or _speaks_of_a_report(one) != _speaks_of_a_report(other):
        return True
    if likeness(one, other)[1] >= 0.8:
        return False
    settled = [claim.verbs & STATES for claim in (one, other)]
    is_further = settled[0] - other.weights.keys() or settled[1] - one.weights.keys()
    is_qualified = any(not QUALIFYING.isdisjoint(each.wording.words[1:]) for each in (one, other))
    return (bool(is_further) and not _share_a_figure(one, other)) or (is_qualified and likeness(one, other)[1] < 0.6)


def _speaks_of_a_report(claim: Claim) -> bool:
    """To mention "its claim" is not to make it."""
    words = claim.wording.words
    return any(
        not ASSERTIONS.isdisjoint(words[at + 1 : at + 3]) for at, word in enumerate(words) if word in POSSESSIVES
    )


def _have_other_figures(one: Claim, other: Claim) -> bool:
    """Each has an amount that the other lacks, and they may measure one thing for all that is known of them."""
    own, theirs = (
        [figure for figure in claim.figures if not any(_are_one(figure, each) for each in rival.figures)]
        for claim, rival in ((one, other), (other, one))
    )
    units = [{figure.unit for figure in each} for each in (own, theirs)]
    are_distinct = units[0].isdisjoint(units[1]) and 0 not in units[0] | units[1] and len(own) < len(one.figures)
    return bool(own and theirs) and not are_distinct


def _are_one(first: Figure, second: Figure) -> bool:
    are_named = isinstance(first.unit, str) and isinstance(second.unit, str)
    return first.fits(second) and not (are_named and first.unit != second.unit)


def _denies_alone(claim: Claim, other: Claim) -> bool:
    """Its main clause denies something, and the other sentence, which may tell of the same, denies nothing."""
    denied, clause = {sense for sense, stance in claim.stances.items() if stance & DENIED}, main_clause(claim)
    if not denied or any(stance & DENIED for stance in other.stances.values()):
        return False
    is_shared = not (denied & clause.senses).isdisjoint(other.weights)
    return is_shared or (clause.verb in denied and claim.verbs.isdisjoint(other.verbs))
