"""Running a certainty scorer: only where it knows the language, and with its answer checked."""

from collections.abc import Container, Sequence

import numpy as np

from surebrief import english
from surebrief.arrays import Floats
from surebrief.corpus.corpus import Corpus
from surebrief.pipeline import contracts
from surebrief.pipeline.components import Certainty, CertaintyScorer, CueSpan
from surebrief.summary import Cue


def languages_of(scorer: CertaintyScorer) -> Container[str]:
    return getattr(scorer, "languages", {english.CODE})


class CertaintyReport:
    """A scorer's verdict on the documents' sentences."""

    def __init__(self, scorer: CertaintyScorer, corpus: Corpus) -> None:
        self._scorer, self._corpus = scorer, corpus
        languages = languages_of(scorer)
        known = [language in languages for language in corpus.document_languages]
        self._rated = np.array(known)[corpus.sentences.documents[: corpus.size]]
        self._result = Certainty(np.full(corpus.size, 5.0))
        if self._rated.any():
            self._result = contracts.call(scorer, scorer.score, Certainty, corpus)
        self._scores = contracts.numbers(scorer, self._result.scores, corpus.size, 1, 5)

    def weights(self) -> Floats:
        """The score / 5. An unrated sentence takes the mean, which neither favours nor hinders it."""
        if self._rated.all() or not self._rated.any():
            return self._scores / 5
        return np.where(self._rated, self._scores, self._scores[self._rated].mean()) / 5

    def scores(self, rows: Sequence[int]) -> list[float | None]:
        scores, rated = self._scores.take(rows).tolist(), self._rated.take(rows).tolist()
        return [round(score, 3) if is_rated else None for score, is_rated in zip(scores, rated, strict=True)]

    def cues(self, rows: Sequence[int]) -> list[tuple[Cue, ...]]:
        """Each row's cues, with offsets in its document."""
        corpus, sentences = self._corpus, self._corpus.sentences
        found: dict[int, list[Cue]] = {row: [] for row in rows}
        rated = [row for row in rows if self._rated[row]]
        for span in contracts.call(self._scorer, lambda: list(self._result.cues(rated)), None):
            if not (
                isinstance(span, CueSpan)
                and span.row in found
                and sentences.starts[span.row] <= span.start < span.end <= sentences.ends[span.row]
            ):
                raise contracts.fault(self._scorer, "returned a cue outside its sentence")
            offset = corpus.document_starts[sentences.documents[span.row]]
            start, end = int(span.start), int(span.end)
            found[span.row].append(Cue(corpus.text[start:end], span.group, start - offset, end - offset))
        return [tuple(sorted(found[row], key=lambda cue: cue.start)) for row in rows]
