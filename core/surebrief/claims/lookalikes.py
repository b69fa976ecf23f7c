"""The signs that two figures in one unit are of different things, however alike their sentences."""

from itertools import pairwise

from surebrief.claims.amounts import Stated
from surebrief.claims.claim import Claim
from surebrief.claims.pairs import Pair
from surebrief.english import measures as english
from surebrief.english import senses as sense
from surebrief.english.stances import ANOTHER, DENIED, PLANNED

_MAGNITUDES_DIFFER = 0.6  # at most, between agencies that measure one quake


def are_lookalikes(pair: Pair, first: Stated, second: Stated) -> bool:
    return (
        _play_other_parts(first, second)
        or _are_of_other_events(pair, first, second)
        or _are_of_other_parties(pair, first, second)
        or _are_of_other_groups(pair, first, second)
        or (_count_other_people if first.figure.is_toll else _measure_other_things)(pair, first, second)
    )


def _play_other_parts(first: Stated, second: Stated) -> bool:
    """Only two totals, or two changes, can be rivals."""
    if first.figure.is_change != second.figure.is_change:
        return sense.REVISE not in first.claim.weights.keys() | second.claim.weights.keys()
    return any(each.figure.is_part or each.figure.stance & DENIED or _is_listed(each) for each in (first, second))


def _is_listed(stated: Stated) -> bool:
    """One of several figures in its unit, and not their total: the words that tell them apart are too many to read."""
    figure = stated.figure
    alike = [each for each in stated.claim.figures if (each.unit, each.is_change) == (figure.unit, figure.is_change)]
    values = [each.value for each in alike if not (each.is_part or each.is_replaced)]
    is_total = figure.has_named_unit and figure.value == max(values) and (len(values) == 2 or figure.is_toll)
    return len(values) > 1 and not is_total


def _are_of_other_events(pair: Pair, first: Stated, second: Stated) -> bool:
    if pair.are_elsewhere or pair.are_numbered_apart:
        return True
    if first.is_revised or second.is_revised:
        return False
    one, other = pair.one, pair.other
    if first.figure.measure == english.MAGNITUDE:
        is_in_a_series = one.has(english.IN_A_SERIES) or other.has(english.IN_A_SERIES)
        if is_in_a_series or abs(first.figure.value - second.figure.value) > _MAGNITUDES_DIFFER:
            return True
    return pair.are_dated_apart or pair.are_past_and_present or _is_another(first) != _is_another(second)


def _is_another(stated: Stated) -> bool:
    """As in "a second bomb killed 12", but not "and another 30 were hurt"."""
    words, figure = stated.claim.wording.words, stated.figure
    return not ANOTHER.isdisjoint(words[: max(figure.lead_in, 0)] + words[figure.end : figure.clause.end])


def _are_of_other_parties(pair: Pair, first: Stated, second: Stated) -> bool:
    """Each sentence puts a name of its own before its figure: "Norwick will cut", "Paxley will cut"."""
    own, theirs = (_lead_up(each) & each.claim.names - each.claim.speaker for each in (first, second))
    return pair.are_apart(own, theirs) or _are_namesakes(pair)


def _are_namesakes(pair: Pair) -> bool:
    """As "Hexley North" and "Hexley South" are."""
    own, theirs = (dict(pairwise(each.wording.senses)) for each in (pair.one, pair.other))
    return any(
        pair.name_others({own.get(name, 0)}, {theirs.get(name, 0)}) for name in pair.one.names & pair.other.names
    )


def _are_of_other_groups(pair: Pair, first: Stated, second: Stated) -> bool:
    """Each narrows its figure in its own way: "voters under 30" and "voters over 65", or "at home" and "overseas"."""
    own, theirs = (
        {each.value for each in stated.claim.figures if not each.unit and each.low < each.high}
        for stated in (first, second)
    )
    scopes = _scope(pair.one), _scope(pair.other)
    return any(one and other and one.isdisjoint(other) for one, other in ((own, theirs), scopes))


def _scope(claim: Claim) -> set[str]:
    return {english.SCOPES[word] for word in claim.word_set & english.SCOPES.keys()}


def _lead_up(stated: Stated) -> set[int]:
    clause = stated.figure.clause
    return {*clause.subject, *_subject(stated), *stated.claim.wording.senses[clause.start : stated.figure.start]}


