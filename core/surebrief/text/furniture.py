"""Telling prose from a page's furniture: headings, bylines, captions and boilerplate."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from surebrief.arrays import Bools, Bytes, Ints, run_starts, sums
from surebrief.documents import Document
from surebrief.text.characters import Char
from surebrief.text.vocabulary import Vocabulary

if TYPE_CHECKING:
    from surebrief.corpus import Tokens

_LONGEST_HEADING = 16  # words
_LONGEST_FURNITURE = 600  # characters
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.?"
_NAME = r"[A-Z][\w.'’-]*(?: (?:and |de |van |al-)?[A-Z][\w.'’-]*){1,6}"
_CREDIT = (
    r"[(\[]?(?:(?:File |AP |AFP |Reuters )?(?i:photo(?:graph)?s?|image|picture|illustration)"
    r"(?: (?i:credit|source))?(?: ?[:/]| by [A-Z]| courtesy)|(?i:credit): |REUTERS/)"
)

# Each pattern is tried only on sentences that hold one of its words, which keeps the check cheap.
_RULES = [
    (
        "photo photos photograph photographs image picture illustration credit caption reuters getty pictured",
        rf"^{_CREDIT}|[(\[]\s*(?:AP|AFP|Reuters|File) Photo|\((?i:photo|image|credit):|Getty Images\W*$"
        r"|^(?i:(?:image |photo )?caption|pictured)\b|\b[Pp]ictured(?: here| above| below| left| right|\))|, pictured\b"
        r"|(?i:\bthis (?:[\w.,]+ ){0,5}(?:photo|photograph|image|picture)\b,? "
        r"(?:taken|provided|released|shows|made|from)|\bfile photo\b)|^In this (?:[\w.,]+ ){0,6}(?:photo|image)\b",
    ),
    (
        "left right centre center l above inset",
        r"\((?:(?:far|top|bottom|second|front) )?(?:left|right|cent(?:re|er)|above|inset|L|L-R)\)"
        r"|[a-z], (?:left|right|cent(?:re|er)), (?:and|with|[a-z]+s) ",
    ),
    ("figure fig table", r"^(?:Figure|Fig\.|Table) \d+[.:]"),
    (
        "copyright rights redistributed trademark",
        r"^(?:©|Copyright\b.{0,20}(?:©|\d{4}))|(?i:all rights reserved|may not be .{0,60}redistributed"
        r"|is a registered trademark)",
    ),
    (
        "click tap subscribe subscribing sign newsletter cookies javascript browser share follow download",
        r"(?i:\b(?:click|tap) (?:here|on the link|to )|\bour (?:[\w-]+ ){0,3}(?:newsletters?|app)\b"
        r"|^(?:please )?(?:subscribe|sign (?:up|in)|share (?:this|on)|follow (?:us|@))\b"
        r"|\b(?:we|site|website) uses? cookies|\b(?:use of|accept(?: all)?) cookies|\benable javascript"
        r"|\bjavascript (?:is|must)|\byour (?:web )?browser)|^Follow .{0,60}(?: on (?:Twitter|X|Facebook)|@)",
    ),
    (
        "read related advertisement watch scroll see more source sources video updated published",
        r"^(?i:read (?:more|also|next|the full)\b|advertisement\W*$|scroll down\b|see also\b"
        r"|(?:read|related(?: \w+)?|watch|video|more|sources?|updated|published) ?:)"
        rf"|^(?:Last |First |Originally )?(?i:updated|published)(?: on| at)? (?:\d|{_MONTH} \d)",
    ),
    (
        "reporting editing contributed transcript etext transcriber's disclaimer",
        r"^\(?(?:Additional r|R)eporting by|\b[Ee]diting by [A-Z]|contributed (?:to this (?:report|story|article)|reporting)"
        r"|(?i:rush transcript|\betext\b|transcriber's note|^disclaimer)",
    ),
    (
        "article story page",
        r"(?i:^this (?:article|story|page) (?:was|has been|is|first|originally|features|contains) "
        r"(?:\w+ )?(?:published|updated|amended|corrected|appeared|modified|reviewed|licensed|journalism))",
    ),
]
_PATTERNS = [re.compile(pattern) for _, pattern in _RULES]
_TRIGGERS: dict[str, int] = {}
for _bit, (_words, _) in enumerate(_RULES):
    for _word in _words.split():
        _TRIGGERS[_word] = _TRIGGERS.get(_word, 0) | 1 << _bit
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

    triggers = np.bitwise_or.reduceat(
        vocabulary.lookup(_TRIGGERS)[tokens.words[: tokens.bounds[size]]], tokens.bounds[:size]
    )
    suspects = triggers.nonzero()[0]
    for row, start, end, bits in zip(
        suspects.tolist(), starts[suspects].tolist(), ends[suspects].tolist(), triggers[suspects].tolist(), strict=True
    ):
        sentence = text[start : min(end, start + _LONGEST_FURNITURE)]
        if any(bits >> bit & 1 and pattern.search(sentence) for bit, pattern in enumerate(_PATTERNS)):
            is_prose[row] = False
            # A credit that follows on the same line makes a caption of the sentence before it.
            if row and _CREDIT_LINE.match(sentence) and end - start < 70 and text[ends[row - 1] : start] == " ":
                is_prose[row - 1] = False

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
