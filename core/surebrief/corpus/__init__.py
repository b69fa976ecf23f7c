"""The analyzed text of one job, and the layers derived from it."""

from surebrief.corpus.building import Splitter, build_corpus
from surebrief.corpus.corpus import Corpus
from surebrief.corpus.matrix import TermMatrix
from surebrief.corpus.nearest import nearest_rows
from surebrief.corpus.teasers import has_headline

__all__ = ["Corpus", "Splitter", "TermMatrix", "build_corpus", "has_headline", "nearest_rows"]
