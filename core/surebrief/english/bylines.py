"""What the words around a date at an article's top say about it. The commonest foreign labels are here too."""

import re
from enum import IntEnum

from surebrief.english.calendar import WEEKDAY_NAMES


class DateRole(IntEnum):
    """The higher one dates the article."""

    UPDATED = 1
    PLAIN = 2
    PUBLISHED = 3


_PUBLISHED = (
    r"publish(?:ed|ing)?|publication|posted|released|filed|issued|sent|(?:pub)?date[d]?|dateline"
    r"|publiée?|veröffentlicht|publiziert|datum|publicad[oa]|pubblicato|gepubliceerd|发布时间|发布日期|时间|配信|입력"
)
_UPDATED = r"updated?|modified|edited|revised|mise? à jour|modifié|aktualisiert|a[c]?tualizado|aggiornato|更新|수정"
_JOINING = r"on|at|date|time|le|am|el|em|il|op"
_LABEL = re.compile(
    rf"(?:(?:first|last|originally|zuletzt) )?\b(?:(?P<published>{_PUBLISHED})|{_UPDATED})(?:\W{{1,3}}(?:{_JOINING}))?"
    r"\W{0,4}$",
    re.IGNORECASE,
)
# What follows one of these is some other day.
_OTHER_DAY = re.compile(
    r"(?:\b(?:accessed|retrieved|printed|downloaded|saved|exported|generated|born|died|due|today)\b.{0,6}"
    r"|\b(?:for|by|until|from|to|since|of|before|after|in|through|ends|starts)|\w ?[:：])\W{0,3}$",
    re.IGNORECASE,
)
_WEEKDAYS = "|".join([*WEEKDAY_NAMES, *(name[:3] for name in WEEKDAY_NAMES), "tues", "thurs"])
_WEEKDAY_BEFORE = re.compile(rf"\b(?:{_WEEKDAYS}|\w{{2,7}}(?:di|tag|dag|-feira)|dimanche)\b[.,]? ?$", re.IGNORECASE)
_SEPARATOR = re.compile(r"[|·•]|\s[/—–-]\s")
_BY = re.compile(r"\W*(?:(?:written|posted|story|reported) )?(?:by|par|von|por)\b", re.IGNORECASE)
_WORD = re.compile(r"(?<![\w@.'’-])[^\W\d_]+")
_BYLINE_WORDS = frozenset(
    """by and in for the of on at with a p m am pm de van von al par por le staff senior chief news political reporter
    writer editor correspondent contributor min mins minute minutes read comment comments updated published""".split()
)
_DATELINE_END = re.compile(r" ?(?:\([^()]{2,30}\)|/[\w -]{2,30}/)? ?(?:--|[—–]|- |: )\s*[A-Z“\"]")
_LONGEST_BYLINE = 14  # words


def date_role(before: str, after: str, has_time: bool) -> DateRole | None:
    """From the text on either side of a date in one line. None if the date is part of a sentence or a headline."""
    lead = _WEEKDAY_BEFORE.sub("", _SEPARATOR.split(before)[-1]).strip()
    label = _LABEL.search(lead)
    names = lead[: label.start()] if label else lead
    if not _is_terse(names) or not _may_follow(after, bool(label), has_time):
        return None
    if label:
        return DateRole.PUBLISHED if label["published"] else DateRole.UPDATED
    hangs_on_a_verb = lead.lower().rpartition(" ")[2] == "on" and not _BY.match(lead)
    return None if hangs_on_a_verb or _OTHER_DAY.search(lead) else DateRole.PLAIN


def is_byline(before: str) -> bool:
    """Whether a line that has this before its date holds nothing but facts, as a headline with a date does not."""
    lead = _WEEKDAY_BEFORE.sub("", before)
    return not _WORD.search(lead) or any((_BY.match(lead), _LABEL.search(lead), _SEPARATOR.search(lead)))


def _is_terse(text: str) -> bool:
    """Names and labels, without the small words of a sentence."""
    words = _WORD.findall(text)
    return len(words) <= _LONGEST_BYLINE and all(word[0].isupper() or word in _BYLINE_WORDS for word in words)


def _may_follow(after: str, has_label: bool, has_time: bool) -> bool:
    if _DATELINE_END.match(after):
        return True
    rest = _SEPARATOR.split(after)[0]
    # A stop or comma shows a line of a wrapped sentence, which may speak of any day.
    if rest.startswith(".") or rest.strip() == ",":
        return has_label
    # The words of buttons run into a printed page's byline.
    may_be_buttons = (has_label or has_time) and not rest.startswith(",") and not rest.endswith(".")
    return may_be_buttons or _is_terse(rest)
