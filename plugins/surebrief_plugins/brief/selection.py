"""Choosing one sentence after another, for the most uncovered weight at its rate."""

from collections.abc import Iterable

import numpy as np

from surebrief import Corpus, Floats
from surebrief.arrays import Bools
from surebrief_plugins.brief.draft import Draft, Fit
from surebrief_plugins.brief.retelling import Retelling

_LATE_OPENER = 0.85  # for a sentence that would open the brief but does not open its article
_LAST_OPENER = 0.2  # what the last article loses against the first
_FREELY_SHARED = 0.4  # of what would make a sentence a mere retelling
_RETOLD_LEAD = 0.4  # of a lead is told, when another of its day has been chosen
_MUCH_ROOM = 0.6  # of the budget
_ORDINARY_SENTENCE = 25  # words
_MOST_LOOKS = 100  # sentences read for one pick, which bounds the work on text where none reads well


class Selection:
    def __init__(
        self, corpus: Corpus, draft: Draft, weights: Floats, rates: Floats, is_lead: Bools, worth_adding: float
    ) -> None:
        self._corpus, self._draft, self._weights, self._rates = corpus, draft, weights.copy(), rates
        self._worth_adding, self._lengths = worth_adding, corpus.sentences.lengths
        self._all_fits = draft.costs @ draft.open <= draft.budget.limit
        # An early article's lead leaves more sentences that can follow it.
        originals = (~corpus.copies.is_copy).cumsum()
        lateness = 0 if corpus.history_size else originals / max(originals[-1], 1)
        self._as_opener = np.where(is_lead, 1, _LATE_OPENER) * (1 - _LAST_OPENER * lateness)
        self._too_told = np.ones(corpus.size)
        self._uncovered = corpus.concepts.totals(weights)
        # The best that each sentence can still be, as far as it has been read.
        self._fits = draft.fits_at_a_glance()
        self._last_gain = 0.0
        self._retelling = Retelling(corpus)
        self._is_lead = is_lead

    def run(self, developments: Iterable[int]) -> list[int]:
        """The first of the `developments` that reads well has a place before all else."""
        draft = self._draft
        sound = (row for row in developments if draft.open[row] and draft.fit(row, Fit.POOR_OPENER) <= Fit.POOR_OPENER)
        if (row := next(sound, None)) is not None:
            self._take(row)
        while draft.open.any() and (row := self._next()) is not None:
            self._take(row)
        return sorted(draft.rows)

    def _gains(self) -> Floats:
        untold = np.clip((1 - self._retelling.shares / self._too_told) / (1 - _FREELY_SHARED), 0, 1)
        gains = np.maximum(self._uncovered[: self._corpus.size], 0) * self._rates * untold
        gains[: self._draft.first] *= self._as_opener[: self._draft.first]
        return gains

    def _next(self) -> int | None:
        """The best sentence without a fault. Faults are put up with, mildest first, only to fill much room."""
        draft, gains = self._draft, self._gains()
        if not draft.rows:
            worst, floor = Fit.STALE, 0.0
        elif draft.budget.unit == "sentences":
            worst, floor = Fit.CORRECTED, 0.0
        elif self._all_fits or draft.room >= max(_ORDINARY_SENTENCE, draft.budget.limit * _MUCH_ROOM):
            worst, floor = Fit.MALFORMED, 0.0
        else:
            worst, floor = Fit.GOOD, self._worth_adding * self._last_gain * (len(self._corpus.documents) > 1)
        for tolerated in range(worst + 1):
            hopeful = draft.open & (self._fits <= max(tolerated, Fit.LEANING))
            if (row := self._best(np.where(hopeful, gains, -1), tolerated, floor)) is not None:
                return row
        return None

    def _best(self, gains: Floats, tolerated: int, floor: float) -> int | None:
        for _ in range(_MOST_LOOKS):
            row = int(gains.argmax())
            gain = gains.item(row)
            if gain < floor:
                break
            fit = self._draft.fit(row, tolerated)
            if fit <= tolerated:
                self._last_gain = gain
                return row
            self._fits[row], gains[row] = fit, -1
            if fit <= Fit.LEANING:
                self._promote_introducers(row, gain, gains)
            elif fit == Fit.STALE and (latest := self._draft.latest_word(row, gains)) is not None:
                self._fits[row], self._last_gain = Fit.CORRECTED, gain
                return latest
        return None

    def _promote_introducers(self, row: int, gain: float, gains: Floats) -> None:
        """A sentence that would let a better one follow is worth the mean of the two, if both fit."""
        costs = self._draft.costs
        for earlier in self._draft.introducers(row):
            if (
                self._worth_adding * gain / 2 <= gains[earlier] < gain
                and costs[row] + costs[earlier] <= self._draft.room
            ):
                own, other = self._lengths.item(row), self._lengths.item(earlier)
                gains[earlier] = (gain * own + gains.item(earlier) * other) / (own + other)

    def _take(self, row: int) -> None:
        self._draft.add(row)
        if self._is_lead[row]:
            # Leads of one day tell one event, however they word it.
            self._too_told[self._is_lead & (self._draft.days == self._draft.days[row])] = _RETOLD_LEAD
        self._cover(row)
        if (other := self._draft.add_other_side(row, self._rates * self._uncovered[: self._corpus.size])) is not None:
            self._cover(other)

    def _cover(self, row: int) -> None:
        if len(self._corpus.documents) > 1:
            self._retelling.tell(row)
        covered = self._corpus.concepts.of_row(row)
        holders, counts = self._corpus.concepts.holders(covered)
        np.subtract.at(self._uncovered, holders, self._weights[covered].repeat(counts))
        self._weights[covered] = 0
