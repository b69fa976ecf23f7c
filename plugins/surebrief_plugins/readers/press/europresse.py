"""Europresse, which ends each article with a numbered certificate."""

from collections.abc import Set
from itertools import takewhile

from surebrief import Document
from surebrief.english import PressWording as Wording
from surebrief_plugins.readers.blocks import ends_sentence
from surebrief_plugins.readers.press.parts import after_line, article, date_in, date_lines, lines_in, paragraphs_in

_LINES_OF_TITLE = 4  # with what may stand above it
_LONGEST_AUTHOR = 6  # words


def articles(text: str, headings: Set[str]) -> list[Document]:
    """Each has its publication, a line with its section and date, then the headline, author, text and copyright."""
    # The number is given twice, with no article between.
    found = (_article(part, headings) for part in Wording.EUROPRESSE_END.split(text)[:-1])
    return list(filter(None, found))


def _article(text: str, headings: Set[str]) -> Document | None:
    lines = lines_in(text)
    dated = next((at for at in date_lines(lines[:-1]) if at), None)
    if dated is None:
        return None
    below = range(dated + 1, len(lines))
    title = next((at for at in below[:_LINES_OF_TITLE] if lines[at] in headings), dated + 1)
    body = paragraphs_in(after_line(text, title))
    body = body[: max((at for at, each in enumerate(body) if Wording.COPYRIGHT.match(each)), default=None)]
    body = list(takewhile(lambda each: not Wording.EUROPRESSE_EXTRAS.match(each), body))
    has_author = len(body) > 1 and not ends_sentence(body[0]) and len(body[0].split()) <= _LONGEST_AUTHOR
    return article(body[has_author:], lines[title], date_in(lines[dated]), Wording.ISSUE.sub("", lines[dated - 1]))
