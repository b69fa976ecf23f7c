"""Spotting a headline that a scraper ran into an article's first sentence, or a caption that it ran into any."""

import re
from itertools import pairwise

from surebrief.english.grammar import ARTICLES, FINITE, PREPOSITIONS, REPORTING, STARTERS, is_finite, word_set
from surebrief.english.passage import Casing, Passage
from surebrief.english.stances import CLAUSE_BREAKS, SAYING

_HEADLINE_WORDS = range(4, 18)
_MINOR_WORDS = PREPOSITIONS | ARTICLES | {"and"}
_CAPITALISED_IN_TITLES = (FINITE | word_set("over after against with from about the")) - {"may"}
_NOT_IN_HEADLINES = word_set("said told was were had")
# "... the city's mayor Ana Roca", "... in southern Italy": a name may follow these.
_ROLE_ENDINGS = ("er", "or", "ist", "ant", "ent", "man", "ian", "ive", "ing", "al", "ern", "chief", "that", "'s")
_BREAK = re.compile(r"[,;:\"“”()—–]| -|--")
_MAIN_VERBS = word_set("is are was were has have had will")
# A clause may follow these with no "that".
_EMBEDDING = (CLAUSE_BREAKS - {"despite", "amid", "following", "including"}) | SAYING | REPORTING
_EMBEDDING |= word_set(
    """that what how why whom whether if unless once believed think thinks thought confirmed warned insisted claimed
    denied admitted revealed heard testified ruled found showed suggested alleged estimated fear feared hope hoped knew
    know learned argued acknowledged agreed determined indicated explained means meant sure clear likely chance time"""
)
_JOINING = _EMBEDDING | word_set("and or nor than so now like")


def starts_with_headline(passage: Passage) -> bool:
    return _opens_in_title_case(passage) or any(_begins_anew(passage, at) for at in _seams(passage))


def _opens_in_title_case(passage: Passage) -> bool:
    opening = list(zip(passage.words[1:8], passage.casing[1:8], strict=False))
    if passage.words[0] == "the" or not all(case or word in _MINOR_WORDS for word, case in opening[:4]):
        return False
    return (
        sum(case >= Casing.COMMON_WORD or (case > 0 and word in _CAPITALISED_IN_TITLES) for word, case in opening) > 1
    )


def _seams(passage: Passage) -> list[int]:
    """Capitals that no preposition, verb or role leads up to."""
    words, casing, seams = passage.words, passage.casing, []
    for at, before in enumerate(words[: min(_HEADLINE_WORDS.stop, len(words)) - 1], 1):
        if before in _NOT_IN_HEADLINES:
            break
        if casing[at] and at in _HEADLINE_WORDS:
            if casing[at - 1]:
                is_seam = words[at] in (before, "the")
            else:
                is_seam = (
                    before not in _MINOR_WORDS
                    and not is_finite(before)
                    and (casing[at] == Casing.STRAY or not before.endswith(_ROLE_ENDINGS))
                )
            if is_seam and f"{before} {words[at]}" in passage.text.lower():
                seams.append(at)
    return seams


def _begins_anew(passage: Passage, at: int) -> bool:
    words, terms = passage.words, passage.terms
    if passage.casing[at] == Casing.STRAY or words[at] == words[at - 1]:
        return True
    # A headline and its lead share words; and a headline seldom has "the".
    telling = {term for term, word in zip(terms[:at], words, strict=False) if len(word) > 4 or word == words[at]}
    signs = len(telling.intersection(terms[at:])) + (words[at] in STARTERS) + ("the" not in words[:at])
    return signs > 1


def runs_two_together(text: str) -> bool:
    """Two main verbs with a capital between them, and nothing to join them: a caption has lost its full stop."""
    for stretch in _BREAK.split(text):
        words = stretch.split()
        verbs = [at for at, word in enumerate(words) if word in _MAIN_VERBS]
        for first, second in pairwise(verbs):
            before, between = words[:first], words[first + 1 : second]
            is_joined = not (_EMBEDDING.isdisjoint(map(str.lower, before)) and _JOINING.isdisjoint(between))
            if not is_joined and any(word[0].isupper() for word in between):
                return True
    return False
