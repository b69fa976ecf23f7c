"""Telling prose from a page's furniture: headings, bylines, captions and boilerplate."""

import re
from collections.abc import Iterator, Sequence

import numpy as np

from surebrief.arrays import Bools, Bytes, Ints, run_starts, sums
from surebrief.corpus.analysis import Tokens
from surebrief.corpus.teasers import has_headline
from surebrief.documents import Document
from surebrief.english.boilerplate import (
    BYLINE,
    CREDIT_LINE,
    FIGURE_LABEL,
    OPENING,
    PATTERNS,
    STANDING_TEXT,
    TENSED,
    TRIGGERS,
)
from surebrief.english.lead_ins import LIST_ITEM
from surebrief.text.characters import Char
from surebrief.text.hashing import WordTable
from surebrief.text.vocabulary import Vocabulary

_LONGEST_HEADING = 16  # words
_SHORTEST_ITEM = 3
_LONGEST_FURNITURE = 600  # characters
_TRIGGERS = WordTable(TRIGGERS)
_CELLS = re.compile(r"\S\t\S")
_ENDING = re.compile(r"[.!?…。．！？؟।॥۔։።;][\s\"'”’“»«)\]」』）*_\d\[]*[^\w]*$")


def find_prose(
    text: str,
    characters: Bytes,
    sources: Sequence[Document],
    owners: Ints,
    starts: Ints,
    ends: Ints,
    lengths: Ints,
    tokens: Tokens,
    vocabulary: Vocabulary,
) -> Bools:
    """By row; the last row, the query's, is left out of every rule."""
    size = len(starts) - 1
    is_prose = np.ones(size + 1, bool)
    if not size:
        return is_prose
    owners, starts, ends = owners[:size], starts[:size], ends[:size]
    last = characters[ends - 1]
    finished = (last >= Char.QUESTION) & (last <= Char.STOP)
    for row in (~finished).nonzero()[0].tolist():
        finished[row] = bool(_ENDING.search(text, max(starts[row], ends[row] - 12), ends[row]))
    if not finished.all():
        # Where a writer uses no full stops at all, a line without one is no heading.
        punctuated = sums(owners, finished, len(sources)) > 0
        is_prose[:size] = finished | (lengths[:size] > _LONGEST_HEADING) | ~punctuated[owners]
        for row in _unpunctuated_statements(text, starts, ends, owners, finished):
            is_prose[row] |= lengths[row] >= _SHORTEST_ITEM
        for row in (~finished).nonzero()[0].tolist():
            start, end = starts.item(row), ends.item(row)
            if _CELLS.search(text, start, end):
                is_prose[row] = False
            elif STANDING_TEXT.fullmatch(text, start, end):
                first, last = owners.searchsorted([owners[row], owners[row] + 1]).tolist()
                is_prose[row:last] &= row - first < last - row - 1

    triggers = vocabulary.lookup(_TRIGGERS)
    suspects = (triggers[tokens.words[tokens.bounds[:size]]] & 1) | (characters[starts] == Char.OTHER)
    for row in suspects.nonzero()[0].tolist():
        start, end = starts.item(row), ends.item(row)
        if text[start] == "©" or OPENING.match(text, start, end):
            is_prose[row] = False
            # A credit that follows on the same line makes a caption of the sentence before it.
            if row and CREDIT_LINE.match(text, start) and end - start < 70 and text[ends[row - 1] : start] == " ":
                is_prose[row - 1] = False
            # And a label such as "Figure 2." makes one of the sentence after it.
            if FIGURE_LABEL.fullmatch(text, start, end) and text[end : starts[row + 1]] == " ":
                is_prose[row + 1] = False
    hits = (triggers > 1).take(tokens.words[: tokens.bounds[size]]).nonzero()[0]
    for row, trigger in set(zip(tokens.rows[hits].tolist(), triggers[tokens.words[hits]].tolist(), strict=True)):
        start = starts.item(row)
        if PATTERNS[(trigger >> 1) - 1].search(text[start : min(ends.item(row), start + _LONGEST_FURNITURE)]):
            is_prose[row] = False

    for first in run_starts(owners).nonzero()[0].tolist():
        title = (sources[owners[first]].title or "").casefold().rstrip(". ")
        for row in range(first, min(first + 3, size)):
            opening = text[starts[row] : ends[row]] if lengths[row] <= 30 and owners[row] == owners[first] else ""
            is_title = title and opening.casefold().rstrip(". ") == title and text[ends[row]] != " "
            # A question on a line of its own, at the top, is a headline.
            is_title = is_title or (
                row == first and opening[-1:] == "?" and text[ends[row] : ends[row] + 2].strip(" ") in ("\n\n", "\r\n")
            )
            if is_title or BYLINE.fullmatch(opening):
                is_prose[row] = False
        is_prose[first] |= has_headline(sources[owners[first]])
    return is_prose


def _unpunctuated_statements(text: str, starts: Ints, ends: Ints, owners: Ints, finished: Bools) -> Iterator[int]:
    """Lines without a full stop that are no headings: a list's items, and a text's last sentence."""
    rows = (~finished).nonzero()[0]
    is_last = np.append(owners[1:] != owners[:-1], True)[rows]
    item = -1  # the row that would continue a list
    for row, start, end, last in zip(
        *(each.tolist() for each in (rows, starts[rows], ends[rows], is_last)), strict=True
    ):
        mark = text[max(0, start - 8) : start].rpartition("\n")[2].lstrip()
        if row == item or text[end - 1] == ":" or LIST_ITEM.fullmatch(mark):
            item = -1 if last else row + 1
            yield row
        elif last and TENSED.search(text, start, end):
            yield row
