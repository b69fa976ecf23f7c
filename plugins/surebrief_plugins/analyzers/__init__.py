"""The analyzers."""

from surebrief import Analyzer, hookimpl
from surebrief_plugins.analyzers.fast import Fast
from surebrief_plugins.analyzers.spacy import Spacy


@hookimpl
def surebrief_analyzers() -> list[type[Analyzer]]:
    return [Fast, Spacy]
