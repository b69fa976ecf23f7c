"""The default certainty scorer."""

from typing import ClassVar

from surebrief import Certainty, Component, Corpus, Floats
from surebrief.arrays import Ints
from surebrief_plugins.certainty.finding import FoundCues
from surebrief_plugins.certainty.weighing import GROUPS, CuesModel


class Cues(Component, frozen=True):
    """Weighs cue words by their sense, clause and source; a firm denial is certain."""

    name = "cues"
    feature_groups: ClassVar[tuple[str, ...]] = GROUPS

    model: str | None = None

    def score(self, corpus: Corpus) -> Certainty:
        return CuesModel.load(self.model).rate(FoundCues.of(corpus))

    def train(self, corpus: Corpus, rows: Ints, labels: Floats, without: str | None = None) -> tuple[bytes, Floats]:
        from surebrief_plugins.certainty.fitting import fit_cues

        cues = FoundCues.of(corpus)
        model = fit_cues(cues, rows, labels, without)
        return model.to_json(), model.rate(cues).scores
