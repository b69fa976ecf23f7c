"""The pieces of text that every laid-out format is reduced to."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

LONGEST_TITLE = 200  # characters
SHORTEST_CELL = 12  # words; a longer cell is prose in a table that only lays the page out

# An aside is a caption, small print or code. A row is a table's short cells, with tabs between them.
Kind = Literal["prose", "heading", "aside", "row"]

_SENTENCE_END = re.compile(r"[.!?…。！？؟।][\"'”’»)\]\d]{0,4}$")
_NEW_LINE = re.compile(r"[-*•] |[A-Z][\w-]{1,15}: ")  # an item or a field
_SHORTEST_WRAP = 45  # characters; a shorter line was ended on purpose, as a byline is
_WORD = re.compile(r"\w+")


class Block(NamedTuple):
    text: str
    kind: Kind = "prose"


def ends_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.search(text[-6:]))


def words_of(text: str) -> list[str]:
    """For comparing two texts, whatever their case, spacing and punctuation."""
    return _WORD.findall(text.casefold())


def joined_lines(lines: Sequence[str]) -> str:
    """With a space where a line was wrapped, and a line break where it was ended."""

    def gap(line: str, below: str) -> str:
        is_wrapped = below and (below[0].islower() or (len(line) >= _SHORTEST_WRAP and not _NEW_LINE.match(below)))
        return " " if line and is_wrapped else "\n"

    return "".join(line + gap(line, below) for line, below in pairwise([*lines, ""])).strip()
