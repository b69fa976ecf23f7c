"""Whether two figures measure the same thing."""

from collections.abc import Iterator
from itertools import pairwise

from surebrief.claims.claim import Claim, Figure
from surebrief.claims.likeness import TIMES, are_apart, are_elsewhere, are_leads, labels_differ, likeness, shared_weight
from surebrief.english import measures as english
from surebrief.english import senses as sense
from surebrief.english.stances import ANOTHER, DENIED

_TOLLS = frozenset(english.TOLLS.values())
_RUNNING_TOLLS = _TOLLS - {english.CROWD}
_COMMON_TOLLS = (english.TOLLS["dead"], english.TOLLS["injured"])
_SELF_EXPLAINING = frozenset(english.SCALES.values()) | english.PHYSICAL
_MEASURE_WORDS = {*english.TOLLS, *english.SCALES, *english.CURRENCIES, *english.EVERYONE, english.PERCENT, "per"}
_REVISE = sense.SENSE["revise"]
_MUCH_ALIKE = 0.6
_FRAME = 6  # tokens on each side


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


def is_lowered(claim: Claim) -> bool:
    return claim.is_correction or "down" in claim.word_set or not sense.LOWERING.isdisjoint(claim.weights)


def measure_the_same(one: Claim, first: Figure, other: Claim, second: Figure) -> bool:
    if first.is_part or second.is_part or (first.stance | second.stance) & DENIED:
        return False
    if not one.wording.has_grammar:
        return _differ_only_in_figures(one, other)
    if _names_as_replaced(one, second) or _names_as_replaced(other, first):
        return shared_weight(one, other) >= 1
    if first.is_change != second.is_change and _REVISE not in {*one.weights, *other.weights}:
        return False
    if _is_one_of_several(one, first) or _is_one_of_several(other, second):
        return False
    revised = is_revised(one, first) or is_revised(other, second)
    if _are_different_events(one, other, revised) or _kinds_differ(one, first, other, second):
        return False
    if (first.is_vague or second.is_vague or first.stance != second.stance) and likeness(one, other)[1] < 0.5:
        return False
    if first.unit in _TOLLS:
        return _count_the_same_people(one, first, other, second)
    return _have_one_subject(one, first, other, second, revised)


def _differ_only_in_figures(one: Claim, other: Claim) -> bool:
    first, second = ([word for word in each.wording.words if not word[0].isdigit()] for each in (one, other))
    return first == second and len(first) > 3


def _names_as_replaced(claim: Claim, figure: Figure) -> bool:
    return any(each.is_replaced and each.value == figure.value for each in claim.figures)


def _is_one_of_several(claim: Claim, figure: Figure) -> bool:
    """In a list of figures in one unit, the words that tell them apart are too many to follow."""
    alike = [each for each in claim.figures if (each.unit, each.is_change) == (figure.unit, figure.is_change)]
    whole = [each for each in alike if not (each.is_part or each.is_replaced)]
    is_total = figure.value == max(each.value for each in whole) and (len(whole) == 2 or is_toll(figure))
    return len(whole) > 1 and not (is_total and isinstance(figure.unit, str))


def _are_different_events(one: Claim, other: Claim, revised: bool) -> bool:
    if are_elsewhere(one, other) or labels_differ(one, other, but=TIMES):
        return True
    if revised:
        return False
    is_dated_apart = ("year" in one.labels) != ("year" in other.labels) and (
        likeness(one, other)[1] < _MUCH_ALIKE or "day" in {*one.labels, *other.labels}
    )
    periods = [{"month", "year"} & each.labels.keys() for each in (one, other)]
    if is_dated_apart or (all(periods) and periods[0].isdisjoint(periods[1])) or one.has(ANOTHER) != other.has(ANOTHER):
        return True
    return labels_differ(one, other, but=("time", "other", "said"))


