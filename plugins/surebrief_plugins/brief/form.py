"""Whether a span has the form of a whole sentence, in any language."""

import re

from surebrief import Corpus

_ENDINGS = ".!。．！।॥۔։።"
_CLOSERS = "\"'”’»)」』 \xa0"
_PAIRS = (("“", "”"), ("«", "»"), ("[", "]"), ("「", "」"))
# Marks of a page's layout, and of text left out.
_DEBRIS = re.compile(r"[|@*_=#.!:…](?:(?<=[|@…])|(?<=[*_=#.!])[*_=#.!]|(?<=www\.)|(?<=:)(?://|\s*\n|\d\d\) [A-Z]))")
_PARAGRAPH_BREAK = re.compile(r"\n\s*\n")
_LONGEST_QUOTATION = 800  # characters


def is_well_formed(text: str) -> bool:
    """A capital or caseless start, a full stop, and quotes and brackets that close."""
    first = text[0]
    if first.islower() or first in "\"'“‘„«`([¿|/" or text.rstrip(_CLOSERS)[-1:] not in _ENDINGS:
        return False
    if text.count('"') % 2 or text.count("(") != text.count(")") or _DEBRIS.search(text):
        return False
    if text.isascii() or "„" in text:
        return True
    return all(text.count(opening) == text.count(closing) for opening, closing in _PAIRS)


def is_inside_quotation(corpus: Corpus, row: int) -> bool:
    """Without its speaker, the middle of a quotation would pass for fact."""
    text, start = corpus.text, corpus.sentences.starts.item(row)
    reach = max(0, start - _LONGEST_QUOTATION)
    mark = max(text.rfind(quote, reach, start) for quote in '"“”«»')
    if mark < 0 or _PARAGRAPH_BREAK.search(text, mark, start):
        return False
    return text[mark] == "«" or (text[mark] in '"“' and text[mark + 1].isalnum())
