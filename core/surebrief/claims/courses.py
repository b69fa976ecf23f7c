"""Claims that time puts out of date, though nothing contradicts them."""

from surebrief.claims.claim import Claim
from surebrief.english.stances import DENIED, PLANNED
from surebrief.english.states import COURSES, FOR_NOW, Course


def holds_for_now(claim: Claim) -> bool:
    """Its main statement is like "Police are searching" or "The road remains closed"."""
    clause = claim.statement
    return claim.wording.has_grammar and bool(FOR_NOW.search(" ".join(claim.wording.words[clause.start : clause.end])))


def courses_of(claim: Claim) -> list[Course]:
    """Those whose passing state it tells of."""
    words = " ".join(claim.wording.words)
    return [course for course in COURSES if claim.wording.has_grammar and course.state.search(words)]


def ends(claim: Claim, course: Course) -> bool:
    """It reports the end as a fact: not "no arrests" or "will be sentenced"."""
    told = zip(claim.wording.words, claim.wording.senses, strict=True)
    return any(word in course.ends and not claim.stance(sense) & (DENIED | PLANNED) for word, sense in told)
