"""Reading what a sentence settles: an outcome that has an opposite, or that ends a state of affairs."""

from surebrief.claims.claim import Claim, Clause, Outcome
from surebrief.english import senses as sense
from surebrief.english import stances as english
from surebrief.english.grammar import ARTICLES, PREPOSITIONS, is_finite
from surebrief.english.measures import CURRENCIES

_OUTCOMES = frozenset(sense.OPPOSED) | sense.TURNING
_NEAR = 4  # tokens


def read_outcomes(claim: Claim, stances: list[int]) -> list[Outcome]:
    """Those of its main clauses. `stances` are by token."""
    wording, outcomes = claim.wording, []
    for clause in claim.clauses:
        for meaning in () if clause.is_background else clause.senses & _OUTCOMES:
            at = wording.senses.index(meaning, clause.start)
            if not wording.is_name[at] and _is_asserted(claim, clause, at):
                theme = _theme(claim, clause, at) - {meaning}
                outcomes.append(Outcome(meaning, theme, _head(claim, theme), clause, stances[at]))
    return outcomes


def _head(claim: Claim, theme: frozenset[int]) -> frozenset[int]:
    """Empty unless the theme is a plain noun with "of" or "for" after it."""
    words, senses = claim.wording.words, claim.wording.senses
    first = next((at for at, meaning in enumerate(senses) if meaning in theme), 0)
    end = next((at for at in range(first, len(senses)) if senses[at] not in theme), len(senses))
    is_qualified = claim.wording.word(end) in ("of", "for", "to") and not theme.isdisjoint(senses[end:])
    return frozenset(senses[first:end] if is_qualified and english.ACTIVITIES.isdisjoint(words[first:end]) else ())


def _is_asserted(claim: Claim, clause: Clause, at: int) -> bool:
    """Words such as "the ban" and "a closed road" only mention an outcome, and "had closed" recalls one."""
    wording = claim.wording
    word, meaning, before = wording.words[at], wording.senses[at], wording.word(at - 1)
    if before in ("had", "the") or word in english.NOUNS_OF_STATES:
        return False
    if before == "to" and meaning != clause.verb:
        return not claim.stance(meaning)  # "forced it to close", but not "urged it to close"
    if meaning in sense.STATES:
        return at >= clause.verb_at
    return meaning == clause.verb or (before not in ARTICLES and (is_finite(word) or before in english.BEFORE_VERBS))


def _theme(claim: Claim, clause: Clause, at: int) -> frozenset[int]:
    """What the outcome befalls: the object of an active verb, or else the subject."""
    wording = claim.wording
    words, meaning = wording.words, wording.senses[at]
    start = at + 1 + (wording.word(at + 1) in english.PARTICLES)
    has_object = start < clause.end and words[start] not in PREPOSITIONS
    is_participle = not words[at].endswith("ing") and words[at - 1] != "to"
    is_passive = is_participle and not english.BEING.isdisjoint(words[max(at - 2, 0) : at])
    if not has_object and words[at - 1] == "to" and clause.verb_at < at:
        return frozenset(clause.senses.intersection(wording.senses[clause.verb_at + 1 : at]))  # "forced it to close"
    if is_passive or not has_object or (meaning in sense.OF_THE_SUBJECT and words[at] not in english.KILLING):
        return clause.subject
    end = next((each for each in range(start, clause.end) if words[each] in english.CIRCUMSTANCES), clause.end)
    things = (wording.senses[each] for each in range(start, end) if words[each] not in CURRENCIES)
    theme = frozenset(clause.senses.intersection(things))
    is_own_activity = not english.ACTIVITIES.isdisjoint(words[start : start + _NEAR]) or words[start] == "all"
    return theme | clause.subject if is_own_activity else theme
