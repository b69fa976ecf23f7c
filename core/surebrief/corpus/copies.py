"""Finding syndicated copies, so that a story reprinted five times counts as one source."""

from dataclasses import dataclass

import numpy as np

from surebrief.arrays import Bools, Ints, run_starts, sort_with_places, sums
from surebrief.corpus.analysis import Analysis
from surebrief.text.hashing import WordTable

# A shingle is three terms in a row. Two documents are one source if they share this much of the shorter's.
_SAME_DOCUMENT = 0.5
_FEWEST_SHINGLES = 12
_SAME_SENTENCE = 0.5  # of its tokens lie in shared shingles
_MULTIPLIER = np.int64(0x1E3779B97F4A7C15)
_NEGATIONS = WordTable(dict.fromkeys(["no", "not", "never"], 1))


@dataclass(frozen=True, slots=True, eq=False)
class Copies:
    sources: Ints  # by document: the earliest document that it is a version of, or itself
    is_copy: Bools  # by sentence: another version has it too, with the same figures


def find_copies(corpus: Analysis) -> Copies:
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
    origins, places = sources[owners[later]], np.arange(end)
    is_copy, is_update = _compare_versions(corpus, later[origins != owners[later]], places, sources)
    if is_update.any():
        # Only a change to the original's own sentences counts, not one to a line that the reprints added.
        is_update &= _compare_versions(corpus, later[origins == owners[earlier]], places, sources)[1]
    if is_update.any():
        # A version that changes a figure replaces the earlier ones, so it is their sentences that are copies.
        heads = np.arange(count)
        updated = corpus.sentences.documents[is_update.nonzero()[0]]
        np.maximum.at(heads, sources[updated], updated)
        places = in_family[owners].nonzero()[0]
        places = places[(heads[sources] != np.arange(count))[owners[places]].argsort(kind="stable")]
        later, earlier = _repeated_shingles(terms[places])
        one, other = owners[places[later]], owners[places[earlier]]
        is_copy, _ = _compare_versions(
            corpus, later[(one != other) & (heads[sources[one]] != one)], places, heads[sources]
        )
    return Copies(sources, is_copy)


def _compare_versions(corpus: Analysis, shingles: Ints, places: Ints, models: Ints) -> tuple[Bools, Bools]:
    """By sentence: whether these shingles of the tokens `places` cover it, without and with a change of fact.

    `models` names, by document, the version to compare it with.
    """
    tokens, end = corpus.tokens, corpus.tokens.bounds[corpus.size]
    covered, rows = np.zeros(end, bool), tokens.rows[:end]
    for step in range(3):
        covered[places[shingles + step]] = True
    is_version = sums(rows, covered, corpus.size) >= _SAME_SENTENCE * np.bincount(rows)
    terms, width = tokens.terms[:end], len(corpus.vocabulary.is_figure)
    negations = (corpus.vocabulary.lookup(_NEGATIONS) > 0).take(tokens.words[:end])
    decisive = (corpus.vocabulary.is_figure.take(terms) | negations).nonzero()[0]
    # An edit nearby also uncovers a figure; it has changed only if the model has it beside neither neighbour.
    changed = ~covered[decisive] & is_version[rows[decisive]]
    owners = corpus.sentences.documents[rows[decisive]]
    for step in (-1, 1):
        pairs = terms[decisive] * width + terms.take(decisive + step, mode="clip")
        if changed.any():
            changed &= ~np.isin(pairs * len(models) + models[owners], pairs * len(models) + owners)
    is_changed = np.bincount(rows[decisive[changed]], minlength=corpus.size) > 0
    return is_version & ~is_changed, is_version & is_changed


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
