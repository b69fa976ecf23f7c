"""Sentences that the story has left behind."""

from collections.abc import Iterator
from datetime import date

import numpy as np

from surebrief.arrays import Ints
from surebrief.claims.courses import courses_of, ends, holds_for_now
from surebrief.corpus.analysis import Analysis
from surebrief.corpus.origins import Origins
from surebrief.corpus.readings import Readings
from surebrief.english import find_days
from surebrief.english.states import COURSES, Course
from surebrief.text import WordTable

_MOST_READ = 6  # sentences
_ENDS = {course: WordTable(dict.fromkeys(course.ends, 1)) for course in COURSES}


class Expiry:
    def __init__(self, corpus: Analysis, readings: Readings, origins: Origins) -> None:
        self._corpus, self._readings, self._origins = corpus, readings, origins
        self._owners, self._documents = corpus.sentences.documents, (*corpus.documents, *corpus.history)
        self._last_day = max((each.date[:10] for each in self._documents if each.date), default="")
        self._rows: dict[Course, Ints] = {}

    def is_over(self, row: int) -> bool:
        """Its state has ended, as other articles tell, and its own article knows nothing of that."""
        return any(self._has_ended(course, row) for course in courses_of(self._readings.claim(row)))

    def is_dated(self, row: int) -> bool:
        """It tells how things stood days before the last article, or looks ahead to a day that has gone by."""
        owner, claim = self._owners.item(row), self._readings.claim(row)
        if not self._origins.has_later[owner]:
            return False
        if self._origins.is_old[owner] and holds_for_now(claim):
            return True
        published = date.fromisoformat((self._documents[owner].date or "")[:10])
        days = find_days(self._corpus.sentence_text(row), published) if claim.is_plan else ()
        return any(published <= day < date.fromisoformat(self._last_day) for _, day in days)

    def _has_ended(self, course: Course, row: int) -> bool:
        rows, is_lead = self._rows_naming_an_end(course), self._readings.is_lead
        if next(self._endings(course, rows[self._owners[rows] == self._owners[row]]), None) is not None:
            return False
        reports = self._endings(course, rows[is_lead[rows] | is_lead[rows - 1]])
        first = next((each for each in reports if self._origins.tell_one_story(row, each)), None)
        if first is None:
            return False
        # An end that was known before is someone else's: a survivor's condition is told after the first deaths.
        order = self._origins.order(row, first)
        return order == 1 or (order != -1 and first < self._corpus.size)

    def _endings(self, course: Course, rows: Ints) -> Iterator[int]:
        return (row for row in rows[:_MOST_READ].tolist() if ends(self._readings.claim(row), course))

    def _rows_naming_an_end(self, course: Course) -> Ints:
        """The oldest first; among the undated, the history's."""
        if course not in self._rows:
            tokens = self._corpus.tokens
            is_end = self._corpus.vocabulary.lookup(_ENDS[course]) > 0
            rows = np.unique(tokens.rows[is_end[tokens.words]])
            self._rows[course] = rows[np.lexsort((rows < self._corpus.size, self._origins.moments[self._owners[rows]]))]
        return self._rows[course]
