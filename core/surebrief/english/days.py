"""Turning "on Monday" into a date, from the day on which an article was published."""

import re
from collections.abc import Iterator
from datetime import date, timedelta

from surebrief.english.calendar import MONTH, WEEKDAY_NAMES
from surebrief.english.grammar import FINITE, REPORTING
from surebrief.english.stances import AUXILIARIES, BEFORE_VERBS

_NEAR_DAYS = {"yesterday": -1, "last night": -1, "today": 0, "tonight": 0, "tomorrow": 1}
_DAY = re.compile(
    rf"\b(?P<weekday>{'|'.join(map(str.title, WEEKDAY_NAMES))})\b(?!,? (?:\d|{MONTH} \d)| (?!I\b)[A-Z])"
    rf"|\b(?P<near>(?i:{'|'.join(_NEAR_DAYS)}))\b"
)
# After these a weekday is a name, a habit, or in some other week.
_UNPLACED = re.compile(
    r"\b(?:(?i:every|each|an?|next|last|that|previous|following|first|second)"
    r"|Black|Good|Bloody|Easter|Palm|Super|Cyber|Ash) $"
)
_FUTURE = re.compile(r"\b(?:will|would|shall|(?:is|are) (?:due|to|set|scheduled|expected)|plans? to)\b")
_CLAUSE_END = re.compile(r"[;:]|, (?:and|but|while|who|which)\b")
_WORD = re.compile(r"[a-z']+")
_PAST = {word for word in FINITE - AUXILIARIES - BEFORE_VERBS - REPORTING if word[-1] != "s"} | {"was", "were", "had"}
_FARTHEST = 5  # days; a sixth is as likely the article's own tomorrow, seen from another time zone


def find_days(text: str, published: date) -> Iterator[tuple[str, date]]:
    """Each day that the sentence names and that its tense places. One that could be read two ways is left out."""
    for match in _DAY.finditer(text):
        if match["near"]:
            if not _is_quoted(text, match.start()):
                yield match[0], published + timedelta(_NEAR_DAYS[match[0].lower()])
        elif not _UNPLACED.search(text, 0, match.start()) and (direction := _direction(text, match.start())):
            distance = direction * (WEEKDAY_NAMES.index(match[0].lower()) - published.weekday()) % 7
            if distance <= _FARTHEST and (distance or direction < 0):
                yield match[0], published + timedelta(direction * distance)


def names_the_small_hours(text: str, published: date) -> bool:
    """As "said early Saturday" does in an article of Friday, from a time zone further west."""
    at = text.find(f"early {WEEKDAY_NAMES[(published.weekday() + 1) % 7].title()}")
    return at >= 0 and _direction(text, at) < 0


def _is_quoted(text: str, at: int) -> bool:
    """A speaker's "today" need not be the article's."""
    return bool(text.count('"', 0, at) % 2) or text.count("“", 0, at) > text.count("”", 0, at)


def _direction(text: str, at: int) -> int:
    """-1 for the past and 1 for the future, by the nearest verb before the day, or else after it; 0 if unclear."""
    before, after = _CLAUSE_END.split(text[:at])[-1], _CLAUSE_END.split(text[at:])[0]
    for part in (before, after):
        if _FUTURE.search(part):
            # "Will bury those killed on Monday" has both.
            return 0 if part is before and _has_past(_after_future(part)) else 1
        if _has_past(part):
            return 0 if part is before and re.search(r"\b(?:for|until|before|by|ahead of) $", part) else -1
    return 0


def _after_future(part: str) -> str:
    """What follows the future's own verb."""
    return " ".join(_FUTURE.split(part)[-1].replace(" be ", " ").split()[1:])


def _has_past(part: str) -> bool:
    return any(word.endswith("ed") or word in _PAST for word in _WORD.findall(part))


DAY_WORDS = [day + ending for day in (*WEEKDAY_NAMES, "today", "yesterday", "tonight") for ending in ("", "'s")]
