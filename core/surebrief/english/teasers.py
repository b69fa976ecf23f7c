"""Whether a teaser makes sense without its headline."""

import re

from surebrief.english.calendar import MONTHS, WEEKDAYS
from surebrief.english.stances import PRONOUNS

_WORD = re.compile(r"\w[\w'’-]*")
_STOPS = re.compile(r"[a-z][.!?] +[A-Z]")
_SUBJECT = 6  # words
_SHORTEST_HEADLINE = 4


def leans_on_headline(text: str, title: str) -> bool:
    """A sentence or two that open with "He" or "The former presenter", under a headline that is a statement."""
    words = _WORD.findall(text.partition(". ")[0])
    if not words or len(_STOPS.findall(text)) > 1 or len(title.split()) < _SHORTEST_HEADLINE or title.endswith("?"):
        return False
    if words[0].lower() in PRONOUNS:
        return True
    names = [word for word in words[1:] if word[0].isupper() and word.lower() not in WEEKDAYS | MONTHS]
    is_unnamed = not names or (words.index(names[0]) > _SUBJECT and not any(name in title for name in names))
    return words[0] == "The" and is_unnamed
