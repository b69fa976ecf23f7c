"""Choosing one sentence after another, for the most uncovered weight at its rate."""

from collections.abc import Iterable, Sequence

import numpy as np

from surebrief import Corpus, Floats
from surebrief.arrays import Bools, Ints
from surebrief_plugins.brief.draft import Draft, Fit
from surebrief_plugins.brief.editing import Editor
from surebrief_plugins.brief.retelling import Retelling

_LATE_OPENER = 0.85  # for a sentence that would open the brief but does not open its article
_LAST_OPENER = 0.2  # what the last article loses against the first
_FREELY_SHARED = 0.4  # of what would make a sentence a mere retelling
_RETOLD_LEAD = 0.4  # of a lead is told, when another of its day has been chosen
_MUCH_ROOM = 0.6  # of the budget
_ORDINARY_SENTENCE = 25  # words
# These three keep the cost of a pick the same, however long the input and the brief are.
_POOL = 2_000  # sentences that compete; they are drawn anew when a tenth as many have been picked
_MOST_LOOKS = 100  # sentences read for one pick
_MOST_CHANCES = 10  # for a sentence that needs others before it


class Selection:
    def __init__(
        self,
        corpus: Corpus,
        draft: Draft,
        editor: Editor,
        weights: Floats,
        rates: Floats,
        is_lead: Bools,
        worth_adding: float,
    ) -> None:
        self._corpus, self._draft, self._weights, self._rates = corpus, draft, weights.copy(), rates
        self._is_lead, self._worth_adding, self._lengths = is_lead, worth_adding, corpus.sentences.lengths
        self._editor = editor
        # An early article's lead leaves more sentences that can follow it.
        originals = (~corpus.copies.is_copy).cumsum()
        lateness = 0 if corpus.history_size else originals / max(originals[-1], 1)
        self._as_opener = np.where(is_lead, 1, _LATE_OPENER) * (1 - _LAST_OPENER * lateness)
        self._uncovered = corpus.concepts.totals(weights)
        self._worth = rates * self._uncovered[: corpus.size]
        self._retelling = Retelling(corpus)
        self._day_has_lead = np.zeros(len(corpus.documents), bool)
        # The best that each sentence can still be, as far as it has been read.
        self._fits = draft.fits_at_a_glance()
        self._chances = np.full(corpus.size, _MOST_CHANCES)
        self._last_gain = 0.0
        self._lost_lead: int | None = None  # the best opener, if it was overtaken

    def run(self, developments: Iterable[int], latest: Sequence[int]) -> list[int]:
        """The first of the `developments` that reads well goes first; failing that, one of the `latest` goes second."""
        draft = self._draft
        self._take_first_sound(developments)
        latest = () if draft.rows else latest
        while len(pool := self._draw_pool()):
            for _ in range(_POOL // 10):
                if (row := self._next(pool)) is None:
                    return sorted(draft.rows)
                self._take(row)
                self._take_first_sound(self._other_accounts())
                if draft.rows.isdisjoint(latest):
                    self._take_first_sound(latest, Fit.LEANING)
                latest = ()
        return sorted(draft.rows)

    def _take_first_sound(self, rows: Iterable[int], tolerated: int = Fit.POOR_OPENER) -> None:
        for row in rows:
            if self._draft.open[row] and self._draft.fit(row, tolerated) <= tolerated:
                self._take(row)
                return

    def _other_accounts(self) -> list[int]:
        """A later figure takes the place of the lead that told the event, so another lead of that day must tell it."""
        lost, self._lost_lead, days = self._lost_lead, None, self._draft.days
        if lost is None or self._day_has_lead[days[lost]]:
            return []
        leads = (self._is_lead & (days == days[lost])).nonzero()[0]
        return leads[(-self._worth[leads]).argsort(kind="stable")][:_MOST_CHANCES].tolist()

    def _draw_pool(self) -> Ints:
        rows = self._draft.open.nonzero()[0]
        if len(rows) > _POOL:
            gains = self._gains(rows)
            rows = np.sort(rows[np.lexsort((-gains, self._fits[rows] > Fit.LEANING))[:_POOL]])
        return rows

    def _gains(self, rows: Ints) -> Floats:
        too_told = np.where(self._are_second_leads(rows), _RETOLD_LEAD, 1)
        untold = np.clip((1 - self._retelling.shares(rows) / too_told) / (1 - _FREELY_SHARED), 0, 1)
        opening = np.where(rows < self._draft.first, self._as_opener[rows], 1)
        return np.maximum(self._uncovered[rows], 0) * self._rates[rows] * untold * opening

    def _are_second_leads(self, rows: Ints) -> Bools:
        """Leads of one day tell one event, however they word it."""
        return self._is_lead[rows] & self._day_has_lead[self._draft.days[rows]]

    def _next(self, pool: Ints) -> int | None:
        """The best sentence without a fault. Faults are put up with, mildest first, only to fill much room."""
        draft = self._draft
        if not draft.rows:
            worst, floor = Fit.STALE, 0.0
        elif draft.budget.unit == "sentences":
            worst, floor = Fit.CORRECTED, 0.0
        elif draft.all_fits or draft.room >= max(_ORDINARY_SENTENCE, draft.budget.limit * _MUCH_ROOM):
            worst, floor = Fit.MALFORMED, 0.0
        else:
            worst, floor = Fit.GOOD, self._worth_adding * self._last_gain * (len(self._corpus.documents) > 1)
        rows = pool[draft.open[pool]]
        rows = rows[self._editor.may_keep(rows)]
        gains = self._gains(rows)
        for tolerated in range(worst + 1):
            fits = self._fits[rows]
            hopeful = (fits <= tolerated) | ((fits <= Fit.LEANING) & (self._chances[rows] > 0))
            if hopeful.any() and (row := self._best(rows[hopeful], gains[hopeful], tolerated, floor)) is not None:
                return row
        return None

    def _best(self, rows: Ints, gains: Floats, tolerated: int, floor: float) -> int | None:
        is_wanted = self._editor.wants(rows)
        for _ in range(_MOST_LOOKS):
            offered = np.where(is_wanted & (gains > 0) | (gains >= floor), gains, -1)
            at = offered.argmax()
            row, gain = rows.item(at), offered.item(at)
            if gain < 0:
                break
            if not self._is_kept(row):
                gains[at] = -1
                continue
            fit = self._draft.fit(row, tolerated)
            if fit <= tolerated:
                self._last_gain = gain
                return row
            self._fits[row], gains[at] = fit, -1
            self._chances[row] -= 1
            if fit <= Fit.LEANING:
                self._promote_introducers(row, gain, rows, gains)
            elif fit == Fit.STALE and (latest := self._draft.latest_word(row, self._worth)) is not None:
                self._fits[row], self._last_gain = Fit.CORRECTED, gain
                if self._is_lead[row] and not self._draft.rows:
                    self._lost_lead = row
                return latest
        return None

    def _is_kept(self, row: int) -> bool:
        rows = np.array([row])
        return self._editor.keeps(row, self._retelling.shares(rows).item(), self._are_second_leads(rows).item())

    def _promote_introducers(self, row: int, gain: float, rows: Ints, gains: Floats) -> None:
        """A sentence that would let a better one follow is worth the mean of the two, if both fit."""
        for earlier in self._draft.introducers(row):
            at = rows.searchsorted(earlier)
            is_worth_it = rows[at] == earlier and self._worth_adding * gain / 2 <= gains[at] < gain
            if is_worth_it and self._draft.has_room_for(row, earlier):
                own, other = self._lengths.item(row), self._lengths.item(earlier)
                gains[at] = (gain * own + gains.item(at) * other) / (own + other)

    def _take(self, row: int) -> None:
        self._draft.add(row)
        self._day_has_lead[self._draft.days[row]] |= self._is_lead[row]
        self._cover(row)
        if (other := self._draft.add_other_side(row, self._worth)) is not None:
            self._cover(other)

    def _cover(self, row: int) -> None:
        if len(self._corpus.documents) > 1:
            self._retelling.tell(row)
        covered = self._corpus.concepts.of_row(row)
        covered = covered[self._weights[covered] > 0]
        holders, counts = self._corpus.concepts.holders(covered)
        np.subtract.at(self._uncovered, holders, self._weights[covered].repeat(counts))
        self._weights[covered] = 0
