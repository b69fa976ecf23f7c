"""A brief in the making, and how well another sentence would read in it."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass

import numpy as np

from surebrief import Budget, Corpus, Floats, WordTable
from surebrief.arrays import Bools, Ints
from surebrief.claims import have_a_figure_in_common
from surebrief.corpus import has_headline
from surebrief.english import NARRATING, Casing, Needs, Passage, is_statement, needs_of
from surebrief.text import Char
from surebrief_plugins.brief.form import is_inside_quotation, is_well_formed

_SHORTEST, _LONGEST = 8, 70  # words
_SHORTEST_ANSWER = 5  # for a sentence that answers the query or revises a figure
_MOST_SUCCESSORS = 6
_SAME_MATTER = 0.08  # cosine
_ANYTHING = -1  # a term that every sentence has
_NARRATING = WordTable(dict.fromkeys(NARRATING, 1))
_NARRATING_IN_NEWS = 0.008  # of all tokens


class Fit:
    """From best to worst."""

    GOOD = 0
    POOR_OPENER = 1
    LEANING = 2  # on something that the draft has not introduced yet
    DATED = 3  # it tells how things stood days ago
    MALFORMED = 4
    REDUNDANT = 5  # it reports a fact of the draft again, if with more besides
    CORRECTED = 6  # overtaken by a sentence of the draft, or likely out of date
    STALE = 7  # overtaken by one that the draft lacks
    TOLD = 8  # it adds nothing


@dataclass(slots=True)
class _Reading:
    content: frozenset[int]
    passage: Passage | None = None
    needs: Needs | None = None  # None if it is malformed


class Draft:
    """The chosen rows. A brief is read in row order, so only a lower row can introduce something."""

    def __init__(
        self, corpus: Corpus, eligible: Bools, budget: Budget, is_lead: Bools, can_open: Bools, may_be_terse: Bools
    ) -> None:
        self.budget, self.costs, self.room = budget, budget.costs(corpus), budget.limit
        self.open = eligible.copy()  # not yet chosen, and short enough for the room left
        dates = [(document.date or "")[:10] for document in corpus.documents]
        self.days = np.unique(dates, return_inverse=True)[1][corpus.sentences.documents[: corpus.size]]  # by sentence
        self._highest_cost = self.costs.max()
        self.all_fits = self.costs @ self.open <= budget.limit
        self.rows: set[int] = set()
        self.first = corpus.size
        self._corpus, self._is_lead, self._owners = corpus, is_lead, corpus.sentences.documents
        self._names, self._relations = corpus.names, corpus.relations
        self._shortest = np.where(may_be_terse, _SHORTEST_ANSWER, _SHORTEST)
        self._can_open, self._leads = can_open, is_lead.nonzero()[0].tolist()
        self.in_news = _is_news(corpus)
        self._readings: dict[int, _Reading] = {}
        self._asked = frozenset(corpus.query_vector.nonzero()[0].tolist())
        # The lowest chosen row that has each term, by article; and each full name.
        self._term_rows: dict[int, dict[int, int]] = {}
        self._name_rows: dict[int, int] = {}

    def add(self, row: int) -> None:
        self.rows.add(row)
        self.room -= self.costs.item(row)
        self.open[row] = False
        if self.room < self._highest_cost:
            self.open &= self.costs <= self.room
        self.first = min(self.first, row)
        reading = self._read(row)
        names = reading.passage.terms_cased(Casing.FULL_NAME) if reading.passage else ()
        term_rows = self._term_rows.setdefault(self._owners.item(row), {})
        for lowest, keys in ((term_rows, {_ANYTHING, *reading.content}), (self._name_rows, names)):
            lowest.update({key: row for key in keys if lowest.get(key, row) >= row})

    def add_other_side(self, row: int, worth: Floats) -> int | None:
        """Add the worthiest sentence that contests a chosen one, if one fits, reads well and is still lacking."""
        others = [each.row for each in self._relations.rivals(row) if each.only_differs and each.row < len(worth)]
        if self.rows.isdisjoint(others):
            for other in sorted(others, key=lambda each: -worth[each]):
                if self.open[other] and self.fit(other, Fit.POOR_OPENER) <= Fit.POOR_OPENER:
                    self.add(other)
                    return other
        return None

    def add_possible_update(self, row: int, wanted: Bools) -> None:
        """Where the judge cannot be sure that a later figure replaces a chosen one, the reader gets both."""
        for other in self._relations.possible_updates(row):
            if other in self.rows:
                return
            if wanted[other] and self.open[other] and self.fit(other, Fit.DATED) <= Fit.DATED:
                self.add(other)
                return

    def latest_word(self, row: int, worth: Floats, passed: frozenset[int] = frozenset()) -> int | None:
        """The sentence that takes a stale one's place: of those that nothing overtakes, the one that reads best."""
        later = [each for each in reversed(self.overtaking(row)) if each not in passed][:_MOST_SUCCESSORS]
        current = [each for each in later if not self.overtaking(each)]
        if not current:
            is_chain = later and len(passed) < _MOST_SUCCESSORS
            return self.latest_word(later[0], worth, passed | {row}) if is_chain else None
        fits = [(self.fit(each, Fit.TOLD), -worth[each], each) for each in current if self.open[each]]
        return min(fits)[2] if fits and min(fits)[0] <= Fit.MALFORMED else None

    def is_contradicted(self, row: int) -> bool:
        """A later sentence takes back what it says, and not merely a figure in it."""
        return any(rival.is_later and not rival.clash.figures for rival in self._relations.rivals(row))

    def tells_all_of(self, row: int, other: int) -> bool:
        return self._relations.is_covered(other, {row}) and not self._relations.is_covered(row, {other})

    def repeats_a_figure(self, row: int) -> bool:
        claim = self._corpus.readings.claim
        return any(have_a_figure_in_common(claim(row), claim(each)) for each in self.rows)

    def has_an_update_of(self, row: int) -> bool:
        return not self.rows.isdisjoint(self._relations.possible_updates(row))

    def has_room_for(self, *rows: int) -> bool:
        return sum(map(self.costs.item, rows)) <= self.room

    def leans_on_previous(self, row: int) -> bool:
        needs = self._read(row).needs
        return self._follows_in_document(row) and row - 1 not in self.rows and bool(needs and needs.previous)

    def fits_at_a_glance(self) -> Ints:
        """The best that each sentence can be, judged for all at once, which spares reading the hopeless."""
        table, size = self._corpus.sentences, self._corpus.size
        first, lengths = self._corpus.characters[table.starts[:size]], table.lengths[:size]
        return ((first == Char.QUOTE) | (lengths < _SHORTEST_ANSWER) | (lengths > _LONGEST)) * Fit.MALFORMED

    def fit(self, row: int, tolerated: int) -> int:
        """The worst that is wrong with adding `row`; the search stops at the first fault beyond `tolerated`."""
        fit = Fit.POOR_OPENER if row < self.first and not self._may_open(row) else Fit.GOOD
        if fit > tolerated:
            return fit
        reading = self._read(row)
        if reading.needs is None:
            fit = Fit.MALFORMED
        elif not self._meets(row, reading.needs):
            fit = Fit.LEANING
        elif reading.passage and self._is_aside(row):  # Asked last, since it takes a reading of the claim.
            reading.needs.previous = True
            fit = fit if self._meets(row, reading.needs) else Fit.LEANING
        return fit if fit > tolerated else max(fit, self._fit_of_claim(row))

    def _may_open(self, row: int) -> bool:
        """Only earlier news may go before a lead: a detail would stand before the event that it belongs to."""
        if not (self.rows and self._is_lead[self.first]):
            return bool(self._can_open[row])
        is_other_news = self._corpus.history_size or self.days[row] != self.days[self.first]
        return bool(self._can_open[row] and self._is_lead[row] and is_other_news)

    def _fit_of_claim(self, row: int) -> int:
        if self.rows and self._relations.is_covered(row, self.rows):
            return Fit.TOLD
        if later := self.overtaking(row):
            return Fit.STALE if self.rows.isdisjoint(later) else Fit.CORRECTED
        if self._relations.may_be_outdated(row):
            return Fit.CORRECTED
        if self.rows and self._relations.echoes(row, self.rows):
            return Fit.REDUNDANT
        return Fit.DATED if self._relations.expiry.is_dated(row) else Fit.GOOD

    def introducers(self, row: int) -> list[int]:
        """Earlier rows that would supply what a leaning one needs."""
        needs = (row in self._readings and self._readings[row].needs) or Needs()
        if unknown := self._unknown_names(row, needs):
            return self._names.rows_naming(min(unknown), row)
        lead = bisect_left(self._leads, row)
        before = [row - 1] if self._follows_in_document(row) else []
        return before if needs.previous else [*before, *self._leads[max(lead - 1, 0) : lead]]

    def overtaking(self, row: int) -> list[int]:
        """The rows with a later word on what this one says."""
        later = [rival.row for rival in self._relations.rivals(row) if rival.is_later and rival.row < self._corpus.size]
        self._shortest[later] = _SHORTEST_ANSWER
        return later

    def _unknown_names(self, row: int, needs: Needs) -> list[int]:
        return [name for name in needs.names if self._name_rows.get(name, row) >= row]

    def _follows_in_document(self, row: int) -> bool:
        return row > 0 and bool(self._owners[row - 1] == self._owners[row])

    def _meets(self, row: int, needs: Needs) -> bool:
        if self._unknown_names(row, needs):
            return False
        if row - 1 in self.rows and self._follows_in_document(row):
            return True
        if needs.previous or not (needs.context or needs.things):
            return not needs.previous
        told = [self._term_rows[owner] for owner in self._articles_on_its_matter(row)]

        def is_told(term: int) -> bool:
            return term in self._asked or any(each.get(term, row) < row for each in told)

        return (is_told(_ANYTHING) or not needs.context) and all(any(map(is_told, thing)) for thing in needs.things)

    def _articles_on_its_matter(self, row: int) -> set[int]:
        """Of those quoted: its own, and any with a chosen sentence like its lead. Elsewhere "the plan" is another."""
        leads_before = bisect_right(self._leads, row)
        rows, cosines = self._relations.near(self._leads[leads_before - 1] if leads_before else row)
        alike = self.rows.intersection(rows[cosines >= _SAME_MATTER].tolist())
        return {self._owners.item(each) for each in (row, *alike)} & self._term_rows.keys()

    def _is_aside(self, row: int) -> bool:
        """Among reports of events, a mere remark makes sense only after the sentence that it comments on."""
        is_one_of_many = len(self._corpus.documents) > 1 and self._shortest[row] == _SHORTEST
        return bool(self.in_news and is_one_of_many) and self._corpus.readings.claim(row).is_remark

    def _read(self, row: int) -> _Reading:
        if row in self._readings:
            return self._readings[row]
        corpus, matrix = self._corpus, self._corpus.matrix
        reading = self._readings[row] = _Reading(
            frozenset(matrix.terms[slice(*matrix.bounds[row : row + 2].tolist())].tolist())
        )
        owner = self._owners.item(row)
        if has_headline(corpus.documents[owner]) and (self._is_lead[row] or self._is_lead[row - 1]):
            # A headline has no full stop, and its teaser leans on it.
            reading.needs = Needs(previous=not self._is_lead[row])
        elif (
            self._shortest[row] <= corpus.sentences.lengths[row] <= _LONGEST
            and not is_inside_quotation(corpus, row)
            and is_well_formed(corpus.sentence_text(row))
        ):
            if not corpus.has_grammar(row):
                reading.needs = Needs()
            else:
                reading.passage = corpus.passage(row, bool(self._is_lead[row]))
                if is_statement(reading.passage, self.in_news):
                    reading.needs = needs_of(reading.passage)
        return reading


def _is_news(corpus: Corpus) -> bool:
    """Whether the text tells of past events, as opposed to a manual or an encyclopedia."""
    narrating = (corpus.vocabulary.lookup(_NARRATING) > 0).take(corpus.tokens.words)
    return bool(np.count_nonzero(narrating) > _NARRATING_IN_NEWS * len(narrating))
