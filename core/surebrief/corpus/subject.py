"""What a story is about: the senses that many of its articles open with."""

from dataclasses import dataclass

import numpy as np

from surebrief.arrays import Bools, ranges, run_starts
from surebrief.corpus.analysis import Analysis
from surebrief.corpus.readings import Readings
from surebrief.english.senses import LIGHT

_OPENING = 3  # sentences
_MANY = 0.4  # of the articles, those of the history included
_FEWEST_ARTICLES, _FEWEST_SENSES, _MOST_SENSES = 5, 2, 20
_MOST_TOKENS = 150


@dataclass(frozen=True, slots=True, eq=False)
class Subject:
    senses: frozenset[int]  # none if the articles are few, or have little in common
    is_beside: Bools  # by document: it opens with none of them


def find_subject(corpus: Analysis, readings: Readings) -> Subject:
    count, leads = len(corpus.documents), readings.is_lead.nonzero()[0]
    nothing = Subject(frozenset(), np.zeros(count, bool))
    if len(leads) < _FEWEST_ARTICLES:
        return nothing
    bounds, owners = corpus.tokens.bounds, corpus.sentences.documents
    ends = np.minimum(leads + _OPENING, owners.searchsorted(owners[leads], "right"))
    lengths = np.minimum(bounds[ends] - bounds[leads], _MOST_TOKENS)
    keys = owners[leads].repeat(lengths) * readings.width + readings.senses[ranges(bounds[leads], lengths)]
    keys.sort()
    articles, senses = np.divmod(keys[run_starts(keys)], readings.width)
    holders = np.bincount(senses, minlength=readings.width)
    holders[[0, *LIGHT]] = 0
    common = (holders >= _MANY * len(leads)).nonzero()[0]
    common = common[(-holders[common]).argsort(kind="stable")][:_MOST_SENSES]
    if len(common) < _FEWEST_SENSES:
        return nothing
    is_beside = np.zeros(owners[-1], bool)
    is_beside[owners[leads]] = True
    is_beside[articles[np.isin(senses, common)]] = False
    return Subject(frozenset(common.tolist()), is_beside[:count])
