"""Whether two claims report the same fact, surely enough to cite one in support of the other.

The signs of likeness are added up. Their points are the rounded weights of a logistic regression on model-labelled
pairs. Any sign of a difference outweighs them all.
"""

from surebrief.claims.amounts import equal_figures
from surebrief.claims.claim import Claim, Figure
from surebrief.claims.differences import diverge
from surebrief.claims.pairs import Pair
from surebrief.english.measures import COMMONPLACE
from surebrief.english.senses import ALIKE, DECISIVE, STATES
from surebrief.english.stances import QUALIFYING

_ENOUGH = 5.0  # points
_LONGEST_SHORT_WORD = 5  # letters
_SMALL_NUMBER = 12


def agree(one: Claim, other: Claim) -> bool:
    if not (one.wording.has_grammar and other.wording.has_grammar):
        return _nearly_the_same_words(one, other)
    pair = Pair.of(one, other)
    if likeness(pair) < _ENOUGH or diverge(pair):
        return False
    return not (_have_other_figures(pair) or _one_goes_further(pair) or _is_qualified(pair))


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
    is_contained = wanted is None and all(added) and 4 * len(added) <= len(shorter.words)
    return is_contained and [each.value for each in one.figures] == [each.value for each in other.figures]


def likeness(pair: Pair) -> float:
    """In points."""
    one, other = pair.one, pair.other
    have_a_figure = share_a_figure(pair)
    signs = (
        2 * pair.of_shorter,
        3.5 * pair.of_longer,
        0.65 * min(_shared_news(pair), 5),
        2 * have_a_figure,
        0.5 * (has_the_act(one, other) + has_the_act(other, one)),
        pair.are_leads and (have_a_figure or not _adds_a_decisive_act(pair)),
        -(not pair.are_plain_reports),
    )
    return sum(signs)


def has_the_act(claim: Claim, other: Claim) -> bool:
    """Whether the other's main verb, or one much like it, is anywhere in this claim."""
    verb = other.main.verb
    return verb in claim.weights or any({verb, claim.main.verb} <= each for each in ALIKE)


def _adds_a_decisive_act(pair: Pair) -> bool:
    """Leads of one story mostly tell one fact, unless one has moved on to a charge, a ban or the like."""
    return any(own.main.verb in DECISIVE and not has_the_act(theirs, own) for own, theirs in pair.both_ways)


def _shared_news(pair: Pair) -> float:
    """The weight shared besides names, speakers and a common subject: two quotations of one person share those."""
    one, other = pair.one, pair.other
    subject = one.main.subject & other.main.subject if one.main.verb and other.main.verb else frozenset()
    return one.weight_of(other.weights.keys() - one.names - other.names - one.speaker - other.speaker - subject)


def share_a_figure(pair: Pair) -> bool:
    """One that the first claim is about: "whose collapse killed 17" only recalls a figure."""
    equal = equal_figures(pair.one, pair.other)
    return any(is_telling(first, second) and not first.clause.is_background for first, second in equal)


def have_a_figure_in_common(one: Claim, other: Claim) -> bool:
    """In whatever clause; and the first has no other value in that unit."""
    common = [first for first, second in equal_figures(one, other) if is_telling(first, second)]
    return bool(common) and all(each in common or each.unit != common[0].unit for each in one.figures)


def is_telling(first: Figure, second: Figure) -> bool:
    """Small numbers coincide by chance, and a distance or a duration is seldom what a sentence is about."""
    if first.is_vague or second.is_vague or first.measure in COMMONPLACE:
        return False
    if first.has_named_unit and second.has_named_unit:
        return first.unit == second.unit
    return first.value > _SMALL_NUMBER


def _have_other_figures(pair: Pair) -> bool:
    """Each has an amount that the other lacks, and they may measure one thing for all that is known of them."""
    own, theirs = (
        [figure.unit for figure in claim.figures if not any(_are_one(figure, each) for each in rival.figures)]
        for claim, rival in pair.both_ways
    )
    are_further_facts = set(own).isdisjoint(theirs) and all(own + theirs) and len(own) < len(pair.one.figures)
    return bool(own and theirs) and not are_further_facts


def _are_one(first: Figure, second: Figure) -> bool:
    return first.fits(second) and not (first.has_named_unit and second.has_named_unit and first.unit != second.unit)


def _one_goes_further(pair: Pair) -> bool:
    """As "was taken to hospital, where he died" goes further than "was taken to hospital"."""
    adds_a_state = any((own.verbs & STATES) - theirs.weights.keys() for own, theirs in pair.both_ways)
    return adds_a_state and not share_a_figure(pair)


def _is_qualified(pair: Pair) -> bool:
    """A sentence with "but" or "initially" turns against a part of itself, which may be the part that they share."""
    return pair.of_longer < 0.6 and any(not QUALIFYING.isdisjoint(each.wording.words[1:]) for each, _ in pair.both_ways)
