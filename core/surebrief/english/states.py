"""The wording of states that pass, and of what ends them. Patterns match a sentence's lower-case words."""

import re
from dataclasses import dataclass

from surebrief.english.grammar import word_set

# How things stand at the time of writing.
FOR_NOW = re.compile(
    r"\b(?:remains?|continues?|currently|so far|at this time|(?:is|are) (?:still|under|in \w+ condition)"
    r"|(?:is|are) (?:now |also |not )?(?!willing)\w{2,}ing|(?:has|have) (?:not|yet|still)|no \w+ (?:has|have) been)\b"
)
_PENDING = r"\b(?:await(?:s|ing)|pending|scheduled|due|expected|set|will|faces?) (?:\w+ ){0,3}"


@dataclass(frozen=True, slots=True)
class Course:
    """A report of any of the `ends` means that the `state` may be over."""

    state: re.Pattern[str]
    ends: frozenset[str]


COURSES = [
    Course(re.compile(state), word_set(ends))
    for state, ends in [
        (
            r"\b(?:(?:critical|serious|stable|grave)(?:ly)? (?:condition|injur|wound|hurt|ill\b)"
            r"|life (?:support|threat)|expected to (?:survive|recover|live)|fighting for \w+ li[fv]e|is recovering)",
            "died dies dead death deaths killed killing fatal fatally slain",
        ),
        (
            r"\b(?:at large|on the run|manhunt|no arrests?|(?:is|are) (?:still )?(?:searching|looking|hunting) for)\b",
            "arrest arrests arrested charged custody captured surrendered",
        ),
        (_PENDING + "arraign", "arraigned pleaded pled pleads convicted sentenced"),
        (_PENDING + "trial", "convicted acquitted sentenced verdict"),
        (_PENDING + "sentenc", "sentenced"),
    ]
]
