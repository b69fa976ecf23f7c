"""Every English word list and pattern. `text.rules_of(language)` says whether they apply."""

from pathlib import Path

from surebrief.english.boilerplate import COMPANY_PROFILE, CUT_MARK, FEED_FOOTER, STANDING_TEXT, is_boilerplate
from surebrief.english.bylines import DateRole, date_role, is_byline
from surebrief.english.calendar import MONTHS, WEEKDAYS
from surebrief.english.days import DAY_WORDS, find_days, names_the_small_hours
from surebrief.english.exports import PressWording
from surebrief.english.fields import RECORD_FIELDS
from surebrief.english.grammar import word_set
from surebrief.english.mail import FORWARD_PREFIX, FORWARDED_HEADER, REPLY_OPENING
from surebrief.english.passage import Casing, Passage
from surebrief.english.questions import (
    ASKING,
    DATING,
    DISCOUNTED,
    EVASIVE,
    INSTRUCTING,
    MARKS_OF_ANSWERS,
    MONEY_WORDS,
    RELATED,
    Asking,
    Wanted,
    read_question,
)
from surebrief.english.references import Needs, needs_of
from surebrief.english.senses import DECISIVE, DENY, GRAVE
from surebrief.english.stances import CLAUSE_BREAKS, SAYING
from surebrief.english.wording import ROUTINE, is_statement
from surebrief.english.words import HALLMARKS, NARRATING, NUMBER_WORDS, SMALL_WORDS, STOP_WORDS, STRESSED

CODE = "en"
CERTAINTY_RULES = Path(__file__).with_name("certainty")

__all__ = [
    "ASKING",
    "CERTAINTY_RULES",
    "CLAUSE_BREAKS",
    "CODE",
    "COMPANY_PROFILE",
    "CUT_MARK",
    "DATING",
    "DAY_WORDS",
    "DECISIVE",
    "DENY",
    "DISCOUNTED",
    "EVASIVE",
    "FEED_FOOTER",
    "FORWARDED_HEADER",
    "FORWARD_PREFIX",
    "GRAVE",
    "HALLMARKS",
    "INSTRUCTING",
    "MARKS_OF_ANSWERS",
    "MONEY_WORDS",
    "MONTHS",
    "NARRATING",
    "NUMBER_WORDS",
    "RECORD_FIELDS",
    "RELATED",
    "REPLY_OPENING",
    "ROUTINE",
    "SAYING",
    "SMALL_WORDS",
    "STANDING_TEXT",
    "STOP_WORDS",
    "STRESSED",
    "WEEKDAYS",
    "Asking",
    "Casing",
    "DateRole",
    "Needs",
    "Passage",
    "PressWording",
    "Wanted",
    "date_role",
    "find_days",
    "is_boilerplate",
    "is_byline",
    "is_statement",
    "names_the_small_hours",
    "needs_of",
    "read_question",
    "word_set",
]
