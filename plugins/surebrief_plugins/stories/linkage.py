"""Agglomerative clustering in a few rounds, in the manner of Monath et al.'s SCC (KDD 2021).

In each round every cluster joins its nearest neighbour, if that is near enough. The bar falls from round to round, so
that close accounts of one event are together before looser ties are weighed.
"""

from typing import Annotated

import numpy as np
from msgspec import Meta

from surebrief import Component, Inbox
from surebrief.arrays import Ints

_BARS = (4, 2.8, 2, 1.4, 1, 1, 1, 1)  # as multiples of the last


class Linkage(Component, frozen=True):
    """Joins articles that share rare words, the more readily the closer their dates."""

    name = "linkage"

    least_likeness: Annotated[float, Meta(gt=0, le=1)] = 0.088

    def group(self, inbox: Inbox) -> Ints:
        # These import SciPy, which most briefs never need.
        from surebrief_plugins.stories.clusters import Clusters
        from surebrief_plugins.stories.likeness import find_nearest

        clusters, stories = Clusters.of(inbox), np.arange(len(inbox.documents))
        for bar in _BARS:
            rows, others, likeness = find_nearest(clusters)
            is_near = likeness >= self.least_likeness
            if not is_near.any():
                break
            joins = likeness >= bar * self.least_likeness
            unsettled = np.union1d(rows[is_near], others[is_near])
            clusters, numbers = clusters.joined(rows[joins], others[joins], unsettled)
            stories = numbers[stories]
        return stories
