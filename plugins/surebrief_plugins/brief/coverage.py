"""The composer of `brief`: greedy weighted coverage of concepts, among the sentences that read well.

Each step takes the sentence that maximises

    (weight of its uncovered concepts) x salience^0.4 x certainty^(0.3 lambda) x (1 + 8 query share) / (words + 3).
"""

import numpy as np

from surebrief import Budget, Component, Corpus, Evidence, Floats
from surebrief_plugins.brief.draft import Draft, Fit
from surebrief_plugins.brief.salience import concept_weights, find_leads, find_openers, query_shares, sentence_salience

_SALIENCE_POWER = 0.4
_CERTAINTY_POWER = 0.3
_ON_QUERY = 8
_ANSWERS = 0.4  # of the query, in one sentence
_LENGTH_OFFSET = 3
_LATE_OPENER = 0.85  # for a sentence that would open the brief but does not open its article
_ORDINARY_SENTENCE = 25  # words
_WORTH_ADDING = 0.2  # of the last pick's gain: less is only filler
_MOST_SUCCESSORS = 6
_MOST_LOOKS = 100  # sentences read for one pick, which bounds the work on text where none reads well


class Coverage(Component, frozen=True):
    """Covers what matters most in the fewest words, with sentences that stand on their own."""

    name = "coverage"

    def compose(self, corpus: Corpus, evidence: Evidence, budget: Budget) -> list[int]:
        return _Selection(corpus, evidence, budget).run()


class _Selection:
    def __init__(self, corpus: Corpus, evidence: Evidence, budget: Budget) -> None:
        self.corpus, self.budget = corpus, budget
        self.costs, self.room = budget.costs(corpus), budget.limit
        self.lengths = corpus.sentences.lengths[: corpus.size]
        self.open = evidence.eligible.copy()
        self.all_fits = self.costs @ self.open <= budget.limit
        is_lead = find_leads(corpus)
        self.as_opener = np.where(is_lead, 1, _LATE_OPENER)
        salience = sentence_salience(corpus, evidence, is_lead)
        asked = query_shares(corpus)
        self.weights = concept_weights(corpus, evidence, salience, asked)
        answers = (asked > _ANSWERS) | corpus.overlap.revises
        can_open = answers | find_openers(corpus, is_lead, self.weights)
        self.draft = Draft(corpus, is_lead, can_open, may_be_terse=answers)
        self.uncovered = corpus.concepts.totals(self.weights)
        wanted = evidence.certainty ** (_CERTAINTY_POWER * evidence.certainty_weight) * (1 + _ON_QUERY * asked)
        self.rates = salience**_SALIENCE_POWER * wanted / (self.lengths + _LENGTH_OFFSET)
        # The best that each sentence can still be, as far as it has been read.
        self.fits = self.draft.fits_at_a_glance()
        self.last_gain = 0.0

    def run(self) -> list[int]:
        while self.open.any() and (row := self._next()) is not None:
            self._take(row)
            if (other := self._other_side(row)) is not None:
                self._take(other)
        return sorted(self.draft.rows)

    def _next(self) -> int | None:
        """The best sentence without a fault. Faults are put up with, mildest first, only to fill much room."""
        gains = np.maximum(self.uncovered[: self.corpus.size], 0) * self.rates
        gains[: self.draft.first] *= self.as_opener[: self.draft.first]
        self._gains = gains
        if not self.draft.rows:
            worst, floor = Fit.STALE, 0.0
        elif self.budget.unit == "sentences":
            worst, floor = Fit.CORRECTED, 0.0
        elif self.all_fits or self.room >= max(_ORDINARY_SENTENCE, self.budget.limit / 2):
            worst, floor = Fit.MALFORMED, 0.0
        else:
            worst, floor = Fit.GOOD, _WORTH_ADDING * self.last_gain * (len(self.corpus.documents) > 1)
        for tolerated in range(worst + 1):
            hopeful = self.open & (self.fits <= max(tolerated, Fit.LEANING))
            if (row := self._best(np.where(hopeful, gains, -1), tolerated, floor)) is not None:
                return row
        return None

    def _best(self, gains: Floats, tolerated: int, floor: float) -> int | None:
        for _ in range(_MOST_LOOKS):
            row = int(gains.argmax())
            gain = gains.item(row)
            if gain < floor:
                break
            fit = self.draft.fit(row, tolerated)
            if fit <= tolerated:
                self.last_gain = gain
                return row
            self.fits[row], gains[row] = fit, -1
            if fit <= Fit.LEANING:
                self._promote_introducers(row, gain, gains)
            elif fit == Fit.STALE and (latest := self._latest_word(row)) is not None:
                self.fits[row], self.last_gain = Fit.CORRECTED, gain
                return latest
        return None

    def _promote_introducers(self, row: int, gain: float, gains: Floats) -> None:
        """A sentence that would let a better one follow is worth the mean of the two, if both fit."""
        for earlier in self.draft.introducers(row):
            if _WORTH_ADDING * gain / 2 <= gains[earlier] < gain and self.costs[row] + self.costs[earlier] <= self.room:
                own, other = self.lengths.item(row), self.lengths.item(earlier)
                gains[earlier] = (gain * own + gains.item(earlier) * other) / (own + other)

    def _latest_word(self, row: int, passed: frozenset[int] = frozenset()) -> int | None:
        """The sentence that takes a stale one's place: of those that nothing overtakes, the one that reads best."""
        later = [each for each in reversed(self.draft.overtaking(row)) if each not in passed][:_MOST_SUCCESSORS]
        current = [each for each in later if self.open[each] and not self.draft.overtaking(each)]
        if not current:
            is_chain = later and len(passed) < _MOST_SUCCESSORS
            return self._latest_word(later[0], passed | {row}) if is_chain else None
        fit, _, best = min((self.draft.fit(each, Fit.TOLD), -self._gains[each], each) for each in current)
        return best if fit <= Fit.MALFORMED else None

    def _other_side(self, row: int) -> int | None:
        """A sentence that contests this one, unless the draft has one."""
        others = [each.row for each in self.corpus.relations.rivals(row) if each.only_differs]
        if self.draft.rows.isdisjoint(others):
            for other in sorted(
                (each for each in others if each < self.corpus.size), key=lambda each: -self._gains[each]
            ):
                if self.open[other] and self.draft.fit(other, Fit.POOR_OPENER) <= Fit.POOR_OPENER:
                    return other
        return None

    def _take(self, row: int) -> None:
        self.draft.add(row)
        self.room -= self.costs.item(row)
        self.open[row] = False
        self.open &= self.costs <= self.room
        covered = self.corpus.concepts.of_row(row)
        holders, counts = self.corpus.concepts.holders(covered)
        np.subtract.at(self.uncovered, holders, self.weights[covered].repeat(counts))
        self.weights[covered] = 0
