from collections.abc import Sequence

from surebrief import Component, Corpus, Document, build_corpus


class Fast(Component, frozen=True):
    """Rule-based sentences and array-based tokens; needs no model."""

    name = "fast"

    def analyze(
        self, documents: Sequence[Document], history: Sequence[Document], query: str | None, language: str | None
    ) -> Corpus:
        return build_corpus(documents, history, query, language)
