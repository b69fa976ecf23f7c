"""The signs that two claims tell different facts in much the same words."""

from itertools import combinations

from surebrief.claims.claim import Claim, Clause
from surebrief.claims.pairs import Pair
from surebrief.english import stances as english
from surebrief.english.senses import ALIKE, DEAD


def adds_a_stance(claim: Claim, other: Claim) -> bool:
    """It denies, plans or doubts what the other speaks of without doing so."""
    at_stake = (claim.heads | {claim.main.verb, other.main.verb}) & other.weights.keys()
    return any(claim.stance(sense) & ~other.stance(sense) for sense in at_stake)


def denied_in(claim: Claim) -> set[int]:
    return {sense for sense, stance in claim.stances.items() if stance & english.DENIED}


def denies_alone(claim: Claim, other: Claim) -> bool:
    """Its main clause denies something that the other has, and the other denies nothing."""
    return not (denied_in(claim) & claim.main.senses).isdisjoint(other.weights) and not denied_in(other)


def slots(claim: Claim, senses: set[int]) -> set[tuple[int, int]]:
    """The senses on either side of each of these."""
    order = [0, *claim.weights, 0]
    return {(order[at - 1], order[at + 1]) for at in range(1, len(order) - 1) if order[at] in senses}


def differ_in_one_word(pair: Pair) -> bool:
    """Where all else is the same, the word that changes is the point: "closed the harbour", "closed the library"."""
    own, theirs = (claim.weights.keys() - rival.weights.keys() for claim, rival in pair.both_ways)
    is_replaced = len(own) == len(theirs) == 1 and slots(pair.one, own) == slots(pair.other, theirs)
    return is_replaced and not any(own | theirs <= each for each in ALIKE)


def roles_differ(one: Claim, other: Claim) -> bool:
    """As in "Acme bought Globex" and "Acme was bought by Globex"."""
    for first in one.clauses:
        for second in other.clauses:
            if first.verb and first.verb == second.verb and _are_swapped(first, second, one.names):
                return True
    return _prepositions_differ(one, other)


def _are_swapped(first: Clause, second: Clause, names: set[int]) -> bool:
    def trades_places(one: Clause, other: Clause) -> bool:
        return bool((one.doer & other.done_to) - other.doer - one.done_to)

    # One who "died" also "was killed".
    is_turned = first.is_passive != second.is_passive and first.verb != DEAD
    are_traded = trades_places(first, second) and trades_places(second, first)
    return are_traded or (is_turned and first.subject == second.subject and first.subject <= names)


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
