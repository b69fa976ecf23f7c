"""Europresse, which ends each article with a numbered certificate."""

from collections.abc import Set

from surebrief import Document
from surebrief.english import PressWording as Wording
from surebrief_plugins.readers.blocks import ends_sentence
from surebrief_plugins.readers.press.parts import article, date_in, date_lines, lines_in

_LINES_OF_TITLE = 4  # with what may stand above it
_LONGEST_AUTHOR = 6  # words


def articles(text: str, headings: Set[str]) -> list[Document]:
    """Each has its publication, a line with its section and date, then the headline, author, text and copyright."""
    # The number is given twice, with no article between.
    found = (_article(lines_in(part), headings) for part in Wording.EUROPRESSE_END.split(text)[:-1])
    return list(filter(None, found))


def _article(lines: list[str], headings: Set[str]) -> Document | None:
    dated = next((at for at in date_lines(lines) if at), None)
    if dated is None:
        return None
    below = lines[dated + 1 :]
    title = next((at for at, line in enumerate(below[:_LINES_OF_TITLE]) if line in headings), 0)
    body = below[title + 1 :]
    if body[1:] and not ends_sentence(body[0]) and len(body[0].split()) <= _LONGEST_AUTHOR:
        body = body[1:]
    notice = max((at for at, line in enumerate(body) if Wording.COPYRIGHT.match(line)), default=None)
    publisher = Wording.ISSUE.sub("", lines[dated - 1])
    return article(body[:notice], below[title] if below else None, date_in(lines[dated]), publisher)
