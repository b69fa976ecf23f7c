"""How surely two clusters are one story."""

import numpy as np

from surebrief import Floats
from surebrief.arrays import Bools, Ints
from surebrief_plugins.stories.clusters import Clusters
from surebrief_plugins.stories.sparse import ranks

_ONE_WORD = 0.85  # of the best shared term is left out: two shootings in one city share little else
_LOOSENESS = 0.2  # the power of a cluster's tightness that divides its cosines
_MONTH, _TIME_EFFECT = 30, 0.5  # days, at which dates neither help nor harm; and the most that they do
_CROWD, _MOST_CROWDING = 6, 0.15  # the rank of a far neighbour; and a cap, since reprints crowd each other
_HAS_NAMES = 0.2  # of a cluster's weight
_NAMELESS = 1.8  # for scripts without capitals, where names get no extra weight and cosines run lower
_FEW_NAMES, _STRANGERS = 0.2, 0.7  # of the cosine; and what is left of it if names add less
_TWO_BURSTS = 0.6  # for two flurries of articles a month or more apart: each is more likely its own event
_MANY, _TIGHT, _APART = 5, 0.3, 0.7  # articles; their mean cosine; and the share of it that ties two clusters


def find_nearest(clusters: Clusters) -> tuple[Ints, Ints, Floats]:
    """Each cluster that has a neighbour, its nearest one, and their likeness."""
    rows, others = clusters.candidates()
    cosines, by_one_word, by_names = clusters.cosines(rows, others)
    closeness = np.nan_to_num(_MONTH / (_MONTH + abs(clusters.days[rows] - clusters.days[others])), nan=0.5)
    likeness = cosines - _ONE_WORD * by_one_word
    likeness /= (clusters.tightness[rows] * clusters.tightness[others]) ** _LOOSENESS
    likeness *= 1 + _TIME_EFFECT * (2 * closeness - 1)
    has_names = clusters.name_shares > _HAS_NAMES
    likeness[has_names[rows] & has_names[others] & (by_names < _FEW_NAMES * cosines)] *= _STRANGERS
    likeness[~has_names[rows] & ~has_names[others]] *= _NAMELESS
    is_burst = clusters.is_burst & (clusters.sizes > 1)
    likeness[is_burst[rows] & is_burst[others] & (closeness <= 0.5)] *= _TWO_BURSTS
    likeness[_are_two_events(clusters, rows, others, cosines) & (closeness <= 0.5)] = 0
    crowding = _crowding(rows, likeness, len(clusters.sizes))
    likeness -= (crowding[rows] + crowding[others]) / 2
    is_best = ranks(rows, likeness) == 0
    return rows[is_best], others[is_best], likeness[is_best]


def _are_two_events(clusters: Clusters, rows: Ints, others: Ints, cosines: Floats) -> Bools:
    """Each has many accounts that are far more like each other than like the other's: two fights of one boxer."""
    sizes = clusters.sizes
    within = (sizes * clusters.tightness - 1) / np.maximum(sizes - 1, 1)  # the mean cosine of two members
    is_event = (sizes >= _MANY) & (within >= _TIGHT)
    return is_event[rows] & is_event[others] & (cosines**2 < _APART**2 * within[rows] * within[others])


def _crowding(rows: Ints, likeness: Floats, count: int) -> Floats:
    """By cluster, its likeness to a far neighbour. Among hundreds of shootings, it takes more to be the same one."""
    is_far = ranks(rows, likeness) == _CROWD - 1
    crowding = np.zeros(count)
    crowding[rows[is_far]] = np.minimum(likeness[is_far], _MOST_CROWDING)
    return crowding
