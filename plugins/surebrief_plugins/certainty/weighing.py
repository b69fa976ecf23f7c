"""How `cues` weighs a sentence.

Rules (`english/certainty/cues.txt`) give each cue a sense. Its weight is that of its sense, times a factor for each
circumstance that holds. A sentence whose cues weigh w in all scores

    1 + (ceiling - 1) / (1 + w + stacking * w^2).

No weight is negative, so a score below the ceiling always has cues to show for it.
"""

from functools import cached_property
from typing import Annotated

import numpy as np
from msgspec import Meta

from surebrief import Certainty, Floats
from surebrief.arrays import sums
from surebrief_plugins.certainty.finding import CIRCUMSTANCES, FoundCues
from surebrief_plugins.certainty.lexicon import load_lexicon
from surebrief_plugins.certainty.matching import Explained
from surebrief_plugins.certainty.models import Model

GROUPS = ("explicit", "subjective", "future", "perspective", "conditional", "question")
# Without the square, each further hedge would tell less, and no pile of them would come near 1.
STACKING = 0.25

Weight = Annotated[float, Meta(ge=0, le=1e6)]


class CuesModel(Model, frozen=True):
    """Weights go by name, so that a model outlives changes to the rules: what it lacks keeps its untrained value."""

    scorer = "cues"
    format = 2

    ceiling: Annotated[float, Meta(ge=1, le=5)]
    senses: dict[str, Weight]
    circumstances: dict[str, dict[str, Weight]]  # by group, then by circumstance
    stacking: Weight = 0  # format 1 has none: its weights were fitted without

    @cached_property
    def sense_weights(self) -> Floats:
        """By sense, then by set of circumstances."""
        senses = load_lexicon("cues").senses
        weights = np.array([[self.senses.get(sense.name, sense.weight)] for sense in senses])
        for name, untrained in CIRCUMSTANCES.items():
            factors = [[self.circumstances.get(sense.group or "", {}).get(name, untrained)] for sense in senses]
            weights = np.hstack([weights, weights * factors])
        return weights

    def rate(self, cues: FoundCues) -> Certainty:
        weights = self.sense_weights[cues.senses, cues.circumstances]
        totals = sums(cues.rows, weights, cues.matches.corpus.size)
        scores = 1 + (self.ceiling - 1) / (1 + totals + self.stacking * totals**2)
        lowers = weights > 0
        return Explained(scores, cues.matches, cues.at[lowers], cues.senses[lowers])
