"""Which sentences hold the kind of answer that a question wants: a count, a sum, a time, a cause, a person."""

import numpy as np

from surebrief import Corpus, Floats
from surebrief.arrays import Bools
from surebrief.english import DATING, DISCOUNTED, EVASIVE, MARKS_OF_ANSWERS, Casing, Wanted
from surebrief.text import Char, WordTable

_MARKS = WordTable(MARKS_OF_ANSWERS)
_ANY_KIND = 1 << 20
_EVASIVE = WordTable(dict.fromkeys(EVASIVE, _ANY_KIND) | dict.fromkeys(DISCOUNTED, Wanted.CAUSE | Wanted.PERSON))
_YEAR, _DATING = 1, 2
_IN_DATES = WordTable(dict.fromkeys(map(str, range(1700, 2100)), _YEAR) | dict.fromkeys(DATING, _DATING))
_BESIDE = (-4, -3, -2, -1, 1, 2, 3, 4)  # tokens


def holds_kind(corpus: Corpus, wanted: int, is_asked: Bools) -> Floats:
    """From 0 to 1, by sentence. `is_asked` marks the tokens that match a word of the question."""
    tokens, firsts = corpus.tokens, corpus.tokens.bounds[: corpus.size]
    told = slice(tokens.bounds[corpus.size])
    marks = corpus.vocabulary.lookup(_MARKS)[tokens.words[told]]
    in_dates = corpus.vocabulary.lookup(_IN_DATES)[tokens.words[told]]
    starts, rows = tokens.starts[told], tokens.rows[told]

    def near(marked: Bools, *steps: int) -> Bools:
        """Whether a marked token of the same sentence stands one of these steps ahead; or behind, if negative."""
        return np.logical_or.reduce([np.roll(marked, -step) & (np.roll(rows, -step) == rows) for step in steps])

    is_year, is_time, is_unit_of_time = in_dates == _YEAR, marks == Wanted.TIME, marks == Wanted.DURATION
    is_number = corpus.vocabulary.is_figure[tokens.terms[told]]
    is_amount = is_number & ~is_year & ~near(in_dates == _DATING, -1, 1) & ~is_asked
    is_priced = (corpus.characters[starts - 1] == Char.OTHER) | near(marks == Wanted.MONEY, 1, 2)
    is_name = (corpus.characters[starts] == Char.UPPER) & ~is_asked & ~is_time
    is_name[firsts] = False
    found = {
        Wanted.COUNT: lambda: is_amount & ~is_priced & ~near(is_unit_of_time, 1),
        Wanted.MONEY: lambda: is_amount & is_priced,
        Wanted.AMOUNT: lambda: is_amount,
        Wanted.TIME: lambda: is_time | is_year | (is_amount & near(is_unit_of_time, 1)),
        Wanted.DURATION: lambda: is_unit_of_time & near(is_amount, -1, -2),
        Wanted.PERSON: lambda: (
            is_name & (corpus.names.casing >= Casing.BARE_SURNAME) & (corpus.names.casing <= Casing.FULL_NAME)
        ),
        Wanted.PLACE: lambda: is_name & near(marks == Wanted.PLACE, -1, -2),
    }.get(wanted, lambda: marks == wanted)()
    # One beside a word of the question is likelier its answer.
    return np.maximum.reduceat(found * np.where(near(is_asked, *_BESIDE), 1, 0.7), firsts)


def is_evasive(corpus: Corpus, wanted: int) -> Bools:
    """By sentence: as in "It is not clear why the levee failed", or one that ends in a colon or a question mark."""
    bounds = corpus.tokens.bounds
    by_token = corpus.vocabulary.lookup(_EVASIVE)[corpus.tokens.words[: bounds[corpus.size]]]
    last = corpus.characters[corpus.sentences.ends[: corpus.size] - 1]
    is_open = (last == Char.COLON) | (last == Char.QUESTION)
    return is_open | (np.maximum.reduceat(by_token & (wanted | _ANY_KIND), bounds[: corpus.size]) > 0)
