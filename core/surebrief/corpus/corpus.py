"""The one analysis of a job's text, which every later stage reads."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

import numpy as np

from surebrief.arrays import Bools, Floats
from surebrief.corpus.analysis import Analysis
from surebrief.corpus.concepts import Concepts
from surebrief.corpus.copies import Copies, find_copies
from surebrief.corpus.history import HistoryOverlap, compare_with_history
from surebrief.corpus.matrix import TermMatrix
from surebrief.corpus.names import Names
from surebrief.corpus.readings import Readings
from surebrief.corpus.relations import Relations
from surebrief.corpus.strays import find_strays
from surebrief.english.passage import Passage

Layer = TypeVar("Layer")


@dataclass(frozen=True, eq=False)
class Corpus(Analysis):
    """The analysis, with the layers derived from it. Each is computed on first use, and shared by later stages."""

    def layer(self, derive: Callable[["Corpus"], Layer]) -> Layer:
        """`derive(corpus)`, computed once for this job. It lets a plugin's components share a layer of their own."""
        if derive not in self._layers:
            self._layers[derive] = derive(self)
        return self._layers[derive]

    @cached_property
    def _layers(self) -> dict[object, Any]:
        return {}

    @cached_property
    def full_matrix(self) -> TermMatrix:
        """X over all rows: documents, history and query."""
        content = self.vocabulary.is_content[self.tokens.terms].nonzero()[0]
        shape = (self.query_row + 1, len(self.vocabulary.is_content))
        uncounted = self.copies.is_copy.nonzero()[0]
        return TermMatrix.tf_isf(self.tokens.rows[content], self.tokens.terms[content], shape, uncounted)

    @cached_property
    def copies(self) -> Copies:
        return find_copies(self, self.readings)

    @cached_property
    def matrix(self) -> TermMatrix:
        """X over the documents' sentences."""
        return self.full_matrix.block(0, self.size)

    @cached_property
    def history_matrix(self) -> TermMatrix:
        return self.full_matrix.block(self.size, self.query_row)

    @cached_property
    def query_vector(self) -> Floats:
        return self.full_matrix.row(self.query_row)

    @cached_property
    def concepts(self) -> Concepts:
        return Concepts.of(self)

    @cached_property
    def overlap(self) -> HistoryOverlap:
        if not self.history_size:
            return HistoryOverlap(np.zeros(self.size), *np.zeros((3, self.size), bool))
        return compare_with_history(self, self.matrix, self.history_matrix, self.relations)

    @cached_property
    def is_stray(self) -> Bools:
        return find_strays(self, self.matrix, self.copies, self.readings.is_lead)

    @cached_property
    def readings(self) -> Readings:
        return Readings(self)

    @cached_property
    def relations(self) -> Relations:
        return Relations(self, self.readings, self.copies)

    @cached_property
    def names(self) -> Names:
        return Names(self)

    def passage(self, row: int, is_lead: bool) -> Passage:
        span = slice(*self.tokens.bounds[row : row + 2].tolist())
        words = list(map(self.vocabulary.words.__getitem__, self.tokens.words[span].tolist()))
        terms, casing = self.tokens.terms[span].tolist(), self.names.casing[span].tolist()
        return Passage(self.sentence_text(row), words, terms, casing, frozenset(words), is_lead)
