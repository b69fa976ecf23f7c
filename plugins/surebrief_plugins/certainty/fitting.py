"""Fitting `cues` to labelled sentences: least squares on the logarithms of its weights, drawn to the untrained ones."""

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array

from surebrief import Floats
from surebrief.arrays import Ints, sums
from surebrief_plugins.certainty.finding import CIRCUMSTANCES, FoundCues
from surebrief_plugins.certainty.weighing import GROUPS, STACKING, CuesModel

# What it costs, in squared error, to move a weight by a factor of e.
_GROUP_PULL, _SENSE_PULL, _CIRCUMSTANCE_PULL = 0.3, 3.0, 2.0


def fit_cues(
    cues: FoundCues, rows: Ints, labels: Floats, without: str | None = None, ceiling: float | None = None
) -> CuesModel:
    """Fit to the `labels` of `rows`, ignoring the group `without`. The ceiling is fitted too, unless it is given."""
    lexicon = cues.matches.lexicon
    sense_groups = np.array([GROUPS.index(sense.group) if sense.group else 0 for sense in lexicon.senses])
    untrained = np.array([sense.weight * (sense.group != without) for sense in lexicon.senses])
    untrained_factors = np.array(list(CIRCUMSTANCES.values()))

    examples = np.full(cues.matches.corpus.size, -1)
    examples[rows] = np.arange(len(rows))
    used = (examples[cues.rows] >= 0) & (untrained[cues.senses] > 0)
    owners, senses = examples[cues.rows[used]], cues.senses[used]
    groups = sense_groups[senses]
    holds = cues.circumstances[used, None] >> np.arange(len(CIRCUMSTANCES)) & 1

    sizes = [len(GROUPS), len(untrained), len(GROUPS) * len(CIRCUMSTANCES)]
    offsets = np.cumsum(sizes)
    circumstances = offsets[1] + groups[:, None] * len(CIRCUMSTANCES) + np.arange(len(CIRCUMSTANCES))
    columns = np.column_stack([groups, offsets[0] + senses, circumstances])
    values = np.column_stack([np.ones((len(senses), 2)), holds])
    bounds = np.arange(len(senses) + 1) * columns.shape[1]
    design = csr_array((values.ravel(), columns.ravel(), bounds), shape=(len(senses), offsets[2]))
    start = untrained[senses] * (untrained_factors**holds).prod(axis=1)
    pulls = np.repeat([_GROUP_PULL, _SENSE_PULL, _CIRCUMSTANCE_PULL], sizes)

    shifts, ceiling = _least_squares(design, start, owners, labels, pulls, ceiling)
    by_group, by_sense, by_circumstance = np.split(np.exp(shifts), offsets[:2])
    sense_weights = (untrained * by_sense * by_group[sense_groups]).round(3).tolist()
    factors = (by_circumstance.reshape(len(GROUPS), -1) * untrained_factors).round(3).tolist()
    return CuesModel(
        ceiling=round(ceiling, 3),
        senses={sense.name: weight for sense, weight in zip(lexicon.senses, sense_weights, strict=True) if sense.group},
        circumstances={
            group: dict(zip(CIRCUMSTANCES, each, strict=True)) for group, each in zip(GROUPS, factors, strict=True)
        },
        stacking=STACKING,
    )


def _least_squares(
    design: csr_array, start: Floats, owners: Ints, labels: Floats, pulls: Floats, ceiling: float | None
) -> tuple[Floats, float]:
    """The shifts that make the cues' weights, `start * exp(design @ shifts)`, fit best; and the ceiling."""
    transposed = design.T.tocsr()

    def loss_and_gradient(parameters: Floats) -> tuple[float, Floats]:
        shifts, height = parameters[:-1], parameters[-1] - 1
        weights = start * np.exp(design @ shifts)
        totals = sums(owners, weights, len(labels))
        shares = 1 / (1 + totals + STACKING * totals**2)
        errors = 1 + height * shares - labels
        by_total = -2 * height * errors * shares**2 * (1 + 2 * STACKING * totals)
        by_shift = transposed @ (by_total[owners] * weights) + 2 * pulls * shifts
        return errors @ errors + pulls @ shifts**2, np.append(by_shift, 2 * errors @ shares)

    limits = [(-5, 2)] * len(pulls) + [(ceiling or 1, ceiling or 5)]
    first = np.append(np.zeros(len(pulls)), ceiling or 5)
    best = minimize(loss_and_gradient, first, jac=True, method="L-BFGS-B", bounds=limits, tol=1e-7).x
    return best[:-1], float(best[-1])
