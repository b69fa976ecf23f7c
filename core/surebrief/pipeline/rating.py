"""The certainty of any text, outside a summary."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from surebrief.corpus.building import build_corpus
from surebrief.corpus.corpus import Corpus
from surebrief.documents import Document, DocumentLike, as_documents
from surebrief.errors import InputError
from surebrief.limits import check_size
from surebrief.pipeline import contracts
from surebrief.pipeline.registry import Options, Registry, default_registry
from surebrief.pipeline.scoring import CertaintyReport
from surebrief.summary import Cue
from surebrief.text.languages import check_language, detect_language, rules_of


@dataclass(frozen=True, slots=True)
class RatedSentence:
    text: str
    document_id: str
    start: int
    end: int
    certainty: float | None
    cues: tuple[Cue, ...]


def sentence_corpus(sentences: Iterable[str], language: str | None = None) -> Corpus:
    """A corpus with one row, and one document, for each string."""
    documents = as_documents(sentences)
    check_size(documents)
    texts = [document.text for document in documents]
    main = check_language(language or detect_language(" ".join(texts)))
    corpus = build_corpus(documents, language=main, split=_whole_text)
    if not language:
        # One sentence is too little to judge by, unless its letters set it apart from the rest.
        own = (main if rules_of(main).has_grammar and text.isascii() else detect_language(text) for text in texts)
        corpus = replace(corpus, document_languages=tuple(own))
    if corpus.size < len(documents):
        wordless = min(set(range(len(documents))) - set(corpus.sentences.documents.tolist()))
        raise InputError(f"Sentence {wordless + 1} has no words.")
    return corpus


def _whole_text(text: str, language: str) -> list[tuple[int, int]]:
    return [(len(text) - len(text.lstrip()), len(text.rstrip()))] if text.strip() else []


def certainty(
    sentences: Iterable[str],
    scorer: str = "cues",
    language: str | None = None,
    options: Mapping[str, Any] | None = None,
    registry: Registry | None = None,
) -> list[float | None]:
    """Rate each sentence's wording from 1 (very uncertain) to 5; None in a language that the scorer lacks."""
    component = (registry or default_registry()).create("certainty", scorer, options)
    corpus = sentence_corpus(sentences, language)
    return CertaintyReport(component, corpus).scores(range(corpus.size)) if corpus.size else []


def explain_certainty(
    documents: DocumentLike | Iterable[DocumentLike],
    scorer: str = "cues",
    language: str | None = None,
    analyzer: str = "fast",
    options: Options | None = None,
    registry: Registry | None = None,
) -> list[RatedSentence]:
    """Split documents into sentences, and give each one's certainty and cues. `options` are by component."""
    use = {"analyzer": analyzer, "certainty": scorer}
    pipeline = (registry or default_registry()).pipeline(use=use, options=options)
    sources: tuple[Document, ...] = as_documents(documents)
    check_size(sources)
    arguments = (sources, (), None, check_language(language) if language else None)
    corpus = contracts.call(pipeline.analyzer, pipeline.analyzer.analyze, Corpus, *arguments)
    if not corpus.size:
        raise InputError("Nothing to rate: the input has no words.")
    report, rows, table = CertaintyReport(pipeline.certainty, corpus), range(corpus.size), corpus.sentences
    rated = []
    for score, cues, owner, start, end in zip(
        report.scores(rows),
        report.cues(rows),
        *(column[: corpus.size].tolist() for column in (table.documents, table.starts, table.ends)),
        strict=True,
    ):
        offset = corpus.document_starts[owner]
        rated.append(
            RatedSentence(corpus.text[start:end], sources[owner].id, start - offset, end - offset, score, cues)
        )
    return rated
