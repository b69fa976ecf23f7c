"""The certainty scorers."""

from surebrief import CertaintyScorer, hookimpl
from surebrief_plugins.certainty.cues import Cues
from surebrief_plugins.certainty.svr import Svr


@hookimpl
def surebrief_certainty_scorers() -> list[type[CertaintyScorer]]:
    return [Cues, Svr]
