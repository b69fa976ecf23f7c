"""Reading what a sentence settles: an outcome that has an opposite, or that ends a state of affairs."""

from surebrief.claims.claim import Claim, Clause, Outcome
from surebrief.english import senses as sense
from surebrief.english import stances as english
from surebrief.english.grammar import ARTICLES, PREPOSITIONS, is_finite

_OUTCOMES = frozenset(sense.OPPOSED) | sense.TURNING
_NEAR = 4  # tokens


def read_outcomes(claim: Claim, stances: list[int]) -> list[Outcome]:
    """Those of its main clauses. `stances` are by token."""
    wording, outcomes = claim.wording, []
    for clause in claim.clauses:
        for meaning in () if clause.is_background else clause.senses & _OUTCOMES:
            at = wording.senses.index(meaning, clause.start)
            if not wording.is_name[at] and _is_asserted(claim, clause, at):
                outcomes.append(Outcome(meaning, _theme(claim, clause, at) - {meaning}, clause, stances[at]))
    return outcomes


def _is_asserted(claim: Claim, clause: Clause, at: int) -> bool:
    """Words such as "the ban" and "a closed road" only mention an outcome, and "had closed" recalls one."""
    wording = claim.wording
    word, meaning, before = wording.words[at], wording.senses[at], wording.word(at - 1)
    if before in ("had", "the"):
        return False
    if before == "to" and meaning != clause.verb:
        return not claim.stance(meaning)  # "forced it to close", but not "urged it to close"
    if meaning in sense.STATES:
        return at >= clause.verb_at and word not in english.NOUNS_OF_STATES
    return meaning == clause.verb or (before not in ARTICLES and (is_finite(word) or before in english.BEFORE_VERBS))


def _theme(claim: Claim, clause: Clause, at: int) -> frozenset[int]:
    """What the outcome befalls: the object of an active verb, or else the subject."""
    wording = claim.wording
    words, meaning = wording.words, wording.senses[at]
    start = at + 1 + (wording.word(at + 1) in english.PARTICLES)
    has_object = start < clause.end and words[start] not in PREPOSITIONS
    is_passive = not english.BEING.isdisjoint(words[max(at - 2, 0) : at]) and not words[at].endswith("ing")
    if not has_object and words[at - 1] == "to" and clause.verb_at < at:
        return frozenset(clause.senses.intersection(wording.senses[clause.verb_at + 1 : at]))  # "forced it to close"
    if is_passive or not has_object or (meaning in sense.OF_THE_SUBJECT and words[at] not in english.KILLING):
        return clause.subject
    end = next((each for each in range(start, clause.end) if words[each] in english.CIRCUMSTANCES), clause.end)
    theme = frozenset(clause.senses.intersection(wording.senses[start:end]))
    is_own_activity = not english.ACTIVITIES.isdisjoint(words[start : start + _NEAR])
    return theme | clause.subject if is_own_activity else theme
