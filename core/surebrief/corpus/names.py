"""What capital letters show: people's full names, their bare surnames, and headlines run into the text."""

from bisect import bisect_left
from collections import defaultdict
from functools import cached_property

import numpy as np

from surebrief.corpus.analysis import Analysis
from surebrief.english.names import ROLES, Role
from surebrief.english.passage import Casing
from surebrief.text import Char, WordTable

_ROLES = WordTable(ROLES)
_INTRODUCERS = 3


class Names:
    """`casing` has a `Casing` for each token of the documents."""

    def __init__(self, corpus: Analysis) -> None:
        self._tokens = tokens = corpus.tokens
        end, width = tokens.bounds[corpus.size], len(corpus.vocabulary.is_content)
        capitals = corpus.characters[tokens.starts[:end]] == Char.UPPER
        at = capitals.nonzero()[0]
        at = at[corpus.vocabulary.is_content[tokens.terms[at]]]
        terms, rows = tokens.terms[at], tokens.rows[at]
        roles = corpus.vocabulary.lookup(_ROLES)
        before = roles[tokens.words[at - 1]]

        # Neighbours in one name: "Ana Roca", "Jean-Luc Roca", "Ana B. Roca".
        ends = tokens.ends[at[:-1]]
        joined = np.zeros(len(at) + 1, bool)
        joined[1:-1] = (rows[1:] == rows[:-1]) & (
            tokens.starts[at[1:]] - ends == 1 + (corpus.characters[ends] == Char.STOP)
        )
        follows, is_last = joined[:-1], ~joined[1:]
        before_name = before[np.maximum.accumulate(np.arange(len(at)) * ~follows)]
        titled = before == Role.TITLE
        full = follows & is_last & ~titled & (before != Role.NO_FIRST_NAME) & (roles[tokens.words[at]] == 0)
        alone = is_last & (~follows | titled) & (before != Role.ARTICLE)

        # "Yvo de Boer" is a full name, and "De Boer" is not.
        if len(particled := ((before == Role.PARTICLE) & is_last).nonzero()[0]):
            has_first_name = capitals[at[particled] - 2] & (tokens.rows[at[particled] - 2] == rows[particled])
            full[particled], alone[particled] = has_first_name, ~has_first_name

        as_person = (full & (before_name != Role.PLACING) & (before_name != Role.ARTICLE)) | (titled & is_last)
        # "in Calder", "the Senate", "MP", and first names.
        is_acronym = corpus.characters[tokens.ends[at] - 1] == Char.UPPER
        as_other = (
            (before == Role.PLACING) | ((before == Role.ARTICLE) & is_last) | is_acronym | ~(is_last | follows | titled)
        )
        capitalised = np.bincount(terms, minlength=width)
        lower = (np.bincount(tokens.terms[:end], minlength=width) - capitalised)[terms]
        votes = np.bincount(terms, as_person - 2.0 * as_other, width)[terms]
        common = (lower > 2 * capitalised[terms]) & (at != tokens.bounds[rows])

        self.casing = capitals.astype(np.int8)
        self.casing[at[common]] = Casing.COMMON_WORD
        self.casing[at[common & alone]] = Casing.STRAY
        self.casing[at[alone & (votes > 2 * lower)]] = Casing.BARE_SURNAME
        # An abbreviation that the text spells out, "Local Government Association (LGA)", is like a surname.
        starts = tokens.starts[at]
        defines = (corpus.characters[starts - 1] == Char.OPEN_BRACKET) & (corpus.characters[starts + 2] == Char.UPPER)
        if defines.any():
            defines &= (corpus.characters[tokens.ends[at]] == Char.CLOSE_BRACKET) & capitals[at - 1]
            self.casing[at[np.bincount(terms[defines], minlength=width)[terms] > 0]] = Casing.BARE_SURNAME
        self._full = at[(full & ~common & (self.casing[at] != Casing.BARE_SURNAME)) | defines]
        self.casing[self._full] = Casing.FULL_NAME

    def rows_naming(self, surname: int, before: int) -> list[int]:
        """The last few earlier rows that give a surname's full name."""
        rows = self._rows_by_surname[surname]
        end = bisect_left(rows, before)
        return rows[max(end - _INTRODUCERS, 0) : end]

    @cached_property
    def _rows_by_surname(self) -> dict[int, list[int]]:
        rows = defaultdict(list)
        for term, row in zip(
            self._tokens.terms[self._full].tolist(), self._tokens.rows[self._full].tolist(), strict=True
        ):
            rows[term].append(row)
        return rows
