"""Sentences, and main and subordinate clauses, from a spaCy pipeline."""

import threading
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from surebrief import Component, ConfigurationError, Corpus, Document, build_corpus
from surebrief.arrays import Bools, Ints
from surebrief.text import split_sentences
from surebrief_plugins.analyzers.passages import find_passages

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

# The heads of subordinate clauses, in the English pipelines' labels and in Universal Dependencies.
_CLAUSES = frozenset({"acl", "advcl", "ccomp", "csubj", "csubjpass", "relcl"})
_UNUSED = ("attribute_ruler", "entity_linker", "lemmatizer", "morphologizer", "ner", "spancat", "tagger", "textcat")
_PASSAGES_PER_BATCH = 32
# A memory zone, which keeps a worker's vocabulary from growing, is not for two threads at once.
_ONE_AT_A_TIME = threading.Lock()


class Spacy(Component, frozen=True):
    """Sentences and clauses from the spaCy pipeline that you name; much slower."""

    name = "spacy"

    pipeline: str = ""

    def __post_init__(self) -> None:
        if not self.pipeline.strip():
            raise ValueError("Name an installed pipeline or its folder, as in --set spacy.pipeline=en_core_web_sm")

    def analyze(
        self, documents: Sequence[Document], history: Sequence[Document], query: str | None, language: str | None
    ) -> Corpus:
        with _ONE_AT_A_TIME:
            parser = _Parser(_load(self.pipeline))
            corpus = build_corpus(documents, history, query, language, split=parser.split)
        if not parser.has_parsed:
            return corpus
        marked = np.zeros(len(corpus.text), bool)
        for start, offsets in zip(corpus.document_starts, parser.subordinate, strict=False):
            marked[start + offsets] = True
        subordinate = marked[corpus.tokens.starts]
        subordinate.setflags(write=False)
        return replace(corpus, tokens=replace(corpus.tokens, subordinate=subordinate))


class _Parser:
    """Splits one text after another, and keeps the offsets of each one's characters in subordinate clauses."""

    def __init__(self, nlp: "Language") -> None:
        self._nlp = nlp
        self.subordinate: list[Ints] = []
        self.has_parsed = False

    def split(self, text: str, language: str) -> list[tuple[int, int]]:
        spans: list[tuple[int, int]] = []
        subordinate: list[Ints] = [np.zeros(0, np.intp)]
        if self._nlp.lang in (language, "xx"):
            passages = ((passage.text, passage) for passage in find_passages(text, language))
            with self._nlp.memory_zone():
                for doc, passage in self._nlp.pipe(passages, as_tuples=True, batch_size=_PASSAGES_PER_BATCH):
                    spans.extend(passage.sentence_spans(sentence.start_char for sentence in doc.sents))
                    if doc.has_annotation("DEP"):
                        self.has_parsed = True
                        by_character = _in_subordinate_clause(doc).repeat([len(each.text_with_ws) for each in doc])
                        subordinate.append(passage.offsets[by_character.nonzero()[0]])
        else:
            spans = split_sentences(text, language)
        self.subordinate.append(np.concatenate(subordinate))
        return spans


def _in_subordinate_clause(doc: "Doc") -> Bools:
    """By token: whether it, or any token above it, heads such a clause."""
    inside = np.array([token.dep_.partition(":")[0] in _CLAUSES for token in doc])
    heads = np.array([token.head.i for token in doc])
    for _ in range(len(doc).bit_length()):
        inside, heads = inside | inside[heads], heads[heads]
    return inside


@lru_cache(maxsize=2)
def _load(pipeline: str) -> "Language":
    try:
        import spacy
    except ModuleNotFoundError:
        raise ConfigurationError(
            "The spacy analyzer needs the 'spacy' extra. In Surebrief's folder, run: pip install '.[spacy]'"
        ) from None
    source = Path(pipeline).expanduser() if pipeline.startswith("~") else pipeline
    try:
        nlp = spacy.load(source, exclude=_UNUSED)
    except Exception as error:
        if Path(source).exists() or spacy.util.is_package(pipeline):
            raise ConfigurationError(f"The spaCy pipeline {pipeline!r} failed to load: {error}") from error
        raise ConfigurationError(
            f"The spaCy pipeline {pipeline!r} is neither installed nor a folder."
            " Install one, as in: python -m spacy download en_core_web_sm"
        ) from None
    if not nlp("One sentence. And another.").has_annotation("SENT_START"):
        raise ConfigurationError(f"The spaCy pipeline {pipeline!r} finds no sentences. Name one with a parser.")
    return nlp
