"""The exports of press databases. Each lays its articles out alike, whether as text, Word, HTML, RTF or PDF."""

from collections.abc import Iterable

from surebrief import Document
from surebrief.english import PressWording
from surebrief_plugins.readers.blocks import Block
from surebrief_plugins.readers.press import europresse, factiva, nexis

_LAYOUTS = (nexis.classic_articles, nexis.uni_articles, factiva.articles, europresse.articles)


def is_export(text: str) -> bool:
    """A quick look, which spares most texts the search."""
    return any(mark in text for mark in PressWording.HINTS)


def press_articles(blocks: Iterable[Block]) -> list[Document]:
    """One document an article, without the cover and the index terms. Empty if the blocks are no such export."""
    blocks = list(blocks)
    text = "\n\n".join(block.text for block in blocks)
    if not is_export(text):
        return []
    headings = {block.text for block in blocks if block.kind == "heading"}
    for layout in _LAYOUTS:
        if found := layout(text, headings):
            return found
    return []
