"""Headlines that a text cannot do without, as in feeds, where the text is often only a teaser."""

from dataclasses import replace

from surebrief.documents import Document
from surebrief.english.teasers import leans_on_headline

_LONGEST_TEASER = 300  # characters
_GAP = "\n\n"


def with_headline(document: Document) -> Document:
    """If the text leans on the title, the title goes before it, where a brief can quote it."""
    title = " ".join((document.title or "").split())
    if not title or len(document.text) > _LONGEST_TEASER or title in document.text:
        return document
    return (
        replace(document, text=f"{title}{_GAP}{document.text}") if leans_on_headline(document.text, title) else document
    )


def has_headline(document: Document) -> bool:
    """Whether the text is a title, and a teaser that leans on it."""
    title, gap, text = document.text[: 2 * _LONGEST_TEASER].partition(_GAP)
    is_title = bool(gap) and title == " ".join((document.title or "").split())
    return is_title and len(document.text) <= len(title) + len(gap) + _LONGEST_TEASER and leans_on_headline(text, title)
