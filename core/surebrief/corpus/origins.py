"""Where and when each sentence comes from: its outlet, its story and its place in time."""

from functools import cached_property
from urllib.parse import urlsplit

import numpy as np

from surebrief.arrays import Bools, Floats, Ints, run_starts
from surebrief.corpus.analysis import Analysis
from surebrief.corpus.copies import Copies
from surebrief.corpus.readings import Readings
from surebrief.dates import timestamp

_DAY_LENGTH = len("2025-03-10")
_NEWS_CYCLE = 36 * 3600  # seconds
_LAST_HOURS = 6 * 3600
_OPENING = 2  # sentences, which name what an article is about


class Origins:
    """A document's index counts the documents first, then the history."""

    def __init__(self, corpus: Analysis, readings: Readings, copies: Copies) -> None:
        self._corpus, self._readings, self._copies = corpus, readings, copies
        self._documents, self._owners = (*corpus.documents, *corpus.history), corpus.sentences.documents
        self._vocabularies: dict[int, tuple[set[int], set[int]]] = {}

    @cached_property
    def outlets(self) -> list[int]:
        """By document, a number that it shares with its reprints and with the other articles of its outlet."""
        documents = self._corpus.documents
        parents = list(range(len(documents)))

        def root(index: int) -> int:
            while parents[index] != index:
                parents[index] = parents[parents[index]]
                index = parents[index]
            return index

        # Two texts of one sentence each share most words whenever they agree, so only equal ones are reprints.
        is_long = (np.bincount(self._owners, minlength=len(documents)) > 1).tolist()
        firsts: dict[tuple[str, object], int] = {}
        for index, (document, source) in enumerate(zip(documents, self._copies.sources.tolist(), strict=True)):
            family = source if is_long[index] else " ".join(document.text.split())
            publisher = " ".join((document.publisher or "").casefold().split())
            # An aggregator's links share one site, whoever wrote the articles.
            for tie in (("family", family), ("outlet", publisher or _site(document.url) or index)):
                parents[root(index)] = root(firsts.setdefault(tie, index))
        return [root(index) for index in range(len(parents))]

    @cached_property
    def moments(self) -> Floats:
        """By document; the undated come last."""
        return np.array([timestamp(each.date) if each.date else np.inf for each in self._documents] + [np.inf])

    @cached_property
    def is_late(self) -> Bools:
        """By document: the history has a later article."""
        return self.moments <= _last(self.moments[len(self._corpus.documents) :])

    @cached_property
    def is_long_past(self) -> Bools:
        """By document: the history has moved on from it by more than a day."""
        return self.moments + _NEWS_CYCLE < _last(self.moments[len(self._corpus.documents) :])

    @cached_property
    def is_old(self) -> Bools:
        """By document: some other one is more than a day later."""
        return self.moments + _NEWS_CYCLE < _last(self.moments)

    @cached_property
    def is_latest(self) -> Bools:
        """By document: it is from the last hours that any is from, and some other is older."""
        is_recent = (self.moments < np.inf) & (self.moments + _LAST_HOURS > _last(self.moments))
        return is_recent & (self.moments[~is_recent] < np.inf).any()

    @cached_property
    def has_later(self) -> Bools:
        """By document: some other one is dated later."""
        return self.moments < _last(self.moments)

    @cached_property
    def _first_tellings(self) -> Ints:
        """By row, the earliest row with the same words."""
        fingerprints = self._corpus.fingerprints
        order = np.lexsort((self.moments[self._owners[:-1]], fingerprints))
        is_first = run_starts(fingerprints[order])
        firsts = np.empty(len(order), np.intp)
        firsts[order] = order[is_first][is_first.cumsum() - 1]
        return firsts

    @cached_property
    def is_first_telling(self) -> Bools:
        """By row. A reprint is no later word, nor another voice."""
        is_first = self._first_tellings == np.arange(len(self._first_tellings))
        is_first[: self._corpus.size] &= ~self._is_reprinted
        return is_first

    @cached_property
    def _is_reprinted(self) -> Bools:
        """By sentence: an earlier version of its article has it too."""
        owners = self._owners[: self._corpus.size]
        return self._copies.is_copy & (self._copies.sources[owners] != owners)

    def are_contemporary(self, document: int, others: Ints) -> Bools:
        """Published within about a day of each other, or not both dated."""
        own, theirs = self.moments[document], self.moments[others]
        return np.ones(len(others), bool) if own == np.inf else (theirs == np.inf) | (abs(theirs - own) <= _NEWS_CYCLE)

    def order(self, row: int, other: int) -> int | None:
        """1 if `other` was first published later than `row`, -1 if earlier, 0 if dates cannot tell them apart."""
        owners = [self._first_owner(each) for each in (row, other)]
        first, second = (self._documents[owner].date for owner in owners)
        if not (first and second):
            return None
        if min(len(first), len(second)) == _DAY_LENGTH:
            first, second = first[:_DAY_LENGTH], second[:_DAY_LENGTH]
            return (second > first) - (second < first)
        return int(np.sign(self.moments[owners[1]] - self.moments[owners[0]]))

    def _first_owner(self, row: int) -> int:
        first = self._first_tellings.item(row)
        owner = self._owners.item(first)
        return self._copies.sources.item(owner) if first < self._corpus.size and self._is_reprinted[first] else owner

    def tell_one_story(self, row: int, other: int) -> bool:
        """Not if each article opens with names, and the other article has none of them."""
        claims = self._readings.claim(row), self._readings.claim(other)
        if not claims[0].names.isdisjoint(claims[1].names):
            return True
        (names, senses), (other_names, other_senses) = map(self._vocabulary, self._owners[[row, other]].tolist())
        return not (names and other_names and names.isdisjoint(other_senses) and other_names.isdisjoint(senses))

    def _vocabulary(self, owner: int) -> tuple[set[int], set[int]]:
        if owner not in self._vocabularies:
            first, end = self._owners.searchsorted([owner, owner + 1]).tolist()
            opening = map(self._readings.claim, range(first, min(first + _OPENING, end)))
            senses = self._readings.senses[slice(*self._corpus.tokens.bounds[[first, end]])]
            self._vocabularies[owner] = set().union(*(each.names for each in opening)), set(senses.tolist())
        return self._vocabularies[owner]


def _last(moments: Floats) -> float:
    return moments[moments < np.inf].max(initial=-np.inf)


def _site(url: str | None) -> str | None:
    try:
        host = urlsplit(url or "").hostname
    except ValueError:
        return None
    return host and host.removeprefix("www.")
