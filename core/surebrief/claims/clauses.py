"""Cutting a sentence into clauses. It goes by word lists, and has no parse."""

import re

from surebrief.claims.claim import Clause, Wording
from surebrief.english import stances as english
from surebrief.english.calendar import MONTHS, WEEKDAYS
from surebrief.english.grammar import is_finite
from surebrief.english.measures import VALUES

_PAUSE = re.compile(r"[,;:()–—]|- |--")
_DAYS = WEEKDAYS | MONTHS
_JOINTS = english.CLAUSE_BREAKS | english.CLAUSE_LINKS | english.AUXILIARIES


def cut_clauses(wording: Wording) -> list[Clause]:
    words, gaps = wording.words, wording.gaps
    opens_with_as = words[0] == "as" and wording.word(1) not in english.COMPARING  # not "As many as 40 died"
    clauses = [Clause(0, len(words), is_background=opens_with_as or words[0] in english.OPENING_BACKGROUND)]
    for at in [at for at in range(1, len(words)) if gaps[at] != " " or words[at] in _JOINTS]:
        if _is_pause(wording, at) or _is_conjunction(wording, at) or _resumes_the_subject(words, at, clauses):
            clause = Clause(at, len(words), is_background=words[at] in english.BACKGROUND)
        elif words[at] == "that" or (words[at] == "and" and _joins_clauses(words, at)):
            clause = Clause(at, len(words), is_background=clauses[-1].is_background, is_linked=True)
        else:
            continue
        clauses[-1].end = at
        clauses.append(clause)
    clauses[0].is_background &= len(clauses) > 1
    return clauses


def _is_pause(wording: Wording, at: int) -> bool:
    """Not in "7:30", "magnitude - 5" or "July 7, 2005"."""
    words = wording.words
    is_year_of_date = len(words[at]) == 4 and words[at - 1].isdigit() and words[at - 2] in MONTHS
    is_inside_figure = words[at][0].isdigit() and (is_year_of_date or wording.gaps[at] in (":", " - "))
    return not is_inside_figure and _PAUSE.search(wording.gaps[at]) is not None


def _is_conjunction(wording: Wording, at: int) -> bool:
    """Not in "since Monday", "as many as" or "resigned as mayor"."""
    words = wording.words
    if words[at] == "as":
        return english.COMPARING.isdisjoint(words[at - 1 : at + 2]) and any(map(is_finite, words[at + 2 : at + 5]))
    if words[at] == "that":
        return is_finite(wording.word(at + 1))  # "the planes that were flown"
    return words[at] in english.CLAUSE_BREAKS and wording.word(at + 1) not in _DAYS


def _resumes_the_subject(words: list[str], at: int, clauses: list[Clause]) -> bool:
    """As "was" does in "The man who set the fire was arrested"."""
    start = clauses[-1].start
    return (
        words[at] in english.AUXILIARIES
        and words[start] in english.RELATIVES
        and clauses[-1].is_background
        and at > start + 2
        and any(map(is_finite, words[start:at]))
        and words[at - 1] not in english.AUXILIARIES
        and not any(map(is_finite, words[:start]))
    )


def _joins_clauses(words: list[str], at: int) -> bool:
    """An "and" may also join two nouns, or the ends of a range."""
    following = words[at + 1 : at + 5]
    if "between" in words[max(at - 4, 0) : at] or following[:2] in ([], ["a", "half"]):
        return False
    is_count = following[0][0].isdigit() or following[0] in VALUES
    is_verb = following[0].endswith("ing") or is_finite(following[0])
    return is_count or is_verb or (any(map(is_finite, words[:at])) and any(map(is_finite, following)))
