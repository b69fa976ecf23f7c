"""Whether two claims report the same fact, surely enough to cite one in support of the other."""

from surebrief.claims import amounts
from surebrief.claims.claim import Claim, Figure
from surebrief.claims.differences import adds_a_stance, denies_alone, differ_in_one_word, roles_differ
from surebrief.claims.outcomes import OPPOSED
from surebrief.claims.pairs import Pair
from surebrief.english.measures import COMMONPLACE
from surebrief.english.senses import ACTS, ALIKE, STATES
from surebrief.english.stances import ASSERTIONS, POSSESSIVES, PRETENCES, QUALIFYING

_LONGEST_SHORT_WORD = 5  # letters
_SMALL_NUMBER = 12
_NEARLY_ALL = 0.8


def agree(one: Claim, other: Claim) -> bool:
    if not (one.wording.has_grammar and other.wording.has_grammar):
        return _nearly_the_same_words(one, other) and not _have_other_figures(one, other)
    pair = Pair.of(one, other)
    return are_alike(pair) and not diverge(pair) and not _may_diverge(pair)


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


def are_alike(pair: Pair) -> bool:
    """The more that ties them (a figure, the same act, being leads), the fewer words they need in common."""
    if share_a_figure(pair) and (pair.are_leads or pair.of_shorter >= 0.4):
        return True
    news, verbs = _shared_news(pair), (pair.one.main.verb, pair.other.main.verb)
    are_close_leads = pair.are_leads and pair.of_longer >= 0.55 and pair.shared >= 3.5 and ACTS.isdisjoint(verbs)
    if share_the_act(pair):
        overlap = pair.shared >= 3 and pair.of_shorter >= 0.5 and pair.of_longer >= 0.25
        return (overlap and news >= (1 if pair.are_leads else 2)) or are_close_leads or pair.of_longer >= _NEARLY_ALL
    overlap = news >= 3 and pair.of_shorter >= 0.6 and pair.of_longer >= 0.35
    return (overlap or are_close_leads) and not _differ_in_the_verb(pair)


def _shared_news(pair: Pair) -> float:
    """The weight shared besides names, speakers and a common subject: two quotations of one person share those."""
    one, other = pair.one, pair.other
    subject = one.main.subject & other.main.subject if one.main.verb else frozenset()
    return one.weight_of(other.weights.keys() - one.names - other.names - one.speaker - other.speaker - subject)


def share_the_act(pair: Pair) -> bool:
    verbs = first, second = pair.one.main.verb, pair.other.main.verb
    if first in pair.other.weights or second in pair.one.weights or any(each.issuperset(verbs) for each in ALIKE):
        return True
    # "Filed for bankruptcy" and "was declared bankrupt" have the act in a noun.
    in_a_noun = not ACTS.isdisjoint(pair.one.main.rest & pair.other.weights.keys())
    return not any(verbs) or (in_a_noun and ACTS.isdisjoint(verbs))


def share_a_figure(pair: Pair) -> bool:
    """One that the first claim is about: "whose collapse killed 17" only recalls a figure."""
    equal = amounts.equal_figures(pair.one, pair.other)
    return pair.shared >= 1 and any(_is_one_figure(*each) and not each[0].clause.is_background for each in equal)


def _is_one_figure(first: Figure, second: Figure) -> bool:
    """Small numbers coincide by chance, and a distance or a duration is seldom what a sentence is about."""
    if first.is_vague or second.is_vague or first.measure in COMMONPLACE or not (first.unit and second.unit):
        return False
    if first.has_named_unit and second.has_named_unit:
        return first.unit == second.unit
    return first.value > _SMALL_NUMBER


def _differ_in_the_verb(pair: Pair) -> bool:
    """As "Police questioned the driver" does from "Police praised the driver"."""
    first, second = pair.one.main, pair.other.main
    return bool(first.verb and second.verb and first.subject & second.subject and first.rest & second.rest)


def diverge(pair: Pair) -> bool:
    """Whether they tell different facts, however alike their words."""
    one, other = pair.one, pair.other
    return (
        any(amounts.rival_figures(one, other))
        or any(first.is_change != second.is_change for first, second in amounts.equal_figures(one, other))
        or one.is_correction != other.is_correction
        or one.has(PRETENCES) != other.has(PRETENCES)
        or pair.are_elsewhere
        or pair.labels_differ(but=("said",))
        or any(adds_a_stance(*each) or denies_alone(*each) for each in pair.both_ways)
        or roles_differ(one, other)
        or differ_in_one_word(pair)
        or _have_other_actors(pair)
        or _have_opposites(one, other)
    )


def _have_other_actors(pair: Pair) -> bool:
    first, second = pair.one.main, pair.other.main
    is_one_act = (first.verb, first.is_passive) == (second.verb, second.is_passive)
    return is_one_act and (pair.name_others(first.subject, second.subject) or pair.name_others(first.rest, second.rest))


def _have_opposites(one: Claim, other: Claim) -> bool:
    own, theirs = one.weights.keys() - other.weights.keys(), other.weights.keys() - one.weights.keys()
    return any(not OPPOSED[each].isdisjoint(theirs) for each in own & OPPOSED.keys())


def _may_diverge(pair: Pair) -> bool:
    """Signs of a difference that cannot be pinned down."""
    one, other = pair.one, pair.other
    if _have_other_figures(one, other) or _speaks_of_a_report(one) != _speaks_of_a_report(other):
        return True
    goes_further = any((own.verbs & STATES) - theirs.weights.keys() for own, theirs in pair.both_ways)
    is_qualified = any(not QUALIFYING.isdisjoint(each.wording.words[1:]) for each in (one, other))
    return (goes_further and pair.of_longer < _NEARLY_ALL and not share_a_figure(pair)) or (
        is_qualified and pair.of_longer < 0.6
    )


def _speaks_of_a_report(claim: Claim) -> bool:
    """To mention "its claim" is not to make it."""
    words = claim.wording.words
    owned = (words[at + 1 : at + 3] for at, word in enumerate(words) if word in POSSESSIVES)
    return not all(map(ASSERTIONS.isdisjoint, owned))


def _have_other_figures(one: Claim, other: Claim) -> bool:
    """Each has an amount that the other lacks, and they may measure one thing for all that is known of them."""
    own, theirs = (
        [figure.unit for figure in claim.figures if not any(_are_one(figure, each) for each in rival.figures)]
        for claim, rival in ((one, other), (other, one))
    )
    are_further_facts = set(own).isdisjoint(theirs) and all(own + theirs) and len(own) < len(one.figures)
    return bool(own and theirs) and not are_further_facts


def _are_one(first: Figure, second: Figure) -> bool:
    return first.fits(second) and not (first.has_named_unit and second.has_named_unit and first.unit != second.unit)
