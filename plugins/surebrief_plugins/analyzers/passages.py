"""Preparing text for a statistical pipeline, which knows nothing of headings, datelines or hard wraps."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from surebrief.arrays import Ints, ranges
from surebrief.text import split_sentences

# In characters. A parser's memory grows with the passage.
_LONGEST = 10_000
_CHUNK = re.compile(r"\S+")
_SAME_LINE = re.compile(r"[ \t\xa0]*")
_SURROGATE = re.compile("[\ud800-\udfff]")
_WORDY = re.compile(r"[^\W_]")
_FINISHED = re.compile(r"[.!?…。！？؟।]\W*$")


@dataclass(frozen=True, slots=True, eq=False)
class Passage:
    """Running prose with single spaces, and the offset in the source of each of its characters."""

    text: str
    offsets: Ints

    def sentence_spans(self, starts: Iterable[int]) -> Iterator[tuple[int, int]]:
        """Spans in the source, given where in the passage the pipeline starts a sentence."""
        cuts = sorted({0, len(self.text), *map(self._mended, starts)})
        for start, end in pairwise(cuts):
            yield int(self.offsets[start]), int(self.offsets[end - 1 - (self.text[end - 1] == " ")]) + 1

    def _mended(self, cut: int) -> int:
        """A quotation mark stays with its word. A cut inside a word, or before a bare "but", becomes 0."""
        text = self.text
        start, following = text.rfind(" ", 0, cut) + 1, text.find(" ", cut) + 1 or len(text)
        if not _WORDY.search(text, start, cut):
            cut = start
        elif not _WORDY.search(text, cut, following):
            cut = following
        is_finished, first = _FINISHED.search(text, max(0, cut - 8), cut), text[cut : cut + 1]
        if text[cut - 1] != " ":
            return cut if is_finished and not (first.islower() or first.isdigit()) else 0
        return cut if is_finished or not first.islower() or text.islower() else 0


def find_passages(text: str, language: str) -> Iterator[Passage]:
    """The rules drop datelines and list marks, and say which line breaks end a sentence. All else is left open."""
    runs: list[list[int]] = []
    for start, end in split_sentences(text, language):
        if runs and end - runs[-1][0] <= _LONGEST and _SAME_LINE.fullmatch(text, runs[-1][1], start):
            runs[-1][1] = end
        else:
            runs.append([start, end])
    for start, end in runs:
        while start < end:
            stop = end if end - start <= _LONGEST else text.rfind(" ", start, start + _LONGEST) + 1 or start + _LONGEST
            if chunks := list(_CHUNK.finditer(text, start, stop)):
                starts, ends = np.array([chunk.span() for chunk in chunks]).T
                joined = _SURROGATE.sub("\ufffd", " ".join(chunk.group() for chunk in chunks))
                yield Passage(joined, ranges(starts, ends - starts + 1))
            start = stop
