"""Finding the few sentences worth comparing with one, and asking `claims` how they relate."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from surebrief.arrays import Bools, Floats, Ints
from surebrief.claims import Clash, agree, covers, echo, find_clash, may_update, pass_on
from surebrief.claims.senses import optional_senses
from surebrief.claims.signals import Signals
from surebrief.corpus.analysis import Analysis
from surebrief.corpus.copies import Copies
from surebrief.corpus.expiry import Expiry
from surebrief.corpus.matrix import TermMatrix
from surebrief.corpus.nearest import nearest_rows
from surebrief.corpus.origins import Origins
from surebrief.corpus.readings import Readings
from surebrief.corpus.subject import Subject, find_subject
from surebrief.english.senses import LIGHT
from surebrief.text import Char

_ROWS_PER_SENSE = 400  # bounds the search for one sentence, however large the job
_MAY_AGREE = 0.2  # cosine
_MOST_SUPPORTERS = 30  # sentences read, for one
_PATIENCE = 3  # sentences read in vain; each supporter found, and being a lead, buys more
_MAY_RETELL = 0.08
_LONGEST = 400  # tokens
_MOST_TWINS = 2
_MOST_RIVALS = 6  # of the most alike, and as many of the latest


@dataclass(frozen=True, slots=True)
class Rival:
    """A row of another article, or of the history, that clashes with the one asked about."""

    row: int
    clash: Clash

    @property
    def is_later(self) -> bool:
        return self.clash.order > 0

    @property
    def only_differs(self) -> bool:
        return not self.clash.order


class Relations:
    """Every answer is worked out when it is first asked for, so only the pairs that touch a finalist are judged."""

    def __init__(self, corpus: Analysis, readings: Readings, copies: Copies) -> None:
        self.readings, self.origins = readings, Origins(corpus, readings, copies)
        self._corpus, self._copies, self._owners = corpus, copies, corpus.sentences.documents
        self._neighbours: dict[int, tuple[Ints, Floats]] = {}
        self._rivals: dict[int, list[Rival]] = {}

    def support(self, row: int) -> list[int]:
        """Rows that report the same fact: the closest one from each source that is independent of this row's."""
        if len(self._corpus.documents) == 1:
            return []
        outlets, claim = self.origins.outlets, self.readings.claim
        rows, cosines = self.near(row)
        near = rows[(cosines >= _MAY_AGREE) & (rows < self._corpus.size)]
        clashing = {rival.row for rival in self.rivals(row)}
        heard, judged = {outlets[self._owners[row]]}, 0
        found: list[int] = []
        patience = _PATIENCE * (1 + 2 * self.readings.is_lead.item(row))
        for other, owner in zip(near.tolist(), self._owners[near].tolist(), strict=True):
            if judged == min(patience + 2 * len(found), _MOST_SUPPORTERS):
                break
            if outlets[owner] in heard or other in clashing:
                continue
            judged += 1
            if agree(claim(row), claim(other)) and self.origins.tell_one_story(row, other):
                heard.add(outlets[owner])
                found.append(other)
        return sorted(found)

    def rivals(self, row: int) -> list[Rival]:
        """The rows that clash with this one, oldest first."""
        if row not in self._rivals:
            found = {rival.row: rival for rival in self._inherited_rivals(row)}
            found |= {
                other: Rival(other, clash) for other in self._likely_rivals(row) if (clash := self.clash(row, other))
            }
            moments = self.origins.moments
            self._rivals[row] = [
                found[other] for other in sorted(found, key=lambda each: (moments[self._owners[each]], each))
            ]
        return self._rivals[row]

    def _inherited_rivals(self, row: int) -> Iterator[Rival]:
        """A lead that overtakes an earlier one also overtakes that one's echoes, in whatever words they put it."""
        claim = self.readings.claim
        for twin, later, clash in self._overtaken_twins(row):
            if own := pass_on(clash, claim(twin), claim(later), claim(row)):
                yield Rival(later, own)

    def _overtaken_twins(self, row: int) -> Iterator[tuple[int, int, Clash]]:
        """For a lead: a like lead, one later than both, and how that overtakes it."""
        is_lead, moments = self.readings.is_lead, self.origins.moments
        if not (is_lead[row] and self.origins.has_later[self._owners[row]]):
            return
        rows, cosines = self.near(row)
        leads, twins = rows[is_lead[rows]], rows[is_lead[rows] & (cosines >= _MAY_RETELL)][:_MOST_TWINS]
        for later in leads[moments[self._owners[leads]] > moments[self._owners[row]]][:_MOST_TWINS].tolist():
            if self.origins.order(row, later) != 1:
                continue
            for twin in twins[self._signals.may_clash(later, twins, np.ones(len(twins))) & (twins != later)].tolist():
                if (clash := self.clash(twin, later)) and clash.order > 0:
                    yield twin, later, clash

    def may_be_outdated(self, row: int) -> bool:
        """No clash is sure, but it dates from before a turn of events, or is old news that came late."""
        if self.expiry.is_over(row):
            return True
        if not self.readings.is_lead[row]:
            return self._may_be_retracted(row)
        claim, owner = self.readings.claim, self._owners[row]
        if self.origins.is_long_past[owner] and (claim(row).is_standing or claim(row).figures):
            return True
        return any(
            not clash.figures
            and self.origins.are_contemporary(owner, self._owners[[twin]])[0]
            and not echo(claim(row), claim(later))
            for twin, later, clash in self._overtaken_twins(row)
        )

    def possible_updates(self, row: int) -> list[int]:
        """Later sentences that may have a newer value of this one's figure, the latest first."""
        rows, claim = self.near(row)[0][:_MOST_SUPPORTERS], self.readings.claim
        rows = rows[(-self.origins.moments[self._owners[rows]]).argsort(kind="stable")]
        later = [each for each in rows[rows < self._corpus.size].tolist() if self.origins.order(row, each) == 1]
        return [each for each in later[:_MOST_RIVALS] if may_update(claim(each), claim(row))]

    def _may_be_retracted(self, row: int) -> bool:
        """It shares a word with a correction, and the day with what that takes back."""
        claim = self.readings.claim
        return any(
            self.origins.order(row, correction) == 1
            and self.origins.are_contemporary(self._owners[row], self._owners[corrected]).any()
            and (claim(row).weights.keys() & claim(correction).weights.keys()) - claim(row).names - LIGHT
            for correction, corrected in self._corrections.items()
        )

    @cached_property
    def _corrections(self) -> dict[int, list[int]]:
        """The last few leads that take something back, each with the rows that it overtakes."""
        size, claim = self._corpus.size, self.readings.claim
        if not self.origins.has_later.any():
            return {}
        leads = (self.readings.is_lead[:size] & self._signals.may_correct[:size]).nonzero()[0][-_MOST_RIVALS:].tolist()
        corrections = (lead for lead in leads if claim(lead).is_correction)
        overtaken = {lead: [each.row for each in self.rivals(lead) if each.clash.order < 0] for lead in corrections}
        return {lead: rows for lead, rows in overtaken.items() if rows}

    def clash(self, row: int, other: int) -> Clash | None:
        claim = self.readings.claim
        clash = find_clash(claim(row), claim(other), self.origins.order(row, other))
        return clash if clash and self.origins.tell_one_story(row, other) else None

    def is_covered(self, row: int, told: Container[int]) -> bool:
        """Whether the rows `told` leave it nothing to add."""
        near = self._near_among(row, told)
        return bool(near) and covers([*map(self.readings.claim, near)], self.readings.claim(row))

    def echoes(self, row: int, told: Container[int]) -> bool:
        """Whether one of the rows `told` reports the same fact, though either may add to it."""
        claim, near = self.readings.claim, self._near_among(row, told)
        contemporary = self.origins.are_contemporary(self._owners[row], self._owners[near]).tolist()
        return any(
            echo(claim(row), claim(other), is_close, self.subject.senses) and not self.clash(row, other)
            for other, is_close in zip(near, contemporary, strict=True)
        )

    def against_history(self, wanted: Bools) -> tuple[Bools, Bools]:
        """Which of the `wanted` sentences revise or contest the history, and which of them it has overtaken."""
        size, end = self._corpus.size, self._corpus.query_row
        revises, outdated = np.zeros(size, bool), np.zeros(size, bool)
        new = self.matrix.block(0, size)
        cosines, nearest = nearest_rows(new.select(wanted[new.rows]), self.matrix.block(size, end))
        is_late = self.origins.is_late[self._owners[:size]]
        close = self._signals.may_clash(np.arange(size), size + nearest, cosines) & (cosines > _MAY_AGREE)
        for row in (wanted & (is_late | close)).nonzero()[0].tolist():
            if is_late[row]:
                clashes = [rival.clash for rival in self.rivals(row) if rival.row >= size]
            else:
                clashes = list(filter(None, [self.clash(row, size + nearest.item(row))]))
            outdated[row] = is_late[row] and any(clash.order > 0 for clash in clashes)
            revises[row] = bool(clashes) and all(clash.order <= 0 for clash in clashes)
        return revises, outdated

    @cached_property
    def matrix(self) -> TermMatrix:
        """Like `Corpus.full_matrix`, with a column for each sense."""
        senses, tokens = self.readings.senses, self._corpus.tokens
        content = senses.nonzero()[0]
        shape = (self._corpus.query_row + 1, self.readings.width)
        return TermMatrix.tf_isf(tokens.rows[content], senses[content], shape, np.zeros(0, np.intp))

    @cached_property
    def expiry(self) -> Expiry:
        return Expiry(self._corpus, self.readings, self.origins)

    @cached_property
    def subject(self) -> Subject:
        return find_subject(self._corpus, self.readings)

    @cached_property
    def is_optional(self) -> Bools:
        """By sense: one that a retelling need not share, since it may round a number or join words otherwise."""
        return optional_senses(self._corpus.vocabulary)

    @cached_property
    def _signals(self) -> Signals:
        corpus, tokens = self._corpus, self._corpus.tokens
        told = slice(tokens.bounds[-2])
        before, after = corpus.characters.take(tokens.starts[told] - 1), corpus.characters.take(tokens.ends[told])
        is_priced = (before == Char.OTHER) | (after == Char.OTHER)
        senses, is_lead = self.readings.senses[told], self.readings.is_lead
        return Signals.of(corpus.vocabulary, tokens.words[told], senses, is_priced, tokens.bounds[:-2], is_lead)

    @cached_property
    def _can_testify(self) -> Bools:
        """By row: prose, or a line of a text that has none; but no table or list that runs on."""
        prose, owners = self._corpus.sentences.is_prose, self._owners
        can = (prose | (np.bincount(owners, prose) == 0)[owners]) & (np.diff(self._corpus.tokens.bounds) <= _LONGEST)
        can[-1] = False
        return can

    def near(self, row: int) -> tuple[Ints, Floats]:
        """Other rows that share a sense with this one, the most alike first."""
        if row not in self._neighbours:
            rows, cosines = self.matrix.neighbours(row, _ROWS_PER_SENSE)
            order = (-cosines).argsort(kind="stable")
            order = order[(self._can_testify[rows] & self._can_testify[row] & (rows != row))[order]]
            self._neighbours[row] = rows[order], cosines[order]
        return self._neighbours[row]

    def _near_among(self, row: int, told: Container[int]) -> list[int]:
        rows, cosines = self.near(row)
        # Reports of one day can tell one fact in few common words. Days apart, those would be two events.
        is_close = self.origins.are_contemporary(self._owners[row], self._owners[rows])
        near = rows[cosines >= np.where(is_close, _MAY_RETELL, _MAY_AGREE)]
        return [other for other in near.tolist() if other in told][:_MOST_RIVALS]

    def _likely_rivals(self, row: int) -> list[int]:
        if len(self._corpus.documents) + len(self._corpus.history) == 1:
            return []
        rows, cosines = self.near(row)
        likely = self._signals.may_clash(row, rows, cosines) & (self._owners[rows] != self._owners[row])
        likely = (likely & self.origins.is_first_telling[rows]).nonzero()[0]
        if len(likely) > _PATIENCE:
            measured = likely[self._signals.share_a_measure(row, rows[likely])]
            leads = likely[self.readings.is_lead[rows[likely]]]
            latest = measured[(-self.origins.moments[self._owners[rows[measured]]]).argsort(kind="stable")]
            likely = np.concatenate(
                [likely[:_PATIENCE], leads[:_MOST_RIVALS], measured[:_MOST_RIVALS], latest[:_MOST_RIVALS]]
            )
        return sorted(set(rows[likely].tolist()))
