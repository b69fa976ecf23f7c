"""Tracing chosen rows to their documents, and to the others that say much the same."""

from surebrief.arrays import Floats
from surebrief.corpus.corpus import Corpus
from surebrief.documents import Document
from surebrief.pipeline.scoring import CertaintyReport
from surebrief.summary import Sentence

_MUCH_THE_SAME = 0.5  # cosine


def cite(
    corpus: Corpus, rows: list[int], scores: Floats, certainty: CertaintyReport
) -> tuple[tuple[Sentence, ...], tuple[Document, ...]]:
    """The rows as sentences, and the documents that they cite."""
    table = corpus.sentences
    columns = (table.documents, table.starts, table.ends, scores / (scores.max() or 1), corpus.overlap.similarity)
    sentences, cited = [], set()
    for row, owner, start, end, score, similarity, rating, cues in zip(
        rows,
        *(column.take(rows).tolist() for column in columns),
        certainty.scores(rows),
        certainty.cues(rows),
        strict=True,
    ):
        others = [other for other in _documents_echoing(corpus, row) if other != owner]
        cited.update([owner, *others])
        offset = corpus.document_starts[owner]
        sentences.append(
            Sentence(
                text=corpus.text[start:end],
                document_id=corpus.documents[owner].id,
                start=start - offset,
                end=end - offset,
                score=round(score, 4),
                certainty=rating,
                cues=cues,
                novelty=round(1 - similarity, 3),
                also_in=tuple(corpus.documents[other].id for other in others),
            )
        )
    return tuple(sentences), tuple(corpus.documents[index] for index in sorted(cited))


def _documents_echoing(corpus: Corpus, row: int) -> list[int]:
    if len(corpus.documents) == 1:
        return []
    alike = corpus.matrix.cosines(row) >= _MUCH_THE_SAME
    if not alike[row]:
        # It has only stop words.
        alike = corpus.fingerprints[: corpus.size] == corpus.fingerprints[row]
    return sorted(set(corpus.sentences.documents[alike.nonzero()[0]].tolist()))
