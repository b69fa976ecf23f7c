"""Whether a clause made of known words also says a known thing: who did what, when, and how many."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from surebrief.claims.claim import Claim, Clause, Figure
from surebrief.english.grammar import is_finite
from surebrief.english.senses import JOINING, LIGHT
from surebrief.english.stances import BEFORE_VERBS, PLANNED

_LONG = 7  # senses
_DETAILS = ("day", "date", "month", "year", "age")  # kinds of label


@dataclass(frozen=True, slots=True)
class Retelling:
    """One known claim must tell a clause's act. The others may say more of those who take part in it."""

    known: Sequence[Claim]
    new: Claim
    idle: frozenset[int]  # senses that need no telling

    def is_told(self, clause: Clause) -> bool:
        return any(
            self._has_the_labels(teller, clause)
            and self._has_the_figures(teller, clause)
            and self._tells(teller, clause)
            for teller in self.known
        )

    def _has_the_labels(self, teller: Claim, clause: Clause) -> bool:
        new = self.new
        # A date may make another event of a short sentence, or news of a plan, but hardly of a long report.
        is_long_report = len(new.weights) >= _LONG and not any(new.stance(each) & PLANNED for each in new.verbs)
        for kind, value in clause.labels:
            kinds = ("day", "said") if kind in ("day", "said") else (kind,)
            told = set().union(*(teller.labels.get(each, ()) for each in kinds))
            is_a_detail = kind == "said" or (kind in _DETAILS and is_long_report)
            if value not in told and (told or not is_a_detail):
                return False
        return True

    def _has_the_figures(self, teller: Claim, clause: Clause) -> bool:
        for figure in (each for each in self.new.figures if each.clause is clause and not each.is_converted):
            told = [each for each in teller.figures if figure.unit in (0, each.unit)] or self._borrowed_figures()
            if not any(_implies(each, figure) for each in told):
                return False
        return True

    def _borrowed_figures(self) -> list[Figure]:
        """Those that bring their verb along, as "sold in 200 shops" does from "The cheese was sold in 200 shops"."""
        return [each for claim in self.known for each in claim.figures if each.clause.verb in self.new.weights]

    def _tells(self, teller: Claim, clause: Clause) -> bool:
        new = self.new
        if not clause.verb:
            return self._tells_a_description(teller, clause)
        predicate = clause.senses - clause.subject - self.idle
        at_stake = predicate & teller.weights.keys() & (new.verbs | new.heads | teller.verbs | teller.heads)
        if any(teller.stance(each) != new.stance(each) for each in at_stake):
            return False
        is_whole = predicate - teller.antecedent <= teller.weights.keys()
        is_a_toll = any(each.is_toll and each.clause is clause for each in new.figures)
        if clause.verb in self.idle or (is_a_toll and clause.verb in teller.weights):
            # "Has left 300 dead" and "300 were killed" say no more than their other words do.
            is_one_act = is_a_toll or clause.verb in JOINING or teller.main.verb in {0, *new.weights, *LIGHT}
            return is_whole and is_one_act and self._has_the_subject(teller, clause)
        if is_whole and len(new.weights) >= _LONG and keeps_the_order(teller, new):
            return True
        return any(
            self._states_the_act(teller, told, clause)
            and (is_whole or told.rest <= new.weights.keys())
            and self._has_the_doer(teller, told, clause)
            for told in teller.clauses
            if clause.verb in told.senses
        )

    def _tells_a_description(self, teller: Claim, clause: Clause) -> bool:
        """A clause such as "a tanker" or "the toll is 17"."""
        new, senses = self.new, clause.senses - self.idle
        if any(teller.stance(each) != new.stance(each) for each in senses) and not clause.is_attribution:
            return False
        is_apposition = clause.verb_at == clause.end and bool(new.verbs) and not clause.is_attribution
        is_told = is_apposition or senses - teller.antecedent <= teller.weights.keys()
        return is_told and (clause.is_attribution or bool(clause.senses) or self._has_the_subject(teller, clause))

    def _has_the_subject(self, teller: Claim, clause: Clause) -> bool:
        return not clause.subject or not clause.subject.isdisjoint({*teller.weights, *teller.antecedent})

    def _states_the_act(self, teller: Claim, told: Clause, clause: Clause) -> bool:
        """As a verb, and not as the object of another: "urged him to go"."""
        wording = teller.wording
        at = wording.senses.index(clause.verb, told.start)
        is_verb = told.verb == clause.verb or is_finite(wording.words[at]) or wording.word(at - 1) in BEFORE_VERBS
        is_governed = told.verb not in {0, *self.new.weights, *self.idle}
        return is_verb and not is_governed

    def _has_the_doer(self, teller: Claim, told: Clause, clause: Clause) -> bool:
        new = self.new
        if clause.verb_at == clause.start and told.subject <= new.weights.keys():
            return True  # "cots, sold in March"
        if clause.subject <= new.antecedent:
            return self._has_the_subject(teller, clause)
        subject = clause.subject - new.antecedent - self.idle
        named = told.senses | told.subject | teller.antecedent | teller.speaker
        described = self._descriptions(subject)
        return not named.isdisjoint(subject | described) and subject <= named | described | new.places

    def _descriptions(self, subject: frozenset[int]) -> set[int]:
        """The known clauses that a subject has taken in: "the winner of five titles", from "She won five titles"."""
        clauses = (each for claim in self.known for each in claim.clauses if each.verb in subject)
        return set().union(*(each.senses | each.subject for each in clauses))


def keeps_the_order(known: Claim, new: Claim) -> bool:
    """A stretch in the known sentence's own order is a quotation of it, however its clauses were read."""
    neighbours = list(pairwise(new.weights))
    return len(set(pairwise(known.weights)).intersection(neighbours)) >= max(0.6 * len(neighbours), 3)


def _implies(known: Figure, new: Figure) -> bool:
    """The same value, or a rounding of it."""
    roles = [(each.is_change, each.is_part, each.is_replaced, each.stance & ~PLANNED) for each in (known, new)]
    if roles[0] != roles[1] or new.unit not in (0, known.unit):
        return False
    if known.value == new.value:
        return known.bound == new.bound or min(known.bound, new.bound) >= 0  # "up to 500" is not "at least 500"
    return new.low <= known.low and known.high <= new.high
