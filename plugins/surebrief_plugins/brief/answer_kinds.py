"""Which sentences hold the kind of answer that a question wants: a count, a sum, a time, a cause, a person."""

import numpy as np

from surebrief import Corpus, Floats
from surebrief.arrays import Bools
from surebrief.english import DISCOUNTED, EVASIVE, MARKS_OF_ANSWERS, Casing, Wanted
from surebrief.text import Char, WordTable

_MARKS = WordTable(MARKS_OF_ANSWERS)
_ANY_KIND = 1 << 20
_EVASIVE = WordTable(dict.fromkeys(EVASIVE, _ANY_KIND) | dict.fromkeys(DISCOUNTED, Wanted.CAUSE | Wanted.PERSON))
_NEAR = 4  # tokens


def holds_kind(corpus: Corpus, wanted: int, is_asked: Bools) -> Floats:
    """From 0 to 1, by sentence. `is_asked` marks the tokens that match a word of the question."""
    tokens, firsts = corpus.tokens, corpus.tokens.bounds[: corpus.size]
    told = slice(tokens.bounds[corpus.size])
    marks = corpus.vocabulary.lookup(_MARKS)[tokens.words[told]]
    starts, ends = tokens.starts[told], tokens.ends[told]
    is_number = corpus.vocabulary.is_figure[tokens.terms[told]]
    is_year = is_number & (ends - starts == 4) & (corpus.characters[starts + 1] == Char.DIGIT)
    is_time = marks == Wanted.TIME
    is_amount = is_number & ~is_year & ~np.roll(is_time, 1) & ~np.roll(is_time, -1) & ~is_asked
    is_priced = (corpus.characters[starts - 1] == Char.OTHER) | _precedes(marks == Wanted.MONEY, 2)
    is_name = (corpus.characters[starts] == Char.UPPER) & ~is_asked & ~is_time
    is_name[firsts] = False
    found = {
        Wanted.COUNT: lambda: is_amount & ~is_priced & ~np.roll(marks == Wanted.DURATION, -1),
        Wanted.MONEY: lambda: is_amount & is_priced,
        Wanted.AMOUNT: lambda: is_amount,
        Wanted.TIME: lambda: is_time | is_year | (is_amount & np.roll(marks == Wanted.DURATION, -1)),
        Wanted.DURATION: lambda: (marks == Wanted.DURATION) & (np.roll(is_amount, 1) | np.roll(is_amount, 2)),
        Wanted.PERSON: lambda: (
            is_name & (corpus.names.casing >= Casing.BARE_SURNAME) & (corpus.names.casing <= Casing.FULL_NAME)
        ),
        Wanted.PLACE: lambda: is_name & (np.roll(marks == Wanted.PLACE, 1) | np.roll(marks == Wanted.PLACE, 2)),
    }.get(wanted, lambda: marks == wanted)()
    # One beside a word of the question is likelier its answer.
    is_close = _precedes(is_asked, _NEAR) | _precedes(is_asked[::-1], _NEAR)[::-1]
    return np.maximum.reduceat(found * np.where(is_close, 1, 0.7), firsts)


def is_evasive(corpus: Corpus, wanted: int) -> Bools:
    """By sentence: as in "It is not clear why the levee failed"."""
    bounds = corpus.tokens.bounds
    by_token = corpus.vocabulary.lookup(_EVASIVE)[corpus.tokens.words[: bounds[corpus.size]]]
    return np.maximum.reduceat(by_token & (wanted | _ANY_KIND), bounds[: corpus.size]) > 0


def _precedes(marked: Bools, reach: int) -> Bools:
    """Whether a marked token follows within `reach`."""
    return np.logical_or.reduce([np.roll(marked, -step) for step in range(1, reach + 1)])
