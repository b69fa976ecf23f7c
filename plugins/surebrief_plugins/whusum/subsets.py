"""Working on a bounded subset of the sentences, where a dense graph is affordable."""

from typing import Annotated

import numpy as np
from msgspec import Meta

from surebrief import Floats, TermMatrix
from surebrief.arrays import Ints, ranges

# Both algorithms are cubic in this.
MostSentences = Annotated[int, Meta(ge=10, le=1500)]
_TERMS_PER_BLOCK = 2048


def first_copies(rows: Ints, fingerprints: Ints) -> Ints:
    return rows[np.sort(np.unique(fingerprints[rows], return_index=True)[1])]


def shared_entries(matrix: TermMatrix, rows: Ints) -> tuple[Ints, Ints, Floats]:
    """Row, term and weight of each entry whose term is in two of `rows` or more; all renumbered from 0."""
    counts = matrix.bounds[rows + 1] - matrix.bounds[rows]
    entries = ranges(matrix.bounds[rows], counts)
    terms = matrix.terms[entries]
    is_shared = np.bincount(terms) > 1
    kept = is_shared[terms]
    return np.arange(len(rows)).repeat(counts)[kept], is_shared.cumsum()[terms[kept]] - 1, matrix.weights[entries[kept]]


def cosines(matrix: TermMatrix, rows: Ints) -> Floats:
    """The cosines between `rows`, with a zero diagonal."""
    places, terms, weights = shared_entries(matrix, rows)
    result = np.zeros((len(rows), len(rows)))
    width = int(terms.max(initial=-1)) + 1
    for start in range(0, width, _TERMS_PER_BLOCK):
        block = np.zeros((len(rows), min(_TERMS_PER_BLOCK, width - start)))
        inside = (terms >= start) & (terms < start + _TERMS_PER_BLOCK)
        block[places[inside], terms[inside] - start] = weights[inside]
        result += block @ block.T
    np.fill_diagonal(result, 0)
    return result
