"""What the verdicts share: how alike two claims are, and the signs that they tell of different things."""

from itertools import combinations

from surebrief.claims.claim import Claim, Clause
from surebrief.claims.reading import main_clause
from surebrief.english import stances as english
from surebrief.english.senses import SENSE

TIMES = ("day", "said", "date", "time", "month", "other")  # kinds of label
_DEAD = SENSE["dead"]


def shared_weight(one: Claim, other: Claim) -> float:
    first, second = one.weights, other.weights
    return sum([max(first[sense], second[sense]) for sense in first.keys() & second.keys()])


def likeness(one: Claim, other: Claim) -> tuple[float, float]:
    """The share of the shorter that the longer has, and of the longer that the shorter has. Speakers aside."""
    shared = shared_weight(one, other)
    sizes = [
        sum(own.weights.values()) - own.weight_of(own.speaker - theirs.weights.keys())
        for own, theirs in ((one, other), (other, one))
    ]
    return shared / max(min(sizes), shared, 1), shared / max(*sizes, shared, 1)


def are_leads(one: Claim, other: Claim) -> bool:
    """Two articles' main facts about someone or somewhere in common: less overlap shows that they are one matter."""
    return (
        one.wording.is_lead
        and other.wording.is_lead
        and bool(one.names & other.weights.keys() or other.names & one.weights.keys())
    )


def speakers_differ(one: Claim, other: Claim) -> bool:
    if not (one.speaker and other.speaker):
        return False
    return are_apart(one.speaker, other.speaker, one, other) and (one.speaker & one.names).isdisjoint(other.speaker)


def are_apart(one: set[int] | frozenset[int], other: set[int] | frozenset[int], first: Claim, second: Claim) -> bool:
    """Whether each claim has, among these senses of its own, one that the other lacks altogether."""
    return bool(one - second.weights.keys() and other - first.weights.keys())


def are_elsewhere(one: Claim, other: Claim) -> bool:
    """Each names a place, and the other names none of its places."""
    return bool(one.places and other.places) and (
        one.places.isdisjoint(other.weights) and other.places.isdisjoint(one.weights)
    )


def labels_differ(one: Claim, other: Claim, but: tuple[str, ...] = ()) -> bool:
    """As "on Monday" and "on Friday" do, or "Ward 1" and "Ward 2"."""
    return any(
        values.isdisjoint(other.labels.get(kind, values)) for kind, values in one.labels.items() if kind not in but
    )


def stances_differ(one: Claim, other: Claim) -> bool:
    """One denies, plans or doubts what the other speaks of without doing so."""
    return _adds_a_stance(one, other) or _adds_a_stance(other, one)


def _adds_a_stance(claim: Claim, other: Claim) -> bool:
    at_stake = (claim.heads | {main_clause(claim).verb, main_clause(other).verb}) & other.weights.keys()
    return any(claim.stances.get(sense, 0) & ~other.stances.get(sense, 0) for sense in at_stake)


def roles_differ(one: Claim, other: Claim) -> bool:
    """As in "Acme bought Globex" and "Acme was bought by Globex"."""
    for first in one.clauses:
        for second in other.clauses:
            if first.verb and first.verb == second.verb and _are_swapped(first, second, one.names):
                return True
    return _prepositions_differ(one, other)


def _are_swapped(first: Clause, second: Clause, names: set[int]) -> bool:
    doer, done_to = (first.rest, first.subject) if first.is_passive else (first.subject, first.rest)
    other_doer, other_done_to = (second.rest, second.subject) if second.is_passive else (second.subject, second.rest)
    demoted, promoted = (doer & other_done_to) - other_doer - done_to, (done_to & other_doer) - other_done_to - doer
    # One who "died" also "was killed".
    is_turned = first.is_passive != second.is_passive and first.verb != _DEAD
    return bool(demoted and promoted) or (is_turned and first.subject == second.subject and first.subject <= names)


def _prepositions_differ(one: Claim, other: Claim) -> bool:
    """As in "voted for the plan" and "voted against the plan"."""
    for opposed in english.OPPOSED_PREPOSITIONS:
        for first, second in ((one, other), (other, one)):
            for word, opposite in combinations(sorted(opposed), 2):
                if word in first.word_set and opposite in second.word_set:
                    both = _objects(first, word) & _objects(second, opposite)
                    if both - _objects(first, opposite) - _objects(second, word):
                        return True
    return False


def _objects(claim: Claim, preposition: str) -> set[int]:
    words, senses = claim.wording.words, claim.wording.senses
    places = [at for at, word in enumerate(words) if word == preposition]
    return {next(filter(None, senses[at + 1 : at + 3]), 0) for at in places} - {0}
