"""Finding syndicated copies, so that a story reprinted five times counts as one source."""

from dataclasses import dataclass

import numpy as np

from surebrief.arrays import Bools, Ints, run_starts, sort_with_places, sums
from surebrief.claims import agree
from surebrief.claims.signals import decisive_tokens
from surebrief.corpus.analysis import Analysis
from surebrief.corpus.readings import Readings

# A shingle is three terms in a row. Two documents are one source if they share this much of the shorter's.
_SAME_DOCUMENT = 0.5
_FEWEST_SHINGLES = 12
_SAME_SENTENCE = 0.5  # of its tokens lie in shared shingles
_MULTIPLIER = np.int64(0x1E3779B97F4A7C15)


@dataclass(frozen=True, slots=True, eq=False)
class Copies:
    sources: Ints  # by document: the earliest document that it is a version of, or itself
    is_copy: Bools  # by sentence: another version has it too, with the same facts


def find_copies(corpus: Analysis, readings: Readings) -> Copies:
    count, end = len(corpus.documents), corpus.tokens.bounds[corpus.size]
    sources = np.arange(count)
    if count == 1 or end < 2 * _FEWEST_SHINGLES:
        return Copies(sources, np.zeros(corpus.size, bool))
    terms, rows = corpus.tokens.terms[:end], corpus.tokens.rows[:end]
    owners = corpus.sentences.documents[rows]
    later, earlier = _repeated_shingles(terms)
    across = owners[later] != owners[earlier]
    later, earlier = later[across], earlier[across]

    sizes = np.bincount(owners, minlength=count)
    pairs = np.sort(owners[later] * count + owners[earlier])
    firsts = run_starts(pairs)
    shared = np.bincount(firsts.cumsum())[1:]
    copies, originals = np.divmod(pairs[firsts], count)
    enough = np.maximum(_SAME_DOCUMENT * np.minimum(sizes[copies], sizes[originals]), _FEWEST_SHINGLES)
    # Versions of versions: what a copy shares with any member of a family counts toward the family.
    likely = shared >= enough / 4
    totals: dict[tuple[int, int], int] = {}
    for copy, original, overlap, needed in zip(
        *(column[likely].tolist() for column in (copies, originals, shared, enough)), strict=True
    ):
        family = (copy, int(sources[original]))
        totals[family] = totals.get(family, 0) + overlap
        if totals[family] >= needed and sources[copy] == copy:
            sources[copy] = family[1]

    in_family = np.bincount(sources, minlength=count)[sources] > 1
    if not in_family.any():
        return Copies(sources, np.zeros(corpus.size, bool))
    versions, origins = _Versions(corpus, readings), sources[owners[later]]
    in_copy, from_original = origins != owners[later], origins == owners[earlier]
    is_copy, _ = versions.compare(later[in_copy], earlier[in_copy])
    # Only a change to the original's own sentences counts, not one to a line that the reprints added.
    _, is_update = versions.compare(later[from_original], earlier[from_original])
    if is_update.any():
        # A version that changes a fact replaces the earlier ones, so it is their sentences that are copies.
        heads = np.arange(count)
        updated = corpus.sentences.documents[is_update.nonzero()[0]]
        np.maximum.at(heads, sources[updated], updated)
        places = in_family[owners].nonzero()[0]
        places = places[(heads[sources] != np.arange(count))[owners[places]].argsort(kind="stable")]
        later, earlier = (places[each] for each in _repeated_shingles(terms[places]))
        kept = (owners[later] != owners[earlier]) & (heads[sources[owners[later]]] != owners[later])
        is_copy, _ = versions.compare(later[kept], earlier[kept])
    return Copies(sources, is_copy)


class _Versions:
    """Telling a sentence's reprints from its revisions."""

    def __init__(self, corpus: Analysis, readings: Readings) -> None:
        self._claim, self._size = readings.claim, corpus.size
        tokens, end = corpus.tokens, corpus.tokens.bounds[corpus.size]
        self._rows = tokens.rows[:end]
        decisive = decisive_tokens(corpus.vocabulary, tokens.words[:end], readings.senses[:end])
        mixed = ((tokens.terms[:end] + 1) * _MULTIPLIER) ** 2
        self._facts = np.add.reduceat(mixed * decisive, tokens.bounds[: corpus.size])

    def compare(self, shingles: Ints, models: Ints) -> tuple[Bools, Bools]:
        """By sentence: whether it is made of these shingles, first seen at `models`, without and with a new fact."""
        rows, covered = self._rows, np.zeros(len(self._rows), bool)
        for step in range(3):
            covered[np.minimum(shingles + step, len(rows) - 1)] = True
        is_version = sums(rows, covered, self._size) >= _SAME_SENTENCE * np.bincount(rows)
        pairs, counts = np.unique(rows[shingles] * self._size + rows[models], return_counts=True)
        pairs = pairs[counts.argsort(kind="stable")]
        originals = np.arange(self._size)
        originals[pairs // self._size] = pairs % self._size  # the one that it shares most with comes last
        is_changed = is_version & (self._facts != self._facts[originals])
        for row in is_changed.nonzero()[0].tolist():
            new, old = self._claim(row), self._claim(originals.item(row))
            is_changed[row] = not agree(new, old) or len(new.figures) > len(old.figures)
        return is_version & ~is_changed, is_changed


def _repeated_shingles(terms: Ints) -> tuple[Ints, Ints]:
    """The positions of shingles that occurred before, and of each one's first occurrence."""
    bits = len(terms).bit_length()
    shingles = ((terms[:-2] * _MULTIPLIER + terms[1:-1]) * _MULTIPLIER + terms[2:]) * _MULTIPLIER
    shingles, places = sort_with_places(shingles >> bits, bits)
    is_first = run_starts(shingles)
    repeats = (~is_first).nonzero()[0]
    # Each run of repeats directly follows its first occurrence.
    firsts = np.maximum.accumulate((repeats - 1) * is_first[repeats - 1])
    return places[repeats], places[firsts]
