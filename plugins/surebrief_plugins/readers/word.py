"""Word documents. Their XML is read with lxml, since python-docx opens neither Strict files nor text boxes."""

import posixpath
import re
from collections.abc import Iterator
from typing import Any, ClassVar

from surebrief import Component, Document, InputError
from surebrief.reading import Archive, decode
from surebrief_plugins.readers.articles import articles_of
from surebrief_plugins.readers.blocks import LONGEST_TITLE, SHORTEST_CELL, Block, Kind, ends_sentence
from surebrief_plugins.readers.markup import html_passages
from surebrief_plugins.readers.masthead import Masthead
from surebrief_plugins.readers.rich_text import rich_text_blocks
from surebrief_plugins.readers.text import unwrapped_blocks
from surebrief_plugins.readers.web import WEB_ARCHIVE, unpack_page

MAX_INFLATED_BYTES = 100_000_000

_MARKS = {"tab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Text that a tracked change took away, and the second copy of a text box, for older programs.
_UNREAD = ("{*}del", "{*}moveFrom", "{*}Fallback", "{*}rt", "{*}rPrChange", "{*}pPrChange", "{*}tabs")
_HIDING = ("vanish", "strike", "dstrike")
_OFF = ("0", "false", "off")
_HEADING = re.compile(r"title$|heading")
_ASIDE = re.compile(r"subtitle|caption|toc |.*\bcode\b|html preformatted|table of")


class WordReader(Component, frozen=True):
    """Word (.docx), without headings, captions, tables of data, headers and footers."""

    name: ClassVar[str] = "word"
    formats: ClassVar[tuple[str, ...]] = (".docx", ".docm", ".doc")

    def read(self, data: bytes, name: str) -> list[Document]:
        file = _WordFile(Archive(data, MAX_INFLATED_BYTES))
        blocks = [block for block in file.blocks() if block.text]
        if not blocks:
            raise InputError("It has no text. If it holds scanned pages, run OCR on them first.")
        stated = next((each for each in blocks if each.text in file.titles), None)
        masthead = Masthead(stated and stated.text)
        masthead.spare_title = file.property_title()
        return articles_of(blocks, masthead, name)


class _WordFile:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        main = next((path for kind, path in self._links("").values() if kind == "officeDocument"), "word/document.xml")
        self._root, self._parts = self._xml(main), self._links(main)
        styles = [self._xml(path) for kind, path in self._parts.values() if kind == "styles"]
        self._styles = {_attribute(each, "styleId"): each for sheet in styles for each in sheet.iter("{*}style")}
        self.titles: set[str] = set()

    def blocks(self) -> Iterator[Block]:
        from lxml import etree

        etree.strip_elements(self._root, *_UNREAD)
        for element in self._root.iter("{*}p", "{*}altChunk"):
            yield from self._embedded(element) if _name(element) == "altChunk" else [self._paragraph(element)]

    def property_title(self) -> str | None:
        cores = [self._xml(path) for kind, path in self._links("").values() if kind == "core-properties"]
        title = cores[0].findtext("{*}title") if cores else None
        return title if title and title != "Word Document" else None

    def _paragraph(self, paragraph: Any) -> Block:
        style = self._styles.get(_attribute(paragraph.find("{*}pPr/{*}pStyle"), "val"))
        style_name = "" if style is None else (_attribute(style.find("{*}name"), "val") or "").lower()
        # A text box's paragraphs lie inside this one, and come after it.
        runs = [run for run in paragraph.iter("{*}r") if next(run.iterancestors("{*}p")) is paragraph]
        shown = [run for run in runs if not self._has(run, style, _HIDING)]
        texts = list(map(_run_text, shown))
        text = "".join(texts).strip()
        if style_name == "title":
            self.titles.add(text)
        kind: Kind = "prose"
        if _ASIDE.match(style_name):
            kind = "aside"
        elif _HEADING.match(style_name):
            kind = "heading"
        elif _is_short_cell(paragraph.getparent()):
            kind = "row"
        elif len(text) <= LONGEST_TITLE and not ends_sentence(text):
            is_bold = all(self._has(run, style, ("b",)) for run, own in zip(shown, texts, strict=True) if own.strip())
            kind = "heading" if is_bold else kind
        return Block(text, kind)

    def _has(self, run: Any, paragraph_style: Any, properties: tuple[str, ...]) -> bool:
        """Whether one of these is on, by the run's own setting or else by its styles'."""
        run_style = self._styles.get(_attribute(run.find("{*}rPr/{*}rStyle"), "val"))
        for holder in (run, run_style, paragraph_style):
            settings = () if holder is None else holder.iterfind("{*}rPr/*")
            if values := [_attribute(each, "val") for each in settings if _name(each) in properties]:
                return any(value not in _OFF for value in values)
        return False

    def _embedded(self, chunk: Any) -> list[Block]:
        """Programs that export to Word often wrap a page or a text, which Word converts on opening."""
        _, path = self._parts.get(_attribute(chunk, "id") or "", ("", "embedded text"))
        data = self._archive.read(path)
        if data.startswith(b"PK"):
            raise InputError("It wraps another Word document. Open it in Word and save it again.")
        text = decode(data)
        if text.startswith(r"{\rtf"):
            return rich_text_blocks(text)
        if path.endswith(".txt"):
            return unwrapped_blocks(text)
        return [each.block for each in html_passages(unpack_page(data)[0] if WEB_ARCHIVE.match(text) else text)]

    def _links(self, part: str) -> dict[str, tuple[str, str]]:
        """By id, the kind and path of each part that this one refers to."""
        folder, file = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{file}.rels")
        return {
            each.get("Id"): (
                each.get("Type", "").rpartition("/")[2],
                posixpath.normpath(posixpath.join("/", folder, each.get("Target", ""))).lstrip("/"),
            )
            for each in (self._xml(listing).iter("{*}Relationship") if listing in self._archive.names else ())
        }

    def _xml(self, path: str) -> Any:
        from lxml import etree

        parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
        try:
            return etree.fromstring(self._archive.read(path), parser)
        except etree.XMLSyntaxError:
            raise InputError("It is corrupt, or not a Word document.") from None


def _run_text(run: Any) -> str:
    return "".join((each.text or "") if _name(each) == "t" else _MARKS.get(_name(each), "") for each in run)


def _is_short_cell(parent: Any) -> bool:
    if _name(parent) != "tc":
        return False
    spaces = 0
    for text in parent.itertext("{*}t"):
        spaces += text.count(" ")
        if spaces >= SHORTEST_CELL - 1:
            return False
    return True


def _name(element: Any) -> str:
    """Without the namespace, which differs between Strict and other files."""
    return str(element.tag).rpartition("}")[2]


def _attribute(element: Any, name: str) -> str | None:
    values = () if element is None else element.items()
    return next((value for key, value in values if key.rpartition("}")[2] == name), None)