def _count_other_people(pair: Pair, first: Stated, second: Stated) -> bool:
    if (first.figure.stance | second.figure.stance) & PLANNED:
        return True  # a warning is no count
    narrowed = [own for own, theirs in ((first, second), (second, first)) if _is_narrower(own, theirs)]
    if len(narrowed) == 2 or any(not pair.are_leads or _is_a_subgroup(each) for each in narrowed):
        return True
    less, more = sorted((first, second), key=lambda each: each.figure.value)
    in_one_place = _places(less) - more.claim.weights.keys()
    on_one_day = "day" in less.claim.labels and "since" in more.claim.word_set
    if (in_one_place or on_one_day) and not (pair.are_leads or less.is_lowered):
        return True
    if first.is_revised or second.is_revised:
        return False
    # "A bus crash killed", "a house fire killed".
    causes = [(_subject(own) - own.claim.names, theirs.claim) for own, theirs in ((first, second), (second, first))]
    return all(own and own.isdisjoint({*theirs.weights, *sense.MISHAPS}) for own, theirs in causes)


def _places(stated: Stated) -> set[int]:
    """Those of the figure's clause, or of an opening such as "In Calder,"."""
    opening = stated.claim.clauses[0]
    return stated.claim.places & (stated.figure.clause.senses | (set() if opening.verb else opening.senses))


def _is_narrower(own: Stated, theirs: Stated) -> bool:
    return not own.figure.kind <= theirs.claim.weights.keys()


def _is_a_subgroup(stated: Stated) -> bool:
    """In a lead, "23 miners" may be all the victims; "three Americans" and "two children" need not be."""
    nouns = stated.claim.wording.words[stated.figure.end : stated.figure.end + 2]
    return not (stated.figure.kind.isdisjoint(stated.claim.names) and english.SUBGROUPS.isdisjoint(nouns))


def _measure_other_things(pair: Pair, first: Stated, second: Stated) -> bool:
    if pair.are_apart(_quantities(first), _quantities(second)):
        return True  # "a profit of", "revenue of"
    is_bulk = first.figure.measure in english.TELLING_UNITS and not (first.is_revised or second.is_revised)
    if is_bulk and any(
        _is_narrower(own, theirs) and not _subject(theirs) - theirs.claim.names <= own.claim.weights.keys()
        for own, theirs in ((first, second), (second, first))
    ):
        return True  # "21 tonnes of wheat", "the maize crop came to 9 tonnes"
    verbs = {first.figure.clause.verb, second.figure.clause.verb}
    if (len(verbs) == 1 or verbs <= {0, *sense.TRENDS}) and pair.are_apart(_subject(first), _subject(second)):
        return True  # "prices rose 5%", "wages rose 12%"
    are_objects = _subject(first) and _subject(second) and not first.figure.has_named_unit
    if are_objects and len(verbs & (sense.ACTS - sense.TRENDS - sense.LIGHT)) == 2:
        return True  # "cancelled 200 flights", "delayed 500 flights"
    if not (first.is_revised or second.is_revised) and pair.are_apart(_object(first), _object(second)):
        return True  # "shrank tumours in 61 percent", "caused side effects in 14 percent"
    # "Domestic sales", "overseas sales".
    return pair.of_longer >= 0.7 and not _modified(first, second).isdisjoint(_modified(second, first))


def _subject(stated: Stated) -> frozenset[int]:
    """Of the figure's clause, unless the figure itself stands in it."""
    clause, main = stated.figure.clause, stated.claim.main
    if clause.verb_at == clause.end and main.end <= clause.start:
        return main.subject - sense.LIGHT  # a comma parts it from its verb: "offered a long, $200 million contract"
    return frozenset() if stated.figure.start < clause.verb_at else clause.subject - sense.LIGHT


def _object(stated: Stated) -> set[int]:
    """What stands between the verb and the figure."""
    claim, figure = stated.claim, stated.figure
    between = claim.wording.senses[figure.clause.verb_at + 1 : figure.start] if figure.clause.verb else ()
    return (claim.weights.keys() & between) - claim.names - sense.LIGHT - sense.TRENDS


def _quantities(stated: Stated) -> frozenset[int]:
    """What narrows the things counted, and what a sum or a share is of."""
    wording, clause = stated.claim.wording, stated.figure.clause
    named = (at for at in range(clause.start, clause.end) if wording.words[at] in english.QUANTITIES)
    return stated.figure.kind.union(wording.senses[at] for at in named)


def _modified(own: Stated, theirs: Stated) -> set[int]:
    """The senses in the figure's clause that follow a word, no verb or speaker, which the other sentence lacks."""
    claim, clause = own.claim, own.figure.clause
    modifiers = claim.weights.keys() - theirs.claim.weights.keys() - claim.verbs - claim.speaker
    neighbours = pairwise(claim.wording.senses[clause.start : clause.end])
    return {after for before, after in neighbours if before in modifiers} & claim.weights.keys()
