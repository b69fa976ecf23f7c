"""The SGML of the DUC and TAC collections: TREC, AQUAINT and Gigaword newswire."""

import re
from typing import ClassVar

from surebrief import Component, Document, InputError
from surebrief.reading import decode
from surebrief_plugins.readers.masthead import date_if_valid, date_in_name

_OPENING = re.compile(r"(?:<[?!][^>]*>\s*)*+(?:<\w+>\s*)?<DOC[\s>]", re.IGNORECASE)
_DOC = re.compile(r"<DOC(\s[^<>]*)?>", re.IGNORECASE)
_ID = re.compile(r"""\bid=["']?([^\s"']+)""", re.IGNORECASE)
_TAG = re.compile(r"</?[A-Za-z][^<>]*>|<!--[^<>]*-->")
_PARAGRAPH = re.compile(r"</?P>", re.IGNORECASE)
_INDENT = re.compile(r"\n(?:[ \t]*\n|\t| {2})")
_ENTITY = re.compile(r"&([A-Z]{2,4}\d?);")
_ENTITIES = {"AMP": "&amp;", "LT": "&lt;", "GT": "&gt;", "QUOT": '"', "MD": "—"}  # the others are typesetting codes
_SHORT_DATE = re.compile(r"(?:AP|WSJ)?(?P<year>[89]\d)(?P<month>\d\d)(?P<day>\d\d)\b")
_LA_TIMES_DATE = re.compile(r"LA(?P<month>\d\d)(?P<day>\d\d)(?P<year>\d\d)\b")


class NewswireReader(Component, frozen=True):
    """DUC and TAC newswire SGML: one document a DOC element."""

    name: ClassVar[str] = "sgml"
    formats: ClassVar[tuple[str, ...]] = (".sgml", ".sgm")

    def recognizes(self, head: str) -> bool:
        return bool(_OPENING.match(head))

    def read(self, data: bytes, name: str) -> list[Document]:
        _, *parts = _DOC.split(decode(data).replace("\r\n", "\n").replace("\r", "\n"))
        documents = [
            _document(attributes or "", body) for attributes, body in zip(parts[::2], parts[1::2], strict=True)
        ]
        if not any(document.text for document in documents):
            raise InputError("It has no <DOC> element with a <TEXT>.")
        return documents


def _document(attributes: str, body: str) -> Document:
    stated = _ID.search(attributes)
    number = stated[1] if stated else _first(body, "DOCNO")
    if "</doc>" not in body.lower():
        raise InputError(f"It is corrupt: the document {number} is cut short.")
    paragraphs: list[str] = []
    for section in _cut(body, "LP|LEADPARA|TEXT")[0]:
        prose = "".join(_cut(section, "TABLE|ANNOTATION|GRAPHIC|CAPTION")[1])
        paragraphs += map(_plain, (_PARAGRAPH if _PARAGRAPH.search(prose) else _INDENT).split(prose))
    title = _first(body, "HEADLINE|HEAD|HL|TI") or None
    return Document("\n\n".join(filter(None, paragraphs)), number, title, _date(number, body))


def _cut(text: str, tags: str) -> tuple[list[str], list[str]]:
    """What lies inside these elements, and what lies outside."""
    outside, *rest = re.split(rf"<(/?)(?:{tags})(?:\s[^<>]*)?>", text, flags=re.IGNORECASE)
    pieces = list(zip(rest[::2], rest[1::2], strict=True))
    return [piece for closed, piece in pieces if not closed], [outside, *(piece for closed, piece in pieces if closed)]


def _first(body: str, tags: str) -> str:
    return _plain(next(iter(_cut(body, tags)[0]), ""))


def _plain(markup: str) -> str:
    from html import unescape

    text = _ENTITY.sub(lambda match: _ENTITIES.get(match[1], " "), _TAG.sub(" ", markup))
    return " ".join(unescape(text).split())


def _date(number: str, body: str) -> str | None:
    stated = _first(body, "DATE_TIME|DATE|DATE1|PUBDATE")
    if short := _SHORT_DATE.match(number) or _LA_TIMES_DATE.match(number) or _SHORT_DATE.match(stated):
        return date_if_valid("19{year}-{month}-{day}".format(**short.groupdict()))
    return date_in_name(number) or date_if_valid(stated)
