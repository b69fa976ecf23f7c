"""Cutting a sentence into clauses, and finding who does what in each. It goes by word lists, and has no parse."""

import re
from enum import Enum

from surebrief.claims.claim import Claim, Clause, Wording
from surebrief.english import senses as sense
from surebrief.english import stances as english
from surebrief.english.calendar import MONTHS, WEEKDAYS
from surebrief.english.grammar import ARTICLES, PREPOSITIONS, is_finite
from surebrief.english.measures import AMOUNT_WORDS, VALUES

_PAUSE = re.compile(r"[,;:()–—]|- |--")
_DAYS = WEEKDAYS | MONTHS


class Joint(Enum):
    LINK = "a stance reaches across it"
    BREAK = "a stance ends there"


def find_joint(wording: Wording, at: int) -> Joint | None:
    """How a clause that starts at this token is joined to the one before; None if none starts."""
    words, gap = wording.words, wording.gaps[at]
    is_inside_figure = words[at - 1] == "magnitude" or (words[at - 1][0].isdigit() and gap in (":", " - "))
    if (_PAUSE.search(gap) and not is_inside_figure) or (
        words[at] in english.CLAUSE_BREAKS and _is_conjunction(words, at)
    ):
        return Joint.BREAK
    return Joint.LINK if words[at] == "that" or (words[at] == "and" and _joins_clauses(words, at)) else None


def _is_conjunction(words: list[str], at: int) -> bool:
    """Not in "since Monday", "as many as" or "resigned as mayor"."""
    if words[at] == "as":
        return english.COMPARING.isdisjoint(words[at - 1 : at + 2]) and any(map(is_finite, words[at + 2 : at + 5]))
    return words[at] == "but" or _DAYS.isdisjoint(words[at + 1 : at + 2])


def _joins_clauses(words: list[str], at: int) -> bool:
    """An "and" may also join two nouns, or the ends of a range."""
    following = words[at + 1 : at + 5]
    if "between" in words[max(at - 4, 0) : at] or following[:2] in ([], ["a", "half"]):
        return False
    is_count = following[0][0].isdigit() or following[0] in VALUES
    is_verb = following[0].endswith("ing") or is_finite(following[0])
    return is_count or is_verb or (any(map(is_finite, words[:at])) and any(map(is_finite, following)))


def is_stance(wording: Wording, at: int) -> bool:
    """Not in "not only", "the plan" or "Theresa May"."""
    words = wording.words
    if words[at] not in english.STANCES or wording.is_name[at]:
        return False
    following = "".join(words[at + 1 : at + 2])
    return following == "to" if words[at] in english.BEFORE_TO else following not in english.NOT_DENYING


def read_clauses(claim: Claim) -> None:
    """Find each clause's subject and verb."""
    wording = claim.wording
    subject = claim.antecedent
    for clause in claim.clauses:
        at = _verb_place(wording, clause)
        own = frozenset(clause.senses.intersection(wording.senses[clause.start : at]))
        if at < clause.end and (wording.words[at] in english.SAYING or wording.senses[at] in sense.SPEAKING):
            at, own = _past_attribution(claim, clause, at, own)
        clause.verb_at = at
        if at < clause.end:
            clause.verb = wording.senses[at]
            clause.rest = frozenset(clause.senses.intersection(wording.senses[at + 1 : clause.end]))
            lead_up = wording.words[max(clause.start, at - 2) : at]
            is_participle = not wording.words[at].endswith("ing") and lead_up[-1:] != ["to"]
            by_whom = wording.words[at + 1 : at + 2] == ["by"]
            clause.is_passive = is_participle and (by_whom or not english.BEING.isdisjoint(lead_up))
            clause.has_agent = "by" in wording.words[at : clause.end]
            if clause.verb in claim.weights:
                claim.verbs.add(clause.verb)
        clause.subject = own or subject
        if at == clause.start and wording.words[at].endswith("ing"):
            clause.subject |= claim.clauses[0].subject
        is_aside = clause.is_attribution or clause.is_background
        if own and not (is_aside and subject):
            # "The cubs, both female, will": what has no verb describes the subject before it.
            is_apposition = at == clause.end and clause is not claim.clauses[0] and not claim.verbs
            subject = subject | own if is_apposition else own


def _verb_place(wording: Wording, clause: Clause, start: int | None = None) -> int:
    """The place of the clause's main verb, or of a bare "is"; its end if it has none."""
    words, senses = wording.words, wording.senses
    start = clause.start if start is None else start
    helper = clause.end
    for at in (at for at in range(start, clause.end) if not wording.is_name[at]):
        word, before = words[at], words[at - 1] if at else ""
        if word in english.REPORTING_VERBS and before not in ARTICLES:
            return at
        if word in english.AUXILIARIES or (
            word in english.BEFORE_VERBS and (word != "to" or before in english.STANCES)
        ):
            helper = at
        elif at > helper and _starts_a_complement(words, helper, at):
            break
        elif senses[at] and not (word in AMOUNT_WORDS or word.endswith("ly") or is_stance(wording, at)):
            is_opening_gerund = start > 0 and at - start < 2 and word.endswith("ing")
            is_tensed = (
                at > 0 and is_finite(word) and wording.gaps[at] != "-" and not _describes_a_noun(words, at, clause)
            )
            if at > helper or (before not in ARTICLES and (is_opening_gerund or is_tensed)):
                return at
    return helper


def _starts_a_complement(words: list[str], helper: int, at: int) -> bool:
    """As after "is a", "is 17" and "there was"."""
    return (
        words[at] in ARTICLES
        or words[at][0].isdigit()
        or (words[helper - 1] == "there" and not words[at].endswith("ed"))
    )


def _describes_a_noun(words: list[str], at: int, clause: Clause) -> bool:
    """As "sold" does in "cheese sold in shops was recalled"."""
    later = words[at + 1 : clause.end]
    return bool(later) and later[0] in PREPOSITIONS and not english.AUXILIARIES.isdisjoint(later) and later[0] != "to"


def _past_attribution(claim: Claim, clause: Clause, at: int, own: frozenset[int]) -> tuple[int, frozenset[int]]:
    """Note who speaks. Gives the place of the verb, and the subject, of what is said in the same clause."""
    wording = claim.wording
    verb = _verb_place(wording, clause, at + 1)
    if verb < clause.end and wording.words[at] != "according":
        claim.speaker |= own
        return verb, frozenset(clause.senses.intersection(wording.senses[at + 1 : verb])) or own
    if wording.words[at] == "according" or not own:
        own = frozenset(clause.senses)
    elif len(clause.senses - own) > 2 or any(word[0].isdigit() for word in wording.words[at : clause.end]):
        return at, own  # "reported 40 cases"
    claim.speaker |= own
    clause.is_attribution = True
    return clause.end, own
