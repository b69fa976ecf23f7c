"""Factiva, which ends each article with its accession number."""

import re
from collections.abc import Sequence, Set
from typing import Any, ClassVar

from surebrief import Component, Document, InputError
from surebrief.english import PressWording as Wording
from surebrief.reading import decode
from surebrief_plugins.readers.blocks import ends_sentence
from surebrief_plugins.readers.masthead import date_if_valid
from surebrief_plugins.readers.press.parts import after_line, article, date_in, lines_in, paragraphs_in

_CODES = "SE CLM HD BY CR WC PD ET SN SC NGC GC ED PG VOL LA CY LP TD CT RF ART CO IN NS RE IPC IPD PUB AN"
_CODE = re.compile(rf"^({'|'.join(_CODES.split())})(?:\t| {{2,}}|$)", re.MULTILINE)
_CODE_AND_SPACE = re.compile(rf"^({'|'.join(_CODES.split())})(?:\s|$)", re.MULTILINE)
_DATE_CODE = re.compile(r"^PD\s+\d", re.MULTILINE)
_TIME = re.compile(r"\d\d?:\d\d(?: [AP]M)?(?: [A-Z]{2,4})?")
_MOST_SOURCE_LINES = 8  # code, edition, page, volume, language and copyright
_LONGEST_SOURCE_LINE = 6  # words
_LINES_OF_TITLE = 3  # with its section and author


def articles(text: str, headings: Set[str]) -> list[Document]:
    parts = Wording.FACTIVA_END.split(text)[:-1]
    return [_coded_article(part) if _DATE_CODE.search(part) else _plain_article(part, headings) for part in parts]


def _coded_article(text: str) -> Document:
    """An export "with indexing" has a code before each field, such as HD for the headline."""
    # In a PDF only a space follows a code. Elsewhere, that would be a paragraph such as "IN THE north...".
    _, *pieces = (_CODE if "PD" in _CODE.findall(text) else _CODE_AND_SPACE).split(text)
    fields = {code: value.strip() for code, value in zip(pieces[::2], pieces[1::2], strict=True)}
    date = date_in(f"{fields.get('PD', '')} {fields.get('ET', '')}")
    body = paragraphs_in(f"{fields.get('LP', '')}\n\n{fields.get('TD', '')}")
    return article(body, fields.get("HD"), date, fields.get("SN"))


def _plain_article(text: str, headings: Set[str]) -> Document:
    """The headline and author, then a line each for the length, date, time, publication and its details."""
    lines = lines_in(text)
    counts = (at for at, line in enumerate(lines[:-2]) if Wording.LENGTH.fullmatch(line) and date_in(lines[at + 1]))
    if (count := next(counts, None)) is None:
        return article(paragraphs_in(text), None, None, None)
    source = count + 3 if _TIME.fullmatch(lines[count + 2]) and count + 3 < len(lines) else count + 2
    date = date_in(" ".join(lines[count + 1 : source]))
    last = source + _details(lines[source + 1 : source + 1 + _MOST_SOURCE_LINES])
    title = _headline(lines[:count], headings)
    return article(paragraphs_in(after_line(text, last)), title, date, lines[source])


def _details(lines: Sequence[str]) -> int:
    """How many of the lines under the publication's name belong to it. The copyright is the last."""
    for number, line in enumerate(lines):
        if Wording.COPYRIGHT.match(line):
            return number + 1
        if ends_sentence(line) or len(line.split()) > _LONGEST_SOURCE_LINE:
            return number
    return len(lines)


def _headline(lines: Sequence[str], headings: Set[str]) -> str | None:
    near = [line for line in lines[-_LINES_OF_TITLE:] if not Wording.AUTHOR.match(line)]
    marked = [line for line in near if line in headings]
    return marked[-1] if marked else max(near, key=len, default=None)


class FactivaXmlReader(Component, frozen=True):
    """Factiva's XML export: one document an article."""

    name: ClassVar[str] = "factiva"
    formats: ClassVar[tuple[str, ...]] = ()

    def recognizes(self, head: str) -> bool:
        return head.startswith("<") and "<ppsarticle" in head.lower()

    def read(self, data: bytes, name: str) -> list[Document]:
        from lxml import etree

        parser = etree.XMLParser(encoding="utf-8", resolve_entities=False)
        try:
            root = etree.fromstring(decode(data).strip().encode(), parser)
        except etree.XMLSyntaxError as error:
            raise InputError(f"It is corrupt: {error.msg}.") from None
        return [_xml_article(each) for each in root.iter("{*}article")]


def _xml_article(element: Any) -> Document:
    def texts(path: str) -> list[str]:
        found = element.iterfind("/".join(f"{{*}}{step}" for step in path.split("/")))
        return [text for each in found if (text := " ".join("".join(each.itertext()).split()))]

    body = [each for part in ("leadParagraph", "tailParagraphs") for each in texts(f"{part}/paragraph") or texts(part)]
    date = date_if_valid(" ".join(texts("publicationDate")))
    return article(body, " ".join(texts("headline")), date, " ".join(texts("sourceName")))
