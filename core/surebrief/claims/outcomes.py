"""Reading what a sentence settles: outcomes that have an opposite, and corrections."""

from surebrief.claims.claim import Claim, Clause, Outcome
from surebrief.english import senses as sense
from surebrief.english import stances as english
from surebrief.english.grammar import ARTICLES, PREPOSITIONS, is_finite

_BOTH_WAYS = [each for sides in sense.OPPOSITES for each in (sides, sides[::-1])]
OPPOSED = {
    meaning: frozenset().union(*(other for own, other in _BOTH_WAYS if meaning in own))
    for side, _ in _BOTH_WAYS
    for meaning in side
}
_OUTCOMES = frozenset(OPPOSED) | sense.TURNING
_TAKING_BACK = sense.senses("correct withdraw drop")
_NEAR = 4  # tokens


def read_outcomes(claim: Claim, stances: list[int]) -> list[Outcome]:
    wording, outcomes = claim.wording, []
    for clause in claim.clauses:
        for meaning in () if clause.is_background else clause.senses & _OUTCOMES:
            at = wording.senses.index(meaning, clause.start)
            if not wording.is_name[at] and _is_asserted(claim, clause, at):
                outcomes.append(Outcome(meaning, _theme(claim, clause, at) - {meaning}, clause, stances[at]))
    return outcomes


def _is_asserted(claim: Claim, clause: Clause, at: int) -> bool:
    """Words such as "the ban" and "a closed road" only mention an outcome."""
    words, meaning = claim.wording.words, claim.wording.senses[at]
    before = words[at - 1] if at else ""
    if "had" in words[max(at - 2, 0) : at]:
        return False
    if meaning in sense.STATES:
        return not words[at].startswith(("death", "toll", "fatal", "killer")) and before != "the"
    is_verb = meaning == clause.verb or is_finite(words[at]) or before in english.BEFORE_VERBS
    return is_verb and before not in ARTICLES


def _theme(claim: Claim, clause: Clause, at: int) -> frozenset[int]:
    """The object of an active verb, or else the subject."""
    wording = claim.wording
    words, meaning = wording.words, wording.senses[at]
    is_passive = not english.BEING.isdisjoint(words[max(at - 2, 0) : at]) and not words[at].endswith("ing")
    following = words[at + 1 : clause.end]
    if following and following[0] in english.PARTICLES and not wording.senses[at + 1]:
        following = following[1:]
    has_object = bool(following) and following[0] not in PREPOSITIONS
    is_killing = words[at].startswith("kill")
    if is_passive or not has_object or (meaning in sense.OF_THE_SUBJECT and not is_killing):
        return clause.subject
    ends = (each for each in range(at + 2, clause.end) if words[each] in english.CIRCUMSTANCES)
    theme = frozenset(clause.senses.intersection(wording.senses[at + 1 : next(ends, clause.end)]))
    return theme | clause.subject if not english.ACTIVITIES.isdisjoint(following[:_NEAR]) else theme


def is_correction(claim: Claim) -> bool:
    """As in "withdrew their claim", "the story was false", "contrary to earlier reports"."""
    senses, text = claim.weights.keys(), " ".join(claim.wording.words)
    if sense.RETRACT in senses or claim.has(english.ERRING) or english.OWNING_UP.search(text):
        return True
    if not sense.ADMITTING.isdisjoint(senses) and (not sense.UNTRUE.isdisjoint(senses) or _denies_what_follows(claim)):
        return True
    return claim.has(english.ACCOUNTS) and any(_takes_back_an_account(claim, each) for each in claim.clauses)


def _takes_back_an_account(claim: Claim, clause: Clause) -> bool:
    words, senses = claim.wording.words, claim.wording.senses
    for at in (at for at in range(clause.start, clause.end) if words[at] in english.ACCOUNTS):
        is_former = claim.has(english.CONTRASTS) and not english.FORMERLY.isdisjoint(words[max(at - 2, 0) : at + 2])
        is_withdrawn = not _TAKING_BACK.isdisjoint(senses[max(at - _NEAR, clause.start) : at])
        is_subject = at < clause.verb_at and words[at] != "said"
        if (
            is_former
            or is_withdrawn
            or (is_subject and not sense.FAULTY.isdisjoint(senses[clause.verb_at : clause.end]))
        ):
            return True
    return False


def _denies_what_follows(claim: Claim) -> bool:
    """As in "conceded that none of the debris"."""
    admitted = False
    for meaning in claim.weights:
        if admitted and claim.stances.get(meaning) == english.DENIED:
            return True
        admitted = admitted or meaning == sense.SENSE["admit"]
    return False
