"""LexisNexis, which numbers its articles, and Nexis Uni, which marks their ends."""

import re
from collections.abc import Sequence, Set
from itertools import dropwhile, takewhile

from surebrief import Document
from surebrief.english import PressWording as Wording
from surebrief_plugins.readers.blocks import ends_sentence
from surebrief_plugins.readers.press.parts import article, date_in, date_lines, lines_in, paragraphs_in

_FIELD = re.compile(r"[A-ZÀ-Þ][\w -]{2,30}:\s")
_INDEX_TERM = re.compile(r"\(\d\d%\)")
_LONGEST_HEAD = 12  # paragraphs or lines


def classic_articles(text: str, headings: Set[str]) -> list[Document]:
    """Each has its publication, date and headline, then fields such as LENGTH, the text, and more fields."""
    return [_classic_article(paragraphs_in(part)) for part in Wording.LEXIS_START.split(text)[1:]]


def uni_articles(text: str, headings: Set[str]) -> list[Document]:
    """Each has its headline, publication and date, then fields, "Body", the text, and more fields."""
    *parts, rest = Wording.NEXIS_END.split(text)
    if not any(map(Wording.NEXIS_BODY.search, parts)):
        return []
    # An export that was cut short lacks its last mark.
    parts += [rest] if Wording.NEXIS_BODY.search(rest) else []
    return [_uni_article(part, has_cover=not number) for number, part in enumerate(parts)]


def _classic_article(paragraphs: Sequence[str]) -> Document:
    top = paragraphs[:_LONGEST_HEAD]
    dated = next(iter(date_lines(top)), -1)
    fields = [at for at, paragraph in enumerate(top) if Wording.HEAD_FIELD.match(paragraph)]
    first_field, last_field = (fields[0], fields[-1]) if fields else (dated + 2, dated + 1)
    title = " ".join(top[dated + 1 : first_field])
    date, publisher = date_in(top[dated]) if dated >= 0 else None, " ".join(top[0].split()) if dated > 0 else None
    return article(_body(paragraphs[last_field + 1 :]), title, date, publisher)


def _uni_article(text: str, has_cover: bool) -> Document:
    head, body, *_ = (*Wording.NEXIS_BODY.split(text, maxsplit=1), "")
    lines = lines_in(head)
    # Titles on the cover may hold dates too, so the last one counts.
    dated = [at for at in date_lines(lines) if at and not Wording.COPYRIGHT.match(lines[at])]
    if not dated:
        return article(_body(paragraphs_in(body)), lines[0] if lines and not has_cover else None, None, None)
    at = dated[-1]
    above = paragraphs_in(head[: head.rindex(lines[at])].rstrip().removesuffix(lines[at - 1]))
    title = " ".join(above[-1:] if has_cover else above)
    return article(_body(paragraphs_in(body)), title, date_in(lines[at]), lines[at - 1])


def _body(paragraphs: Sequence[str]) -> list[str]:
    """The text above the closing fields, and any correction among them."""
    text = list(takewhile(lambda each: not Wording.FOOT_FIELD.match(each), paragraphs))
    correction = list(dropwhile(lambda each: not Wording.CORRECTION.match(each), paragraphs[len(text) :]))
    while text and _is_field(text[-1]):
        text.pop()
    if correction:
        correction[0] = Wording.CORRECTION.sub("", correction[0], count=1)
        text += takewhile(lambda each: not _is_field(each) and not Wording.FOOT_FIELD.match(each), correction)
    return list(filter(None, text))


def _is_field(paragraph: str) -> bool:
    """In a transcript, "SMITH: Thank you." is none."""
    if _FIELD.match(paragraph):
        return not ends_sentence(paragraph) or bool(_INDEX_TERM.search(paragraph))
    return bool(Wording.COPYRIGHT.match(paragraph))
