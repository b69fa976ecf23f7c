"""Telling prose from a page's furniture: headings, bylines, captions and boilerplate."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from surebrief.arrays import Bools, Bytes, Ints, run_starts, sums
from surebrief.documents import Document
from surebrief.text.characters import Char
from surebrief.text.lead_ins import MONTH
from surebrief.text.vocabulary import Vocabulary

if TYPE_CHECKING:
    from surebrief.corpus import Tokens

_LONGEST_HEADING = 16  # words
_LONGEST_FURNITURE = 600  # characters
_NAME = r"[A-Z][\w.'’-]*(?: (?:and |de |van |al-)?[A-Z][\w.'’-]*){1,6}"
_CREDIT = (
    r"[(\[]?(?:(?:File |AP |AFP |Reuters )?(?i:photo(?:graph)?s?|image|picture|illustration)"
    r"(?: (?i:credit|source))?(?: ?[:/]| by [A-Z]| courtesy)|(?i:credit): |REUTERS/)"
)

_OPENING = re.compile(
    rf"{_CREDIT}|(?i:(?:image |photo )?caption\b|pictured\b|disclaimer|advertisement\W*$|scroll down\b|see also\b)"
    r"|(?:Figure|Fig\.|Table) \d+[.:]|Copyright\b.{0,20}(?:©|\d{4})"
    r"|(?i:(?:please )?(?:subscribe|sign (?:up|in)|share (?:this|on)|follow (?:us|@))\b)"
    r"|Follow .{0,60}(?: on (?:Twitter|X|Facebook)|@)|\(?(?:Additional r|R)eporting by"
    r"|(?i:read (?:more|also|next|the full)\b|(?:read|related(?: \w+)?|watch|video|more|sources?|updated|published) ?:)"
    rf"|(?:Last |First |Originally )?(?i:updated|published)(?: on| at)? (?:\d|{MONTH} \d)"
    r"|(?i:this (?:article|story|page) (?:was|has been|is|first|originally|features|contains) "
    r"(?:\w+ )?(?:published|updated|amended|corrected|appeared|modified|reviewed|licensed|journalism))"
)
_OPENING_WORDS = """file ap afp reuters photo photos photograph photographs image images picture illustration credit
    caption pictured disclaimer advertisement scroll see figure fig table copyright please subscribe sign share follow
    additional reporting read related watch video more source sources updated published last first originally this"""
_POSITION = r"\((?:(?:far|top|bottom|second|front) )?(?:left|right|cent(?:re|er)|above|inset|L|L-R)\)"
# Each of these is tried only beside one of its words, which keeps the check cheap.
_ANYWHERE = {
    "photo photograph image picture credit": (
        r"[(\[]\s*(?:AP|AFP|Reuters|File) Photo|\((?i:photo|image|credit):|\b[Ff]ile photo\b"
        r"|^In this (?:[\w.,]+ ){0,6}(?:photo|image)\b"
        r"|\b[Tt]his (?:[\w.,]+ ){0,5}(?:photo|photograph|image|picture),? (?:taken|provided|released|shows|made|from)"
    ),
    "getty": r"Getty Images\W*$",
    "pictured": r"ictured(?: here| above| below| left| right|\))|[,(] ?pictured\b",
    "left right centre center above inset l": rf"{_POSITION}|, (?:left|right|cent(?:re|er)), (?:and|with|[a-z]+s) ",
    "reserved redistributed trademark": r"(?i:rights reserved|not be .{0,60}redistributed|registered trademark)",
    "click tap": r"(?i:\b(?:click|tap) (?:here|on the link|to ))",
    "newsletter newsletters app": r"\b[Oo]ur (?:[\w-]+ ){0,3}(?:newsletters?|app)\b",
    "cookies": r"(?i:\b(?:we|site|website) uses? cookies|\b(?:use of|accept(?: all)?) cookies)",
    "javascript browser": r"(?i:\benable javascript|\bjavascript (?:is|must)|\byour (?:web )?browser)",
    "editing contributed": r"[Ee]diting by [A-Z]|contributed (?:to this (?:report|story|article)|reporting)",
    "transcript etext transcriber's": r"(?i:rush transcript|\betext\b|transcriber's note)",
}
_PATTERNS = [re.compile(pattern) for pattern in _ANYWHERE.values()]
_TRIGGERS = dict.fromkeys(_OPENING_WORDS.split(), 1)
for _number, _words in enumerate(_ANYWHERE, 1):
    _TRIGGERS.update({word: _TRIGGERS.get(word, 0) | _number << 1 for word in _words.split()})
_BYLINE = re.compile(
    rf"(?:Written |Posted |Story )?(?:By|BY|by) {_NAME}(?:,? (?:[A-Z\d|][\w.:,]*|and|for|in|of|staff|writer|reporter"
    r"|correspondent|editor))* ?\.?"
)
_CREDIT_LINE = re.compile(_CREDIT)
_ENDING = re.compile(r"[.!?…。．！？؟।॥۔։።;][\s\"'”’“»«)\]」』）*_\d\[]*[^\w]*$")


def find_prose(
    text: str,
    characters: Bytes,
    sources: Sequence[Document],
    owners: Ints,
    starts: Ints,
    ends: Ints,
    lengths: Ints,
    tokens: "Tokens",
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

    triggers = vocabulary.lookup(_TRIGGERS)
    suspects = (triggers[tokens.words[tokens.bounds[:size]]] & 1) | (characters[starts] == Char.OTHER)
    for row in suspects.nonzero()[0].tolist():
        start, end = starts.item(row), ends.item(row)
        if text[start] == "©" or _OPENING.match(text, start, end):
            is_prose[row] = False
            # A credit that follows on the same line makes a caption of the sentence before it.
            if row and _CREDIT_LINE.match(text, start) and end - start < 70 and text[ends[row - 1] : start] == " ":
                is_prose[row - 1] = False
    hits = (triggers > 1).take(tokens.words[: tokens.bounds[size]]).nonzero()[0]
    for row, trigger in set(zip(tokens.rows[hits].tolist(), triggers[tokens.words[hits]].tolist(), strict=True)):
        start = starts.item(row)
        if _PATTERNS[(trigger >> 1) - 1].search(text[start : min(ends.item(row), start + _LONGEST_FURNITURE)]):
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
            if is_title or _BYLINE.fullmatch(opening):
                is_prose[row] = False
    return is_prose