def _kinds_differ(one: Claim, first: Figure, other: Claim, second: Figure) -> bool:
    """Fourteen children are only some of the people, and a profit is no revenue."""
    if first.unit in _TOLLS:
        unshared = [
            (claim, figure)
            for claim, figure, rival in ((one, first, other), (other, second, one))
            if figure.kind - rival.weights.keys()
        ]
        # In a lead, "23 miners" are all the victims; "three Americans" and "two children" never need be.
        return len(unshared) == 2 or any(not are_leads(one, other) or _is_a_subgroup(*each) for each in unshared)
    kinds = [figure.kind | _quantities(claim, figure) for claim, figure in ((one, first), (other, second))]
    return are_apart(kinds[0], kinds[1], one, other)


def _is_a_subgroup(claim: Claim, figure: Figure) -> bool:
    nouns = claim.wording.words[figure.end : figure.end + 2]
    return not (figure.kind.isdisjoint(claim.names) and english.SUBGROUPS.isdisjoint(nouns))


def _quantities(claim: Claim, figure: Figure) -> set[int]:
    words, senses, clause = claim.wording.words, claim.wording.senses, figure.clause
    named = (at for at in range(clause.start, clause.end) if {words[at], words[at][:-1]} & english.QUANTITIES)
    return {senses[at] for at in named}


def _context(one: Claim, other: Claim, figure: Figure) -> float:
    """The weight that two claims share, besides their speaker and the words for what is measured."""
    pairs = zip(one.wording.words, one.wording.senses, strict=True)
    measuring = {meaning for word, meaning in pairs if word in _MEASURE_WORDS or meaning == figure.unit}
    return shared_weight(one, other) - one.weight_of((measuring | (one.speaker & other.speaker)) & other.weights.keys())


def _frame(claim: Claim, figure: Figure) -> set[int]:
    """The senses right around a figure."""
    words, senses = claim.wording.words, claim.wording.senses
    around = range(max(figure.start - _FRAME, 0), min(figure.end + _FRAME, len(words)))
    return {senses[at] for at in around if words[at] not in _MEASURE_WORDS and senses[at] != figure.unit}


def _are_close(first: Figure, second: Figure, times: float) -> bool:
    """Rival values of one thing are seldom far apart, so a wide gap asks for more in common."""
    smaller, larger = sorted([abs(first.value), abs(second.value)])
    return larger <= times * smaller


def _count_the_same_people(one: Claim, first: Figure, other: Claim, second: Figure) -> bool:
    (smaller, less), (larger, more) = sorted([(one, first), (other, second)], key=lambda pair: pair[1].value)
    leads, shorter, context = are_leads(one, other), likeness(one, other)[0], _context(one, other, first)
    is_narrower = (smaller.places & less.clause.senses) - larger.weights.keys() or (
        "day" in smaller.labels and "since" in larger.word_set
    )
    if is_narrower and not leads and not is_lowered(smaller):
        return False  # "killed 14 in one town"
    names = [each.names - each.speaker for each in (one, other)]
    if are_apart(names[0], names[1], one, other) and names[0].isdisjoint(names[1]):
        return False
    if is_revised(larger, more) or is_lowered(smaller):
        return context >= 1 or min(len(one.weights), len(other.weights)) < 4
    agents = _subject(one, first) - one.names, _subject(other, second) - other.names
    if (
        all(agents)
        and sense.MISHAPS.isdisjoint(agents[0] | agents[1])
        and agents[0].isdisjoint(other.weights)
        and agents[1].isdisjoint(one.weights)
    ):
        return False  # "a bus crash killed", "a house fire killed"
    if leads or _are_close(first, second, 2):
        shares_the_event = context >= 1 and len(sense.ACTS.intersection(one.weights, other.weights)) > 0
        return (
            context >= 1.3 or shares_the_event or (shorter >= 0.6 and (context > 0 or first.unit not in _COMMON_TOLLS))
        )
    return (shorter >= 0.8 and context >= 1) or (context >= 2.5 and shorter >= 0.5 and _are_close(first, second, 6))


