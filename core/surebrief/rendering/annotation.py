"""A summary arranged for reading: numbered sources, and sentences cut at their cues."""

from dataclasses import dataclass
from datetime import date
from itertools import groupby

from surebrief.documents import Document
from surebrief.english import find_days
from surebrief.rendering.display import one_line, spelled_day, web_address
from surebrief.summary import Dispute, Figure, FigureValue, Sentence, Summary

_LEVELS = ("Very uncertain", "Uncertain", "Hedged", "Fairly certain", "Certain")
_LONGEST_NAME = 200
_DISPUTE_LABELS = {"later": "Later report", "differs": "Another account", "earlier": "Earlier report"}  # gravest first
_SHOWN_DISPUTES = 3


@dataclass(frozen=True, slots=True, eq=False)
class Source:
    number: int
    document: Document
    name: str
    url: str | None
    site: str | None
    publisher: str | None
    day: str | None

    @property
    def outlet(self) -> str | None:
        return self.publisher or self.site


@dataclass(frozen=True, slots=True)
class Piece:
    """A stretch of a sentence; `cue` is its group if it is a cue."""

    text: str
    cue: str | None = None


@dataclass(frozen=True, slots=True)
class Mention:
    """A passage that the brief points to. Summaries from before passages were kept have only its article."""

    source: Source
    span: tuple[int, int] | None

    @property
    def anchor(self) -> str:
        return f"passage-{self.source.number}-{self.span[0]}" if self.span else f"article-{self.source.number}"


@dataclass(frozen=True, slots=True)
class Remark:
    """A dispute, as it is shown under its sentence."""

    kind: str
    text: str
    mention: Mention

    @property
    def label(self) -> str:
        return _DISPUTE_LABELS[self.kind]


@dataclass(frozen=True, slots=True)
class Point:
    """One value of a figure, with all who give it in turn."""

    value: FigureValue
    sources: list[Source]


@dataclass(frozen=True, slots=True)
class Series:
    title: str
    contested: bool
    points: list[Point]


@dataclass(frozen=True, slots=True)
class Claim:
    """A sentence of the brief, with who says it."""

    number: int
    sentence: Sentence
    pieces: list[Piece]
    source: Source
    others: list[Mention]
    remarks: list[Remark]

    @property
    def mention(self) -> Mention:
        return Mention(self.source, (self.sentence.start, self.sentence.end))

    @property
    def days(self) -> list[str]:
        """Such as "Monday = 10 Mar 2025", for each day of the sentence that its article's date can place."""
        published = self.source.document.date
        found = find_days(self.sentence.line, date.fromisoformat(published[:10])) if published else ()
        return list(dict.fromkeys(f"{word} = {spelled_day(day.isoformat())}" for word, day in found))

    @property
    def standing(self) -> str | None:
        """A warning to put before the certainty, which rates only the wording."""
        kinds = {dispute.kind for dispute in self.sentence.disputes}
        return "Overtaken" if "later" in kinds else "Disputed" if "differs" in kinds else None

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
    series: list[Series]

    @property
    def title(self) -> str:
        return one_line(self.summary.query or "Brief")

    @property
    def mean_certainty(self) -> float | None:
        scores = [sentence.certainty for sentence in self.summary.sentences if sentence.certainty is not None]
        return sum(scores) / len(scores) if scores else None


def annotate(summary: Summary) -> Brief:
    """Sources are numbered as they are quoted; those that only support or dispute a sentence come last."""
    documents = {document.id: document for document in summary.documents}
    cited = [sentence.document_id for sentence in summary.sentences]
    cited += [other for sentence in summary.sentences for other in sentence.also_in]
    cited += [dispute.document_id for sentence in summary.sentences for dispute in _gravest(sentence)]
    cited += [value.document_id for figure in summary.figures for value in figure.values]
    sources = {name: as_source(number, documents[name]) for number, name in enumerate(dict.fromkeys(cited), 1)}
    claims = [_claim(number, each, sources) for number, each in enumerate(summary.sentences, 1)]
    return Brief(summary, claims, list(sources.values()), [_series(each, sources) for each in summary.figures])


def _claim(number: int, sentence: Sentence, sources: dict[str, Source]) -> Claim:
    spans = {each.document_id: (each.start, each.end) for each in sentence.support}
    others = [Mention(sources[name], spans.get(name)) for name in sentence.also_in]
    remarks = [
        Remark(each.kind, one_line(each.text), Mention(sources[each.document_id], (each.start, each.end)))
        for each in _gravest(sentence)
    ]
    return Claim(number, sentence, _pieces(sentence), sources[sentence.document_id], others, remarks)


def _gravest(sentence: Sentence) -> list[Dispute]:
    """The latest of each kind, then more of what still stands. Earlier figures are listed with their series."""
    kinds, latest_first = list(_DISPUTE_LABELS), sentence.disputes[::-1]
    standing = sorted(
        (each for each in latest_first if each.kind != "earlier"), key=lambda each: kinds.index(each.kind)
    )
    return [*standing, *[each for each in latest_first if each.kind == "earlier"][:1]][:_SHOWN_DISPUTES]


def _series(figure: Figure, sources: dict[str, Source]) -> Series:
    runs = [list(run) for _, run in groupby(figure.values, key=lambda each: each.value)]
    points = [Point(run[0], list(dict.fromkeys(sources[each.document_id] for each in run))) for run in runs]
    measure = one_line(figure.measure)
    return Series(measure[:1].upper() + measure[1:], figure.contested, points)


def as_source(number: int, document: Document) -> Source:
    name = _as_name(document.title) or _as_name(document.id)
    day = spelled_day(document.date) if document.date else None
    url, site = web_address(document.url)
    return Source(number, document, name, url, site, _as_name(document.publisher) or None, day)


def _as_name(text: str | None) -> str:
    name = one_line(text or "").strip()
    return f"{name[:_LONGEST_NAME]}…" if len(name) > _LONGEST_NAME else name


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
