"""ROUGE (Lin, 2004) as ROUGE-1.5.5 computes it with `-n 2 -2 4 -u -m -f A -p 0.5`, and repetition of history."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from surebrief.errors import InputError
from surebrief.evaluation.words import first_words, words_of
from surebrief.text.languages import check_language

ROUGE_METRICS = ("rouge-1", "rouge-2", "rouge-su4")
_MOST_SKIPPED = 4

Grams = Counter[str | tuple[str, str]]


@dataclass(frozen=True, slots=True)
class Score:
    recall: float
    precision: float
    f: float


def rouge(
    text: str, references: str | Iterable[str], words: int | None = None, language: str = "en", stem: bool = True
) -> dict[str, Score]:
    """ROUGE-1, -2 and -SU4 of any text, by the names in ROUGE_METRICS. `words` cuts the text and each reference."""
    references = [references] if isinstance(references, str) else list(references)
    if not references:
        raise InputError("ROUGE needs at least one reference.")
    if words is not None and words < 1:
        raise InputError(f"`words` must be 1 or more, not {words}.")
    return References(references, words, check_language(language), stem).score(text)


class References:
    """A topic's references, counted once for all the summaries scored against them."""

    def __init__(self, texts: Iterable[str], words: int | None, language: str, stem: bool) -> None:
        self._words, self._language, self._stem = words, language, stem
        self._by_metric = list(zip(*map(self._grams, texts), strict=True))

    def score(self, text: str) -> dict[str, Score]:
        return dict(zip(ROUGE_METRICS, map(_pooled_score, self._grams(text), self._by_metric), strict=True))

    def _grams(self, text: str) -> tuple[Grams, Grams, Grams]:
        words = words_of(first_words(text, self._words), self._language, self._stem)
        # ROUGE-1.5.5 leaves the last word out of SU4's unigrams.
        skips: Grams = Counter(words[:-1])
        for distance in range(1, _MOST_SKIPPED + 2):
            skips.update(zip(words, words[distance:], strict=False))
        return Counter(words), Counter(pairwise(words)), skips


def _pooled_score(grams: Grams, references: tuple[Grams, ...]) -> Score:
    """Matches and totals are added up over the references, then divided."""
    hits = sum(min(grams[gram], each[gram]) for each in references for gram in grams.keys() & each.keys())
    if not hits:
        return Score(0.0, 0.0, 0.0)
    recall, precision = hits / sum(each.total() for each in references), hits / (grams.total() * len(references))
    return Score(recall, precision, 2 * recall * precision / (recall + precision))


class History:
    """The word pairs that a reader has already seen."""

    def __init__(self, texts: Iterable[str], language: str, stem: bool) -> None:
        self._language, self._stem = language, stem
        self._pairs = set(pairwise(words_of("\n".join(texts), language, stem)))

    def repetition(self, sentences: Iterable[str]) -> float:
        """The share of the sentences' word pairs that the history has."""
        pairs = [pair for each in sentences for pair in pairwise(words_of(each, self._language, self._stem))]
        return sum(map(self._pairs.__contains__, pairs)) / max(len(pairs), 1)
