"""The text of an HTML tree, block by block."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from surebrief.reading import TooLargeError
from surebrief_plugins.readers.blocks import SHORTEST_CELL, Block, Kind, ends_sentence
from surebrief_plugins.readers.unseen import has_paragraphs, remove_unseen

MAX_ELEMENTS = 200_000

_HEADINGS = frozenset("h1 h2 h3 h4 h5 h6".split())
_ASIDES = frozenset("figcaption caption pre nav aside footer".split())
_CELLS = frozenset({"td", "th"})
_BLOCKS = _HEADINGS | _ASIDES | _CELLS
_BLOCKS |= {*"p div li dl dd dt blockquote section article header main figure center form ul ol table tr hr".split()}
_BLOCKS |= {"address", "body", "details", "summary"}
_MARKED_BY_CLASS = frozenset("p span div dd cite small".split())
_CAPTION_CLASS = re.compile(r"caption|credit", re.IGNORECASE)
# Press databases mark their headlines by these.
_HEADLINE_CLASS = re.compile(r"^[a-z]{2}Headline$|^[Tt]itreArticleVisu")
_LINE_BREAK = "\0"
_BLANK_LINE = re.compile(rf"{_LINE_BREAK}\s*{_LINE_BREAK}")


class Passage(NamedTuple):
    """A block, with the element that holds it and the number of its characters that lie in links."""

    block: Block
    element: Any
    linked: int


def parse_html(html: str) -> Any:
    from lxml import etree
    from lxml.html import HtmlElement

    if html.count("<") > 2 * MAX_ELEMENTS:
        raise TooLargeError(f"It has more than {MAX_ELEMENTS:,} elements, the limit for a web page.")
    # Without huge_tree, the text below 256 unclosed tags would be lost.
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    # lxml.html's own parser calls Python for each element.
    parser.set_element_class_lookup(etree.ElementDefaultClassLookup(element=HtmlElement))
    # The parser stops at the first of these, where a browser reads on.
    whole = html.replace("</html>", "").replace("</body>", "")
    return etree.fromstring(f"{whole}<p>".encode(errors="replace"), parser)


def html_passages(html: str) -> list[Passage]:
    root = parse_html(html)
    remove_unseen(root)
    return passages_of(root)


def passages_of(root: Any) -> list[Passage]:
    from lxml import etree

    walk = _Walk(open_blocks=[(root, "prose")])
    for event, element in etree.iterwalk(root, events=("start", "end")):
        if event == "start":
            walk.enter(element)
        else:
            walk.leave(element)
    walk.close_block()
    return list(_with_rows(walk.passages))


@dataclass(slots=True)
class _Walk:
    open_blocks: list[tuple[Any, Kind]]
    passages: list[Passage] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)
    open_links: int = 0
    linked: int = 0

    def enter(self, element: Any) -> None:
        tag = element.tag
        kind = _kind(element, tag)
        if kind or tag in _BLOCKS:
            self.close_block()
            self.open_blocks.append((element, kind or self.open_blocks[-1][1]))
        self.open_links += tag == "a"
        self._add(_LINE_BREAK if tag == "br" else element.text)

    def leave(self, element: Any) -> None:
        self.open_links -= element.tag == "a"
        if element is self.open_blocks[-1][0] and len(self.open_blocks) > 1:
            self.close_block()
            self.open_blocks.pop()
        self._add(element.tail)

    def close_block(self) -> None:
        if not self.pieces:
            return
        element, kind = self.open_blocks[-1]
        parts = _BLANK_LINE.split("".join(self.pieces))
        for part in parts:
            if text := "\n".join(" ".join(line.split()) for line in part.split(_LINE_BREAK)).strip():
                self.passages.append(Passage(Block(text, kind), element, self.linked // len(parts)))
        self.pieces, self.linked = [], 0

    def _add(self, text: str | None) -> None:
        if text and (self.pieces or not text.isspace()):
            self.pieces.append(text)
            self.linked += len(text.strip()) if self.open_links else 0


def _kind(element: Any, tag: str) -> Kind | None:
    if tag in _HEADINGS:
        return "heading"
    if tag in _ASIDES or (tag == "figure" and element.find(".//blockquote") is None):
        return "aside"
    kind = _kind_of_class(element.get("class")) if tag in _MARKED_BY_CLASS else None
    # An article's wrapper may have a class such as "has-caption".
    return kind if kind and not has_paragraphs(element, 2) else None


@lru_cache(maxsize=4096)
def _kind_of_class(classes: str | None) -> Kind | None:
    if _HEADLINE_CLASS.match(classes or ""):
        return "heading"
    return "aside" if _CAPTION_CLASS.search(classes or "") else None


def _with_rows(passages: list[Passage]) -> Iterator[Passage]:
    """Short cells of one row become one block."""
    has_header: dict[Any, bool] = {}

    def row_of(passage: Passage) -> Any:
        cell = passage.element
        if cell.tag not in _CELLS or passage.block.kind != "prose" or len(passage.block.text.split()) >= SHORTEST_CELL:
            return None
        table = next(cell.iterancestors("table"), cell)
        if table not in has_header:
            has_header[table] = bool(table.xpath("tr/th|*/tr/th"))
        is_alone = cell.getnext() is None and cell.getprevious() is None
        is_data = has_header[table] or not (is_alone or ends_sentence(passage.block.text))
        return cell.getparent() if is_data else None

    for row, group in groupby(passages, row_of):
        if row is None:
            yield from group
        else:
            cells = list(group)
            text = "\t".join(each.block.text for each in cells)
            yield Passage(Block(text, "row"), row, sum(each.linked for each in cells))
