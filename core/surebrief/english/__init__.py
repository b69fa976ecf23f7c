"""Every English word list and pattern. `text.rules_of(language)` says whether they apply."""

from pathlib import Path

from surebrief.english.calendar import MONTHS, WEEKDAYS
from surebrief.english.grammar import word_set
from surebrief.english.passage import Casing, Passage
from surebrief.english.references import Needs, needs_of
from surebrief.english.wording import is_statement
from surebrief.english.words import HALLMARKS, NARRATING, NUMBER_WORDS, SMALL_WORDS, STOP_WORDS

CODE = "en"
CERTAINTY_RULES = Path(__file__).with_name("certainty")

__all__ = [
    "CERTAINTY_RULES",
    "CODE",
    "HALLMARKS",
    "MONTHS",
    "NARRATING",
    "NUMBER_WORDS",
    "SMALL_WORDS",
    "STOP_WORDS",
    "WEEKDAYS",
    "Casing",
    "Needs",
    "Passage",
    "is_statement",
    "needs_of",
    "word_set",
]
