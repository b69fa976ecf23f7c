"""Whether known claims leave a new one nothing to add. In doubt they do not: losing news is the worst error."""

from collections.abc import Sequence
from itertools import pairwise

from surebrief.claims.claim import Claim, Clause, Figure
from surebrief.claims.differences import roles_differ, slots
from surebrief.claims.pairs import Pair
from surebrief.english.grammar import is_finite
from surebrief.english.senses import JOINING, LIGHT, NEWSWORTHY, PHRASAL, REMARKS
from surebrief.english.stances import BEFORE_VERBS, DOUBTED, MAKING_NEW, PRETENCES, STANCES, TELLING

SENSES_PER_ASIDE = 6
_LONG = 7  # senses
_DETAILS = ("day", "said", "date", "month", "year", "age")  # kinds of label
_FEWEST_SENSES = 3  # a sentence with fewer takes its meaning from those around it


def covers(known: Sequence[Claim], new: Claim) -> bool:
    """The known claims must have all of its senses, and one of them must tell each of its clauses."""
    content = len(new.weights) + len(new.figures) + bool(new.verbs) + len(new.antecedent)
    if not new.wording.has_grammar or content < _FEWEST_SENSES:
        return False
    usable = [each for each in known if each.wording.has_grammar and _can_stand_for(each, new)]
    added = new.weights.keys() - JOINING.union(*(each.weights for each in usable))
    if added and not (_is_an_allusion(added, new) or _are_asides(added, new, usable)):
        return False
    if _telling_words(new).difference(*map(_telling_words, usable)):
        return False
    return all(any(_tells(each, new, clause, JOINING | added) for each in usable) for clause in new.clauses)


def _is_an_allusion(added: set[int], new: Claim) -> bool:
    """As "the delay" is in "The mayor apologised for the delay"."""
    words, senses = new.wording.words, new.wording.senses
    is_last = added == {senses[-1]} and not added & new.names
    return is_last and words[-3:-1] in (["for", "the"], ["about", "the"]) and not REMARKS.isdisjoint(senses[-4:-3])


def _are_asides(added: set[int], new: Claim, known: Sequence[Claim]) -> bool:
    """A long sentence may have a plain word more, which stands in no other word's place."""
    spelled = {word for word, meaning in zip(new.wording.words, new.wording.senses, strict=True) if meaning in added}
    may_be_news = (added & (new.names | new.verbs | new.heads | NEWSWORTHY)) - LIGHT or spelled & MAKING_NEW
    replaced = (slots(each, each.weights.keys() - new.weights.keys()) for each in known)
    is_few = len(added) <= len(new.weights) // SENSES_PER_ASIDE
    return is_few and not may_be_news and all(map(slots(new, added).isdisjoint, replaced))


def _telling_words(claim: Claim) -> set[str]:
    """Such as "up" and "again", unless they bound a figure or belong to a phrase with a sense of its own."""
    words, senses = claim.wording.words, claim.wording.senses
    bounding = {at for each in claim.figures if each.low < each.high for at in (each.start - 1, each.start - 2)}
    places = [at for at, word in enumerate(words) if word in TELLING and at not in bounding]
    last = {words[-1]} & STANCES.keys()  # "is possible"
    return last | {words[at] for at in places if not senses[at] and not (at and senses[at - 1] in PHRASAL)}


def _can_stand_for(known: Claim, new: Claim) -> bool:
    is_as_real = new.has(PRETENCES) or not known.has(PRETENCES)
    is_as_real &= _is_hearsay(new) or not _is_hearsay(known)
    return is_as_real and known.is_correction == new.is_correction and not roles_differ(known, new)


def _is_hearsay(claim: Claim) -> bool:
    """A doubt in the attribution colours the whole sentence: "according to a rumour"."""
    attributions = (claim.wording.words[each.start : each.end] for each in claim.clauses if each.is_attribution)
    return any(STANCES.get(word) == DOUBTED for words in attributions for word in words)


def _tells(known: Claim, new: Claim, clause: Clause, idle: frozenset[int]) -> bool:
    """Other known sentences may say more of the subject. The act, its object and its figures must be in this one."""
    predicate = (clause.senses - clause.subject if clause.verb else clause.senses) - idle
    is_apposition = clause.verb_at == clause.end and bool(new.verbs) and not clause.is_attribution
    if not (is_apposition or predicate - known.antecedent <= known.weights.keys()):
        return False
    if not all(_has_label(known, new, *label) for label in clause.labels):
        return False
    figures = [each for each in new.figures if each.clause is clause]
    if not all(any(_implies(each, figure) for each in known.figures) for figure in figures):
        return False
    if clause.is_attribution:
        return True
    has_subject = not clause.subject or not clause.subject.isdisjoint({*known.weights, *known.antecedent})
    if clause.subject <= new.antecedent and not has_subject:
        return False  # "he" is someone else
    at_stake = predicate & (new.verbs | new.heads | known.verbs | known.heads) if clause.verb else predicate
    if any(known.stance(each) != new.stance(each) for each in at_stake):
        return False
    # A toll says all that its verb does: "300 were killed".
    if clause.verb not in predicate or any(each.is_toll and each.start < clause.verb_at for each in figures):
        return has_subject or not clause.verb
    return any(_has_the_act(known, told, new, clause) for told in known.clauses if clause.verb in told.senses)


def _has_label(known: Claim, new: Claim, kind: str, value: str) -> bool:
    kinds = ("day", "said") if kind in ("day", "said") else (kind,)
    told = set().union(*(known.labels.get(each, ()) for each in kinds))
    # A date may make another event of a short sentence, or news of a plan, but hardly of a long report.
    return value in told or (not told and kind in _DETAILS and len(new.weights) >= _LONG and not new.heads)


def _implies(known: Figure, new: Figure) -> bool:
    """The same value, or a rounding of it."""
    roles = [(each.is_change, each.is_part, each.is_replaced, each.stance) for each in (known, new)]
    if roles[0] != roles[1] or new.unit not in (0, known.unit):
        return False
    if known.value == new.value:
        return known.bound == new.bound or min(known.bound, new.bound) >= 0  # "up to 500" is not "at least 500"
    return new.low <= known.low and known.high <= new.high


def _keeps_the_order(known: Claim, new: Claim) -> bool:
    """A longer stretch in the known sentence's own order is a quotation of it, however its clauses were read."""
    pairs = list(pairwise(new.weights))
    return len(pairs) >= _LONG - 1 and len(set(pairwise(known.weights)).intersection(pairs)) >= 0.6 * len(pairs)


def _has_the_act(known: Claim, told: Clause, new: Claim, clause: Clause) -> bool:
    """`told` must state the clause's verb, of the same subject, and not as the object of another: "urged him to go"."""
    wording = known.wording
    at = wording.senses.index(clause.verb, told.start)
    is_verb = told.verb == clause.verb or is_finite(wording.words[at]) or wording.words[at - 1] in BEFORE_VERBS
    is_governed = told.verb and told.verb != clause.verb and told.verb not in {*new.weights, *JOINING}
    if (not is_verb or is_governed) and not _keeps_the_order(known, new):
        return False
    if clause.verb_at == clause.start and told.subject <= new.weights.keys():
        return True  # "cots, sold in March"
    subject = clause.subject - new.antecedent
    if subject <= told.senses | told.subject | known.antecedent | known.speaker:
        return True
    same_voice = told.is_passive == clause.is_passive
    return same_voice and bool(subject & told.subject) and not Pair.of(new, known).are_apart(subject, told.subject)
