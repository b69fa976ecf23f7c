"""The lines of one PDF page, as PDFium places their characters."""

import ctypes
import math
import re
from collections.abc import Iterator
from contextlib import closing
from itertools import pairwise
from typing import Any, NamedTuple

from surebrief_plugins.readers.layout import Line

_LINE = re.compile(r"[^\s][^\r\n\ufffe\x02]*[\ufffe\x02]?")  # PDFium gives a hyphen at a line's end as one of these
_TYPEWRITER = re.compile(rb"(?i)mono|courier|consol|cmtt|menlo")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]")
# In widths of the font's size.
_GUTTER = 1.2
_SPACE = 0.15
_SHADOW = 0.15  # how far a second printing lies from the first, at most


class _Glyph(NamedTuple):
    left: float
    right: float
    character: str


def rows_of(page: Any) -> Iterator[list[Line]]:
    """Each line that the page draws, in pieces where it has a wide gap."""
    from pypdfium2 import raw

    with closing(page), closing(page.get_textpage()) as text_page:
        _, bottom, _, top = page.get_bbox()
        text = text_page.get_text_range(errors="replace")
        x, y, matrix, font = ctypes.c_double(), ctypes.c_double(), raw.FS_MATRIX(), ctypes.create_string_buffer(128)
        astral = 0  # PDFium counts in UTF-16 units
        for match in _LINE.finditer(text):
            words = match.group().rstrip()
            start, units = match.start() + astral, len(words.encode("utf-16-le")) // 2
            astral += units - len(words)
            # The middle of a line is in its own font, where the ends may be a drop cap or a footnote mark.
            inside = len(words[: len(words) // 2 + 1].rstrip()) - 1
            first, middle, last = (
                max(0, raw.FPDFText_GetCharIndexFromTextIndex(text_page, start + at)) for at in (0, inside, units - 1)
            )
            raw.FPDFText_GetCharOrigin(text_page, middle, x, y)
            raw.FPDFText_GetMatrix(text_page, middle, matrix)
            raw.FPDFText_GetFontInfo(text_page, middle, font, len(font), None)
            size = round(abs(raw.FPDFText_GetFontSize(text_page, middle)) * math.hypot(matrix.c, matrix.d), 1) or 1.0
            left, right = text_page.get_charbox(first)[0], text_page.get_charbox(last)[2]
            height = (y.value - bottom) / ((top - bottom) or 1)
            line = Line(words, left, right, y.value, size, bool(_TYPEWRITER.search(font.value)), height)
            is_simple = last - first + 1 == len(words) and not matrix.b and not _RIGHT_TO_LEFT.search(words)
            yield _pieces(text_page, first, line) if is_simple and _is_uneven(text_page, first, line) else [line]


def _is_uneven(text_page: Any, first: int, line: Line) -> bool:
    """Whether the line's runs of text overlap or lie far apart. Only such lines are read letter by letter."""
    count = text_page.count_rects(first, len(line.text))
    runs = [text_page.get_rect(number) for number in range(count)] if count > 1 else []
    return any(abs(after[0] - before[2]) > _GUTTER * line.size for before, after in pairwise(runs))


def _pieces(text_page: Any, first: int, line: Line) -> list[Line]:
    glyphs = _glyphs(text_page, first, line)
    groups = [[glyphs[0]]]
    for before, glyph in pairwise(glyphs):
        gap = (glyph.left - before.right) / line.size
        if gap > _GUTTER:
            groups.append([])
        elif gap > _SPACE:
            groups[-1].append(glyph._replace(character=" "))
        groups[-1].append(glyph)
    return [
        line._replace(text="".join(each.character for each in group), left=group[0].left, right=group[-1].right)
        for group in groups
    ]


def _glyphs(text_page: Any, first: int, line: Line) -> list[_Glyph]:
    """From left to right, without the copies that make a shadow or a false bold."""
    boxes = ((text_page.get_charbox(first + at, loose=True), each) for at, each in enumerate(line.text) if each.strip())
    placed = sorted((_Glyph(box[0], box[2], each) for box, each in boxes), key=lambda glyph: glyph.left)
    last_seen: dict[str, float] = {}
    glyphs = []
    for glyph in placed:
        # The two letters of a ligature such as "ff" have one place.
        if not 0 < glyph.left - last_seen.get(glyph.character, -math.inf) < _SHADOW * line.size:
            glyphs.append(glyph)
        last_seen[glyph.character] = glyph.left
    return glyphs
