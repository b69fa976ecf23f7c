"""From lines placed on pages to paragraphs."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from surebrief.english import STOP_WORDS
from surebrief_plugins.readers.blocks import LONGEST_TITLE, Block, Kind, ends_sentence
from surebrief_plugins.readers.masthead import Masthead

_MARGIN = 0.12  # of the page's height: where running headers lie
_EDGE = 0.04  # where only a browser's header and footer lie
_LONGEST_ASIDE = 400  # characters of a caption or footnote
_PAGE_NUMBER = re.compile(r"(?i)\W*(?:page )?(?:\d{1,4}|[ivx]{1,5})(?: ?(?:of|/) ?\d{1,4})?[^\w.]*")
_NUMBER = re.compile(r"\d+")
_ADDRESS = re.compile(r"https?://[^\s…]+(?<!\.\.\.)(?=\s|$)")
_CAPTION = re.compile(r"(?:Figure|Fig\.|Table) \d+[.:]")
_INITIAL = re.compile(r"[“\"‘«]?[^\W\d_]")
_SAMPLE_LINES = 300
_BULLET = re.compile(r"[•▪●◦‣]|\d{1,2}[.)] ")
_HYPHENS = "-‐\ufffe\x02\xad"
_WORD = re.compile(r"\w+(?:-\w+)*")
_SPLIT_WORD = re.compile(rf"(?<![\w-])([\w-]*\w)[{_HYPHENS}]\n(\w[\w-]*)")
_KEEPS_HYPHEN = frozenset("well self non half long short high low full so all two three four five six".split())
_UNSPACED_BREAK = re.compile(r"(?<=[\u3000-\u9fff\uff00-\uffef—])\n")
_CHARACTERS = str.maketrans(
    {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\n": " ", "\ufffe": "-", "\x02": "-", "\xad": ""}
)


class Line(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float
    size: float
    is_typewriter: bool
    height: float  # from 0 at the foot of the page to 1 at its head


def blocks_of(pages: Sequence[Sequence[Line]], masthead: Masthead) -> list[Block]:
    """The address in a browser's footer goes to the masthead."""
    lines = list(_with_drop_caps(list(_without_margins(pages, masthead))))
    if not lines:
        return []
    fonts: Counter[tuple[float, bool]] = Counter()
    for line in lines:
        fonts[line.size, line.is_typewriter] += len(line.text)
    size, is_typewriter = fonts.most_common(1)[0][0]

    found: list[tuple[list[Line], Kind]] = []
    paragraphs: list[list[Line]] = []
    for block in _blocks(lines, size):
        first, length = block[0], sum(len(line.text) for line in block)
        is_heading = first.size > 1.15 * size and length <= LONGEST_TITLE and not block[-1].text.endswith(".")
        is_small_print = first.size < 0.88 * size and length <= _LONGEST_ASIDE and len(paragraphs) > 1
        is_code = not is_typewriter and all(line.is_typewriter for line in block)
        if is_heading or is_small_print or is_code or _CAPTION.match(first.text):
            found.append((block, "heading" if is_heading else "aside"))
        elif paragraphs and _resumes(paragraphs[-1], first):
            paragraphs[-1] += block
        else:
            paragraphs.append(block)
            found.append((block, "prose"))
    texts = _unwrapped(["\n".join(line.text for line in block) for block, _ in found])
    return [Block(text, kind) for text, (_, kind) in zip(texts, found, strict=True)]


def single_column_blocks(pages: Sequence[Sequence[Line]]) -> list[Block]:
    """For a press export, whose short lines are fields. Only a line that reaches the margin goes on in the next."""
    lines = list(_without_margins(pages, Masthead()))
    margin, size = max(line.right for line in lines), median(line.size for line in lines)
    groups = [[lines[0]]]
    for above, below in pairwise(lines):
        runs_on = below.text[0].islower() and above.right > 0.6 * margin
        is_wrapped = above.size == below.size and (runs_on or not _has_room(above, below, margin))
        is_next = 0 < above.baseline - below.baseline < 1.6 * above.size or not ends_sentence(above.text)
        if not (is_wrapped and is_next):
            groups.append([])
        groups[-1].append(below)
    texts = _unwrapped(["\n".join(line.text for line in group) for group in groups])
    kinds: list[Kind] = ["heading" if group[0].size > 1.15 * size else "prose" for group in groups]
    return list(map(Block, texts, kinds))


def _has_room(above: Line, below: Line, margin: float) -> bool:
    """Whether the first word below would have fitted above."""
    return margin - above.right > (len(below.text.split()[0]) + 4) * 0.6 * below.size


def _with_drop_caps(lines: Sequence[Line]) -> Iterator[Line]:
    """A large first letter, several lines tall, joins the line that begins beside it."""
    at = 0
    while at < len(lines):
        letter, line = lines[at], lines[min(at + 1, len(lines) - 1)]
        if _is_drop_cap(letter, line):
            yield line._replace(text=_with_initial(letter.text, line.text, lines))
            at += 1
        else:
            yield letter
        at += 1


