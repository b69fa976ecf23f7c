"""Tracing chosen rows to their documents, and to the passages that support or dispute them."""

from dataclasses import replace

from surebrief import claims
from surebrief.arrays import Floats
from surebrief.corpus import Corpus
from surebrief.corpus.relations import Rival
from surebrief.documents import Document
from surebrief.pipeline.scoring import CertaintyReport
from surebrief.summary import Dispute, Figure, FigureValue, Sentence, Support


class Citations:
    """Builds the parts of a summary that name documents, and keeps those that were named."""

    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        self._cited: dict[int, Document] = {}

    @property
    def documents(self) -> tuple[Document, ...]:
        return tuple(self._cited[index] for index in sorted(self._cited))

    def sentences(
        self, rows: list[int], scores: Floats, novelty: Floats, certainty: CertaintyReport, answer: int | None
    ) -> tuple[Sentence, ...]:
        columns = (scores / (scores.max() or 1), novelty)
        sentences = []
        for row, score, newness, rating, cues in zip(
            rows,
            *(each.take(rows).tolist() for each in columns),
            certainty.scores(rows),
            certainty.cues(rows),
            strict=True,
        ):
            support = tuple(Support(*self._locate(other)) for other in self._corpus.relations.support(row))
            sentences.append(
                Sentence(
                    self._corpus.sentence_text(row),
                    *self._locate(row),
                    score=round(score, 4),
                    certainty=rating,
                    cues=cues,
                    novelty=round(newness, 3),
                    also_in=tuple(each.document_id for each in support),
                    support=support,
                    is_answer=row == answer,
                    disputes=tuple(map(self._dispute, self._corpus.relations.rivals(row))),
                )
            )
        return tuple(sentences)

    def figures(self, rows: list[int]) -> tuple[Figure, ...]:
        """Clashes that share a value are one figure."""
        series: list[tuple[dict[claims.Figure, int], list[Rival]]] = []
        for row in rows:
            for rival in self._corpus.relations.rivals(row):
                if rival.clash.figures:
                    members, rivals = dict(zip(rival.clash.figures, (row, rival.row), strict=True)), [rival]
                    for joined in [each for each in series if not members.keys().isdisjoint(each[0])]:
                        series.remove(joined)
                        members, rivals = joined[0] | members, joined[1] + rivals
                    series.append((members, rivals))
        return tuple(self._figure(members, any(each.only_differs for each in rivals)) for members, rivals in series)

    def _figure(self, members: dict[claims.Figure, int], contested: bool) -> Figure:
        corpus = self._corpus
        moments, owners = corpus.relations.origins.moments, corpus.sentences.documents
        values = []
        for figure, row in sorted(members.items(), key=lambda each: (moments[owners[each[1]]], each[0].value)):
            first, document = corpus.tokens.bounds.item(row), self._cite(owners.item(row))
            start, end = (
                corpus.tokens.starts.item(first + figure.start),
                corpus.tokens.ends.item(first + figure.end - 1),
            )
            start, end = start - (corpus.text[start - 1] in "$£€¥₹"), end + (corpus.text[end] == "%")
            offset = corpus.document_starts[owners[row]]
            values.append(
                FigureValue(
                    float(figure.value),
                    corpus.text[start:end],
                    document.id,
                    document.date,
                    start - offset,
                    end - offset,
                )
            )
        return Figure(next(iter(members)).measure, tuple(values), contested)

    def _dispute(self, rival: Rival) -> Dispute:
        text, place = self._corpus.sentence_text(rival.row), self._locate(rival.row)
        return Dispute("later" if rival.is_later else "differs" if rival.only_differs else "earlier", text, *place)

    def _locate(self, row: int) -> tuple[str, int, int]:
        table = self._corpus.sentences
        owner = table.documents.item(row)
        offset = self._corpus.document_starts[owner]
        return self._cite(owner).id, table.starts.item(row) - offset, table.ends.item(row) - offset

    def _cite(self, index: int) -> Document:
        if index not in self._cited:
            documents = self._corpus.documents
            document = documents[index] if index < len(documents) else self._corpus.history[index - len(documents)]
            if index >= len(documents):
                # The history's ids need not differ from the documents'.
                taken = {each.id for each in (*documents, *self._cited.values())}
                while document.id in taken:
                    document = replace(document, id=f"{document.id} (earlier)")
            self._cited[index] = document
        return self._cited[index]
