"""One sentence as plain Python values, for the rules that read only the few best candidates."""

from dataclasses import dataclass

from surebrief import Corpus
from surebrief_plugins.brief.names import Names


@dataclass(slots=True)
class Passage:
    """The lists have one entry a token."""

    text: str
    words: list[str]
    terms: list[int]
    casing: list[int]
    word_set: frozenset[str]
    is_lead: bool

    @classmethod
    def of(cls, corpus: Corpus, names: Names, row: int, is_lead: bool) -> "Passage":
        tokens = corpus.tokens
        span = slice(*tokens.bounds[row : row + 2].tolist())
        words = list(map(corpus.vocabulary.words.__getitem__, tokens.words[span].tolist()))
        terms, casing = tokens.terms[span].tolist(), names.casing[span].tolist()
        return cls(corpus.sentence_text(row), words, terms, casing, frozenset(words), is_lead)

    def terms_cased(self, casing: int) -> set[int]:
        if casing not in self.casing:
            return set()
        return {term for term, own in zip(self.terms, self.casing, strict=True) if own == casing}