def _is_drop_cap(letter: Line, line: Line) -> bool:
    is_beside = -line.size < line.left - letter.right < 2 * line.size
    is_level = 0 <= line.baseline - letter.baseline < letter.size
    return letter.size > 1.8 * line.size and is_beside and is_level and bool(_INITIAL.fullmatch(letter.text))


def _with_initial(letter: str, rest: str, lines: Sequence[Line]) -> str:
    """ "A" and "I" may be words, as in "A fire". The document's other words tell that from "After"."""
    if letter[-1] not in "AI":
        return letter + rest
    words = Counter(_WORD.findall(" ".join(line.text for line in lines[:_SAMPLE_LINES]).lower()))
    tail = "".join(_WORD.findall(rest)[:1]).lower()
    whole = letter[-1].lower() + tail
    is_word = whole not in words and whole not in STOP_WORDS and (words[tail] > 1 or tail in STOP_WORDS)
    return f"{letter} {rest}" if is_word else letter + rest


def _without_margins(pages: Sequence[Sequence[Line]], masthead: Masthead) -> Iterator[Line]:
    def mark(line: Line) -> tuple[str, float] | None:
        in_margin = min(line.height, 1 - line.height) < _MARGIN
        words = line.text if ends_sentence(line.text) else _NUMBER.sub("0", line.text)
        return (words, round(line.height, 2)) if in_margin else None

    repeats = Counter(each for page in pages for each in set(map(mark, page)) if each)
    for page in pages:
        for line in page:
            if not (key := mark(line)) or not _stands_apart(line, page):
                yield line
                continue
            # In a long document, two pages may well begin with "said." by chance.
            is_running = repeats[key] > max(1, len(pages) / 3 * ends_sentence(line.text))
            if is_running or min(line.height, 1 - line.height) < _EDGE or _PAGE_NUMBER.fullmatch(line.text):
                if address := _ADDRESS.match(line.text):
                    masthead.url = masthead.url or address.group()
            else:
                yield line


def _stands_apart(line: Line, page: Sequence[Line]) -> bool:
    """A line of a paragraph that begins or ends in the margin has a neighbour in the same type."""
    return not any(
        1 < abs(other.baseline - line.baseline) < 1.6 * line.size and other.size == line.size for other in page
    )


def _blocks(lines: Sequence[Line], body_size: float) -> Iterator[list[Line]]:
    drops = Counter(
        round((above.baseline - below.baseline) / body_size, 1)
        for above, below in pairwise(lines)
        if above.size == body_size and above.baseline > below.baseline and not ends_sentence(above.text)
        if not below.text[0].isupper()
    )
    leading = drops.most_common(1)[0][0] if drops else 1.3
    block = [lines[0]]
    for index, (above, below) in enumerate(pairwise(lines)):
        drop = (above.baseline - below.baseline) / above.size
        is_indented = below.left - above.left > 0.7 * below.size and ends_sentence(above.text)
        column = (each for each in lines[max(0, index - 1) : index + 4] if abs(each.left - above.left) < 2 * above.size)
        is_short = _has_room(above, below, max(each.right for each in column)) and not below.text[0].islower()
        is_resized = abs(below.size / above.size - 1) > 0.08 and below.is_typewriter == above.is_typewriter
        is_beside = abs(drop) <= 0.5 and below.left > above.left
        is_apart = is_resized or not (is_beside or 0.5 < drop < 1.2 * leading * max(1, below.size / above.size))
        if is_apart or (not is_beside and (is_indented or is_short)) or _BULLET.match(below.text):
            yield block
            block = []
        block.append(below)
    yield block


def _resumes(paragraph: Sequence[Line], line: Line) -> bool:
    """A sentence goes on in the next column or page, or below a picture."""
    last = paragraph[-1]
    if ends_sentence(last.text) or last.text.endswith(":"):
        return False
    is_full = last.right - last.left > 0.75 * (line.right - line.left) and len(last.text) > 25
    return line.text[0].islower() or (is_full and line.baseline > last.baseline and line.size == last.size)


def _unwrapped(paragraphs: Sequence[str]) -> list[str]:
    """The document's other words tell "col-lapsed" from "flood-hit"."""
    words = set(_WORD.findall(_SPLIT_WORD.sub(" ", " ".join(paragraphs)).lower()))

    def mend(match: re.Match[str]) -> str:
        head, tail = match.groups()
        first, second = head.lower(), tail.lower()
        is_compound = first + second not in words and (
            f"{first}-{second}" in words
            or not (head.isalpha() and tail.isalpha())
            or (tail[0].isupper() and not head.isupper())
            or first in _KEEPS_HYPHEN
            or (len(first) > 3 and first in words and (second in words or len(second) > 4))
        )
        return head + "-" * (is_compound and "\xad" not in match.group()) + tail

    return [_UNSPACED_BREAK.sub("", _SPLIT_WORD.sub(mend, each)).translate(_CHARACTERS) for each in paragraphs]
