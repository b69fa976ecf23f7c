"""The contracts between the pipeline and its components.

Unless it says otherwise, an array here has one entry for each of the `corpus.size` sentences of the documents.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal, Protocol

import msgspec
import numpy as np

from surebrief.arrays import Bools, Floats, Ints
from surebrief.corpus.corpus import Corpus
from surebrief.corpus.inbox import Inbox
from surebrief.documents import Document


class Component(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Base of every component. Its fields are its options, and its docstring's first line describes it.

    The service lets a tenant set only the options named in `tenant_options`.
    Never name one that is a path, a model or a URL.
    """

    name: ClassVar[str]
    tenant_options: ClassVar[frozenset[str]] = frozenset()


@dataclass(frozen=True, slots=True)
class Recipe:
    """`use` names, by kind, the components that differ from `brief`'s.

    `options` may also cover components that a user might swap in.
    """

    name: str
    description: str
    use: Mapping[str, str] = field(default_factory=dict)
    options: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Budget:
    limit: int
    unit: Literal["words", "sentences"]

    def costs(self, corpus: Corpus) -> Ints:
        """What each sentence takes of the limit."""
        lengths = corpus.sentences.lengths[: corpus.size]
        return lengths if self.unit == "words" else np.ones_like(lengths)


@dataclass(frozen=True, slots=True, eq=False)
class Relevance:
    """`scores` (0 or more) are the ranker's prior. Only `selected` sentences can be chosen; None selects all."""

    scores: Floats
    selected: Bools | None = None
    selected_history: Bools | None = None  # one entry for each history sentence
    may_fill: bool = False  # let sentences that are not selected fill the room that the others leave
    matched: bool | None = None  # whether anything bears on the query; None leaves that to the query's words
    answers: Floats | None = None  # for a pointed question: how well each sentence answers it, and 0 if it does not
    note: str | None = None  # for the reader, such as which of the query's words are missing


@dataclass(frozen=True, slots=True, eq=False)
class CueSpan:
    """Words that lowered the certainty of a row, by their offsets in `corpus.text`."""

    row: int
    start: int
    end: int
    group: str


@dataclass(frozen=True, slots=True, eq=False)
class Certainty:
    """Scores from 1 to 5. `cues` is called for the few rows that get shown."""

    scores: Floats

    def cues(self, rows: Sequence[int]) -> Sequence[CueSpan]:
        return ()


@dataclass(frozen=True, slots=True, eq=False)
class Novelty:
    """Multipliers (0 or more) for the ranker's prior, for its scores and for each of `corpus.concepts`."""

    prior: Floats | None = None
    scores: Floats | None = None
    concepts: Floats | None = None
    allow_repeats: bool = False  # let sentences that only repeat the history be chosen
    barred: Bools | None = None  # further sentences that must not be chosen
    novelty: Floats | None = None  # from 0 to 1, for `Sentence.novelty`; by default 1 less `corpus.overlap.similarity`


@dataclass(frozen=True, slots=True, eq=False)
class Evidence:
    """All that the earlier stages found, for the composer."""

    scores: Floats  # the ranker's, times the novelty weights; 0 for a sentence that was not ranked
    eligible: Bools  # distinct, new, selected, prose and within the budget: choose only these
    relevance: Floats
    certainty: Floats  # the score / 5
    certainty_weight: float  # the ranker's; at 0, certainty must take no part
    concept_weights: Floats | None
    answers: Floats | None = None  # for a pointed question


class Grouper(Protocol):
    def group(self, inbox: Inbox) -> Ints:
        """Give each article a whole number, the same for the articles of one story."""


class Analyzer(Protocol):
    def analyze(
        self, documents: Sequence[Document], history: Sequence[Document], query: str | None, language: str | None
    ) -> Corpus:
        """Find the sentences, usually through `build_corpus`."""


class RelevanceSelector(Protocol):
    def select(self, corpus: Corpus) -> Relevance:
        """Say how much each sentence bears on the query, which may be None."""


class CertaintyScorer(Protocol):
    """Used on English only, unless the class has a `languages` set of other codes."""

    def score(self, corpus: Corpus) -> Certainty:
        """Rate how certain each sentence's wording is."""


class NoveltyFilter(Protocol):
    def weigh(self, corpus: Corpus, relevance: Relevance) -> Novelty:
        """Weigh down what the history has told. Called only when there is history."""


class GraphRanker(Protocol):
    """May have a `certainty_weight` option, which the composer also heeds; it counts as 1 otherwise."""

    def rank(self, corpus: Corpus, candidates: Bools, prior: Floats, certainty: Floats) -> Floats:
        """Score the candidates, 0 or more. `prior` sums to 1 over them; `certainty` is the score / 5."""


class Composer(Protocol):
    def compose(self, corpus: Corpus, evidence: Evidence, budget: Budget) -> Sequence[int]:
        """Choose eligible rows within the budget, in any order. Choose at least one.

        For a pointed question, the first row is shown first, as the answer.
        """


class Reader(Protocol):
    """A Component that reads one format.

    `formats` holds lower-case suffixes and media types, as in `(".pdf", "application/pdf")`. A reader may also have
    `recognizes(head: str) -> bool`, which claims a file by its first characters, whatever its name.
    """

    name: ClassVar[str]
    formats: ClassVar[tuple[str, ...]]

    def read(self, data: bytes, name: str) -> Sequence[Document]:
        """Give the documents in a file, with ids only if it states them. Raise InputError with the cause."""
