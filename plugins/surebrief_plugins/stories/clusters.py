"""Clusters of articles as sparse vectors, and the search for their neighbours. Nothing here is n x n."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import coo_array, csr_array, vstack
from scipy.sparse.csgraph import connected_components

from surebrief import Floats, Inbox
from surebrief.arrays import Bools, Ints, sums
from surebrief_plugins.stories.sparse import BLOCK, largest

# Rarity is reckoned as if this many unrelated articles were there too. Otherwise the words that all articles of a
# lone story share would count for nothing, and it would fall apart.
_UNSEEN_ARTICLES = 3_000
_NAME = 2
_TERMS = 80  # kept of an article, and twice as many of a cluster
_KEY_TERMS = 16  # of a cluster, by which its neighbours are found
_HOLDERS = 24  # clusters that one key term leads to
_CANDIDATES = 10
_BURST = 2  # days from the mean


@dataclass(frozen=True, eq=False)
class Clusters:
    means: csr_array  # of the members' vectors, which have unit length; so a product of two is a mean cosine
    is_name: Bools  # by term
    sizes: Floats
    days: Floats  # the mean of the dated members'
    is_burst: Bools  # all its articles are dated, and within a few days
    unsettled: Ints  # the clusters that may still find a neighbour

    @classmethod
    def of(cls, inbox: Inbox) -> "Clusters":
        """One for each article."""
        count, width = len(inbox.documents), len(inbox.is_name)
        holders = np.maximum(np.bincount(inbox.terms, minlength=width), 1)
        rarity = np.log((count + _UNSEEN_ARTICLES) / holders) ** 2 * np.where(inbox.is_name, _NAME, 1)
        weights = inbox.uses * rarity.astype(np.float32)[inbox.terms]
        vectors = largest(csr_array((weights, (inbox.articles, inbox.terms)), (count, width)), _TERMS)
        vectors.data /= np.sqrt(vectors.power(2).sum(axis=1)).repeat(np.diff(vectors.indptr))
        return cls(vectors, inbox.is_name, np.ones(count), inbox.days, ~np.isnan(inbox.days), np.arange(count))

    @cached_property
    def tightness(self) -> Floats:
        """1 if all members are the same, and less the more they differ."""
        return self.means.power(2).sum(axis=1)

    @property
    def name_shares(self) -> Floats:
        return self.means.power(2) @ self.is_name / np.maximum(self.tightness, 1e-9)

    def candidates(self) -> tuple[Ints, Ints]:
        """Pairs worth comparing: each unsettled cluster, in order, with those that have most of its key terms."""
        keys = largest(self.means, _KEY_TERMS)
        holders = largest(keys.T.tocsr(), _HOLDERS)
        blocks = np.array_split(self.unsettled, len(self.unsettled) // BLOCK + 1)
        met = vstack([largest(keys[block] @ holders, _CANDIDATES + 1) for block in blocks], "csr").tocoo()
        rows = self.unsettled[met.row]
        return rows[rows != met.col], met.col[rows != met.col]

    def cosines(self, rows: Ints, others: Ints) -> tuple[Floats, Floats, Floats]:
        """For pairs that share a term: their mean cosine, the most that one term adds to it, and what names add."""
        cosines, by_one_term, by_names = np.zeros((3, len(rows)))
        for start in range(0, len(rows), BLOCK):
            part = slice(start, start + BLOCK)
            products = self.means[rows[part]].multiply(self.means[others[part]])
            cosines[part] = np.add.reduceat(products.data, products.indptr[:-1])
            by_one_term[part] = np.maximum.reduceat(products.data, products.indptr[:-1])
            by_names[part] = products @ self.is_name
        return cosines, by_one_term, by_names

    def joined(self, rows: Ints, others: Ints, unsettled: Ints) -> tuple["Clusters", Ints]:
        """The clusters that result from joining these pairs, and the new number of each old one."""
        count = len(self.sizes)
        links = coo_array((np.ones(len(rows)), (rows, others)), (count, count))
        fewer, numbers = connected_components(links, directed=False)
        sizes = sums(numbers, self.sizes, fewer)
        shares = (self.sizes / sizes[numbers]).astype(np.float32)
        means = largest(csr_array((shares, (numbers, np.arange(count, dtype=numbers.dtype)))) @ self.means, 2 * _TERMS)
        means.sort_indices()
        dated = sums(numbers, self.sizes * ~np.isnan(self.days), fewer)
        days = sums(numbers, self.sizes * np.nan_to_num(self.days), fewer) / np.where(dated > 0, dated, np.nan)
        strays = ~(self.is_burst & (abs(self.days - days[numbers]) <= _BURST))
        is_burst = sums(numbers, strays, fewer) == 0
        return Clusters(means, self.is_name, sizes, days, is_burst, np.unique(numbers[unsettled])), numbers
