"""The signs that two claims tell different facts in much the same words."""

from surebrief.claims.amounts import equal_figures, rival_figures
from surebrief.claims.claim import Claim, Clause, Figure
from surebrief.claims.pairs import Pair
from surebrief.english import senses as sense
from surebrief.english import stances as english


def diverge(pair: Pair) -> bool:
    one, other = pair.one, pair.other
    return (
        any(rival_figures(one, other))
        or any(_is_change_and_level(*each) for each in equal_figures(one, other))
        or one.is_correction != other.is_correction
        or one.is_question != other.is_question
        or one.has(english.PRETENCES) != other.has(english.PRETENCES)
        or pair.are_elsewhere
        or pair.labels_differ(but=("said",))
        or roles_differ(one, other)
        or differ_in_one_word(pair)
        or _have_other_actors(pair)
        or any(
            adds_a_stance(*each) or denies_alone(*each) or _has_an_opposite(*each) or _adds_a_turn(*each)
            for each in pair.both_ways
        )
    )


def _is_change_and_level(first: Figure, second: Figure) -> bool:
    """As in "rose by 5 percent" and "rose to 5 percent"."""
    return first.unit == second.unit and first.is_change != second.is_change


def adds_a_stance(claim: Claim, other: Claim) -> bool:
    """It denies, plans or doubts what the other speaks of without doing so."""
    at_stake = (claim.heads | {claim.main.verb, other.main.verb}) & other.weights.keys()
    return any(claim.stance(each) & ~other.stance(each) for each in at_stake)


def denies_alone(claim: Claim, other: Claim) -> bool:
    """A main clause denies something that the other has, and the other denies nothing."""
    told = claim.main.senses.union(*(each.senses for each in claim.clauses if not each.is_background))
    return not other.denied and not (claim.denied & told).isdisjoint(other.weights)


def _has_an_opposite(claim: Claim, other: Claim) -> bool:
    own, theirs = claim.weights.keys() - other.weights.keys(), other.weights.keys() - claim.weights.keys()
    return any(not sense.OPPOSED[each].isdisjoint(theirs) for each in own & sense.OPPOSED.keys())


def _adds_a_turn(claim: Claim, other: Claim) -> bool:
    """As "lifted the ban on exports" does to "banned exports", and "cancelled his visit" to "will travel"."""
    if stops_alone(claim, other):
        return True
    turns = (each for each in claim.outcomes if each.sense in sense.TURNING and each.sense not in other.weights)
    return any(other.main.verb in each.theme for each in turns)


def stops_alone(claim: Claim, other: Claim) -> bool:
    """Its main act stops or undoes something, and the other has no word of the kind."""
    stopping = sense.STOPPING | sense.UNDOING
    return claim.main.verb in stopping and stopping.isdisjoint(other.weights) and not other.denied


def slots(claim: Claim, senses: set[int]) -> set[tuple[int, int]]:
    """The senses on either side of each of these."""
    order = [0, *claim.weights, 0]
    return {(order[at - 1], order[at + 1]) for at in range(1, len(order) - 1) if order[at] in senses}


def differ_in_one_word(pair: Pair) -> bool:
    """Where all else is the same, the word that changes is the point: "closed the harbour", "closed the library"."""
    own, theirs = (claim.weights.keys() - rival.weights.keys() for claim, rival in pair.both_ways)
    is_replaced = len(own) == len(theirs) == 1 and slots(pair.one, own) == slots(pair.other, theirs)
    return is_replaced and not any(own | theirs <= each for each in sense.ALIKE)


def _have_other_actors(pair: Pair) -> bool:
    first, second = pair.one.main, pair.other.main
    if (first.verb, first.is_passive) == (second.verb, second.is_passive):
        return pair.name_others(first.subject, second.subject) or pair.name_others(first.rest, second.rest)
    # "Adair won the election", "Castro defeated Adair in the election".
    return any(
        own.main.verb == sense.DEFEAT and not (own.main.done_to & own.names).isdisjoint(theirs.main.doer)
        for own, theirs in pair.both_ways
        if theirs.main.verb == sense.WIN
    )


def roles_differ(one: Claim, other: Claim) -> bool:
    """As in "Acme bought Globex" and "Acme was bought by Globex"."""
    twins = ((own, theirs) for own in one.clauses for theirs in other.clauses if own.verb == theirs.verb != 0)
    return _prepositions_differ(one, other) or any(
        _are_swapped(own, theirs, one.names) or _owns(theirs.subject, one, own) or _owns(own.subject, other, theirs)
        for own, theirs in twins
    )


def _owns(subject: frozenset[int], claim: Claim, clause: Clause) -> bool:
    """Whether `subject` only owns the clause's own: "the mayor" in "the mayor's son" or "the son of the mayor"."""
    words, senses = claim.wording.words, claim.wording.senses
    if not subject or not subject < clause.subject:
        return False
    return any(
        (words[at].endswith("'s") and subject.isdisjoint(senses[at + 1 : clause.verb_at]))
        or (words[at] == "of" and any(senses[clause.start : at]) and subject.isdisjoint(senses[clause.start : at]))
        for at in range(clause.start, clause.verb_at)
    )


def _are_swapped(first: Clause, second: Clause, names: set[int]) -> bool:
    def trades_places(one: Clause, other: Clause) -> bool:
        return bool((one.doer & other.done_to) - other.doer - one.done_to)

    # One who "died" also "was killed".
    is_turned = first.is_passive != second.is_passive and first.verb != sense.DEAD
    are_traded = trades_places(first, second) and trades_places(second, first)
    return are_traded or (is_turned and first.subject == second.subject and first.subject <= names)


def _prepositions_differ(one: Claim, other: Claim) -> bool:
    """As in "voted for the plan" and "voted against the plan"."""
    for word, opposite in english.OPPOSED_PREPOSITIONS:
        if word in one.word_set and opposite in other.word_set:
            both = _objects(one, word) & _objects(other, opposite)
            if both - _objects(one, opposite) - _objects(other, word):
                return True
    return False


def _objects(claim: Claim, preposition: str) -> set[int]:
    words, senses = claim.wording.words, claim.wording.senses
    places = [at for at, word in enumerate(words) if word == preposition]
    return {next(filter(None, senses[at + 1 : at + 3]), 0) for at in places} - {0}
