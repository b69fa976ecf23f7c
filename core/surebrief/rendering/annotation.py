"""A summary arranged for reading: numbered sources, and sentences cut at their cues."""

from dataclasses import dataclass

from surebrief.documents import Document
from surebrief.rendering.display import one_line, spelled_day, web_address
from surebrief.summary import Sentence, Summary

_LEVELS = ("Very uncertain", "Uncertain", "Hedged", "Fairly certain", "Certain")
_LONGEST_NAME = 200


@dataclass(frozen=True, slots=True, eq=False)
class Source:
    number: int
    document: Document
    name: str
    url: str | None
    site: str | None
    day: str | None


@dataclass(frozen=True, slots=True)
class Piece:
    """A stretch of a sentence; `cue` is its group if it is a cue."""

    text: str
    cue: str | None = None


@dataclass(frozen=True, slots=True)
class Claim:
    """A sentence of the brief, with who says it."""

    number: int
    sentence: Sentence
    pieces: list[Piece]
    source: Source
    others: list[Source]

    @property
    def level(self) -> int | None:
        """The certainty as it is shown, to the nearest of 1 to 5."""
        certainty = self.sentence.certainty
        return None if certainty is None else int(round(certainty, 1) + 0.5)

    @property
    def verdict(self) -> str | None:
        return None if self.level is None else _LEVELS[self.level - 1]


@dataclass(frozen=True, slots=True)
class Brief:
    summary: Summary
    claims: list[Claim]
    sources: list[Source]

    @property
    def title(self) -> str:
        return one_line(self.summary.query or "Brief")

    @property
    def mean_certainty(self) -> float | None:
        scores = [sentence.certainty for sentence in self.summary.sentences if sentence.certainty is not None]
        return sum(scores) / len(scores) if scores else None


def annotate(summary: Summary) -> Brief:
    """Sources are numbered as they are quoted; those that only report the same come last."""
    documents = {document.id: document for document in summary.documents}
    cited = [sentence.document_id for sentence in summary.sentences]
    cited += [other for sentence in summary.sentences for other in sentence.also_in]
    sources = {name: _source(number, documents[name]) for number, name in enumerate(dict.fromkeys(cited), 1)}
    claims = [
        Claim(number, each, _pieces(each), sources[each.document_id], [sources[other] for other in each.also_in])
        for number, each in enumerate(summary.sentences, 1)
    ]
    return Brief(summary, claims, list(sources.values()))


def _source(number: int, document: Document) -> Source:
    name = one_line(document.title or "").strip() or one_line(document.id)
    if len(name) > _LONGEST_NAME:
        name = f"{name[:_LONGEST_NAME]}…"
    day = spelled_day(document.date) if document.date else None
    url, site = web_address(document.url)
    return Source(number, document, name, url, site, day)


def _pieces(sentence: Sentence) -> list[Piece]:
    pieces: list[tuple[str, str | None]] = []
    done = 0
    for cue in sorted(sentence.cues, key=lambda cue: (cue.start, -cue.end)):
        start, end = max(cue.start - sentence.start, done), cue.end - sentence.start
        if end > start:
            pieces += [(sentence.text[done:start], None), (sentence.text[start:end], cue.group)]
            done = end
    pieces.append((sentence.text[done:], None))
    return [Piece(one_line(text), group) for text, group in pieces if text]
