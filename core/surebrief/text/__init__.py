"""From characters to sentences, words and terms."""

from surebrief.text.characters import Char
from surebrief.text.hashing import WordTable
from surebrief.text.languages import rules_of
from surebrief.text.sentences import split_sentences

__all__ = ["Char", "WordTable", "rules_of", "split_sentences"]