def _have_one_subject(one: Claim, first: Figure, other: Claim, second: Figure, revised: bool) -> bool:
    (shorter, longer), context, leads = likeness(one, other), _context(one, other, first), are_leads(one, other)
    subjects = _subject(one, first), _subject(other, second)
    named = subjects[0] & one.names, subjects[1] & other.names
    if are_apart(*named, one, other) and named[0].isdisjoint(named[1]):
        return False  # "Brent rose to", "US crude rose to"
    if first.measure in english.PHYSICAL and not leads and not _are_close(first, second, 3) and longer < 0.7:
        return False
    if first.measure == "magnitude" and not _is_one_quake(one, first, other, second):
        return False
    if first.measure in _SELF_EXPLAINING or first.measure.endswith(" an hour"):
        return context >= 2 or (context >= 1 and (revised or leads)) or shorter >= 0.8
    is_level = all(not each.clause.verb or each.clause.verb in sense.TRENDS for each in (first, second))
    if (is_level or first.clause.verb == second.clause.verb) and are_apart(*subjects, one, other):
        return False  # "prices rose 5%", "wages rose 12%"
    if (not revised and are_apart(_object(one, first), _object(other, second), one, other)) or _are_contrasted(
        one, first, other, second
    ):
        return False
    frame = one.weight_of(_frame(one, first) & _frame(other, second))
    if first.measure in english.COMMONPLACE:
        return (
            (frame >= 2 and shorter >= 0.75 and _are_close(first, second, 1.5))
            or longer >= 0.8
            or (revised and context >= 1 and (leads or bool(named[0] & named[1])) and _are_close(first, second, 3))
        )
    if isinstance(first.unit, int) and _are_other_acts(first.clause.verb, second.clause.verb):
        return False
    if leads:
        return context >= (1 if revised else 1.6)
    if not _are_close(first, second, 1.7 if not revised else 3):
        return longer >= 0.6 and frame >= 1
    if isinstance(first.unit, str):
        return context >= 2 and shorter >= 0.4
    return context + frame >= 3 and frame >= 1 and shorter >= 0.6


def _object(claim: Claim, figure: Figure) -> set[int]:
    """What stands between the verb and the figure: "shrank tumours in 61 percent"."""
    between = claim.wording.senses[figure.clause.verb_at + 1 : figure.start] if figure.clause.verb else ()
    return (claim.weights.keys() & between) - claim.names - sense.LIGHT - sense.TRENDS


def _are_contrasted(one: Claim, first: Figure, other: Claim, second: Figure) -> bool:
    """One word is put for another before the same noun, in sentences that are otherwise alike: "overseas sales"."""
    modified = [
        {
            after
            for before, after in pairwise(claim.wording.senses[figure.clause.start : figure.clause.end])
            if before in claim.weights and before not in rival.weights and before not in claim.verbs
        }
        for claim, figure, rival in ((one, first, other), (other, second, one))
    ]
    return bool(modified[0] & modified[1] & one.weights.keys()) and likeness(one, other)[1] >= 0.7


def _is_one_quake(one: Claim, first: Figure, other: Claim, second: Figure) -> bool:
    """Quakes come in series, and agencies differ on one by some tenths."""
    is_singled_out = one.has(english.IN_A_SERIES) or other.has(english.IN_A_SERIES)
    is_told_twice = not (is_singled_out or labels_differ(one, other, but=("said",)))
    return likeness(one, other)[1] >= 0.8 or (is_told_twice and abs(first.value - second.value) <= 0.6)


def _are_other_acts(one: int, other: int) -> bool:
    """As in "cancelled 200 flights" and "delayed 500 flights": two listed senses that are not the same."""
    are_listed = all(
        0 < each <= len(sense.SYNONYMS) and each not in sense.TRENDS | sense.LIGHT for each in (one, other)
    )
    return are_listed and one != other


def _subject(claim: Claim, figure: Figure) -> frozenset[int]:
    """Of the figure's clause, unless the figure itself stands in it."""
    clause = figure.clause
    return frozenset() if figure.start < clause.verb_at else clause.subject - sense.LIGHT
