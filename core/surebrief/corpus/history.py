"""How each sentence relates to what the reader already knows."""

from dataclasses import dataclass, replace

import numpy as np

from surebrief.arrays import Bools, Floats, Ints, sums
from surebrief.claims import covers
from surebrief.claims.cover import SENSES_PER_ASIDE
from surebrief.corpus.analysis import Analysis
from surebrief.corpus.matrix import TermMatrix
from surebrief.corpus.nearest import match_rows, nearest_rows
from surebrief.corpus.relations import Relations
from surebrief.english.senses import REMARKS

_MOST_IF_NEW = 0.9
_MOST_TELLERS = 3  # known sentences that may together cover a new one
_FIRST_TELLER = 0.3  # of the new sentence's weight
_SHORT, _ONLY_TELLER = 3, 0.6  # so few senses are found somewhere in any long history


@dataclass(frozen=True, slots=True, eq=False)
class HistoryOverlap:
    similarity: Floats  # the highest cosine to a history sentence
    repeats: Bools  # says nothing that the history has not
    revises: Bools  # clashes with the history, and is not the older word
    outdated: Bools  # the history has a later word on it


def compare_with_history(
    corpus: Analysis, matrix: TermMatrix, history: TermMatrix, relations: Relations
) -> HistoryOverlap:
    size = corpus.size
    similarity, _ = nearest_rows(matrix, history)
    repeats = find_repeats(corpus, relations, corpus.sentences.is_prose[:size], np.ones(corpus.history_size, bool))
    # A cosine cannot see "not", or figures that changed places.
    similarity = np.where(repeats, 1, np.minimum(similarity, _MOST_IF_NEW))
    revises, outdated = relations.against_history(~repeats & corpus.sentences.is_prose[:size])
    return HistoryOverlap(similarity, repeats, revises, outdated)


def find_repeats(corpus: Analysis, relations: Relations, wanted: Bools, known: Bools) -> Bools:
    """Which sentences the `known` rows of the history cover. Only the `wanted` are read for retellings."""
    size, claim = corpus.size, relations.readings.claim
    repeats = np.isin(corpus.fingerprints[:size], corpus.fingerprints[size:][known])
    for row, tellers in _likely_tellers(corpus, relations, wanted & ~repeats, known).items():
        repeats[row] = covers([claim(size + teller) for teller in tellers], claim(row))
    return repeats


def _likely_tellers(corpus: Analysis, relations: Relations, wanted: Bools, known: Bools) -> dict[int, set[int]]:
    """For each row whose senses a few history rows hold between them, those rows."""
    size = corpus.size
    new, old = relations.matrix.block(0, size), relations.matrix.block(size, corpus.query_row)
    is_told = relations.is_optional.copy()
    is_told[old.terms[known[old.rows]]] = True
    may_lack = np.maximum(
        np.diff(new.bounds) // SENSES_PER_ASIDE, sums(new.rows, np.isin(new.terms, list(REMARKS)), size) > 0
    )
    hopeful = wanted & (sums(new.rows, ~is_told[new.terms], size) <= may_lack)
    if not (hopeful.any() and known.any()):
        return {}
    left = new.select(hopeful[new.rows])
    found: list[Ints] = [nearest_rows(left, old, known)[1]]
    # With every weight at 1, the best match is the row that holds most, however long it is.
    left, old = replace(left, weights=left.weights**2), replace(old, weights=np.ones(len(old.rows)))
    for turn in range(_MOST_TELLERS):
        share, best, held = match_rows(left, old, known)
        if not turn:
            hopeful &= share >= np.where(np.diff(new.bounds) > _SHORT, _FIRST_TELLER, _ONLY_TELLER)
        found.append(np.where(share > 0, best, found[0]))
        left = left.select((held == 0) & hopeful[left.rows] & ~relations.is_optional[left.terms])
    hopeful &= np.diff(left.bounds) <= may_lack
    rows = hopeful.nonzero()[0]
    return dict(zip(rows.tolist(), map(set, np.column_stack(found)[rows].tolist()), strict=True))
