"""The prose of an HTML tree, paragraph by paragraph."""

import re
from typing import Any

# HTML's tags, and those of the tree that trafilatura gives.
_NO_PROSE = frozenset("head h1 h2 h3 h4 h5 h6 script style figure figcaption caption pre th nav aside footer".split())
_BLOCKS = frozenset("p div li dd dt blockquote section article ul ol tr td hr list item quote row cell".split())
_CELLS = frozenset({"td", "cell"})
_SHORTEST_CELL = 12  # words; a longer cell is prose in a table that only lays the page out
_BREAK = "\0"
_BLANK_LINE = re.compile(rf"{_BREAK}|\r\s*\r")


def html_paragraphs(html: str) -> list[str]:
    from lxml import etree

    root = etree.fromstring(f"<body>{html}".encode(errors="replace"), etree.HTMLParser(encoding="utf-8"))
    return [] if root is None else tree_paragraphs(root)


def tree_paragraphs(root: Any) -> list[str]:
    from lxml import etree

    pieces = []
    walk = etree.iterwalk(root, events=("start", "end", "comment", "pi"))
    for event, element in walk:
        if element.tag in _BLOCKS or element.tag in _NO_PROSE:
            pieces.append(_BREAK)
        if event != "start":
            pieces.append(element.tail or "")
        elif _is_furniture(element, root):
            walk.skip_subtree()
        else:
            pieces.append("\r" if element.tag in ("br", "lb") else (element.text or "").replace("\r", " "))
    return [paragraph for block in _BLANK_LINE.split("".join(pieces)) if (paragraph := _lines(block))]


def _is_furniture(element: Any, root: Any) -> bool:
    if element.tag in _CELLS:
        return len("".join(element.itertext()).split()) < _SHORTEST_CELL
    is_listing = element.tag == "code" and element.getparent() is root and not (element.tail or "").strip()
    return is_listing or element.tag in _NO_PROSE or "caption" in element.get("class", "").lower()


def _lines(block: str) -> str:
    return "\n".join(" ".join(line.split()) for line in block.split("\r")).strip()
