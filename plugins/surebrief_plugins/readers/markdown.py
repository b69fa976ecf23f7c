"""Markdown, through markdown-it-py."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, ClassVar

from surebrief import Component, Document
from surebrief.reading import decode
from surebrief_plugins.readers.articles import article_of
from surebrief_plugins.readers.blocks import Block, joined_lines
from surebrief_plugins.readers.markup import html_passages
from surebrief_plugins.readers.masthead import Masthead

if TYPE_CHECKING:
    from markdown_it.token import Token

_FRONT_MATTER = re.compile(r"\s*(---|\+\+\+)[ \t]*\n(\s*[\w-]+\s*[:=].*?)\n(?:\1|\.\.\.)[ \t]*(?:\n|$)", re.DOTALL)
_FOOTNOTE = re.compile(r"^\[\^[\w-]{1,30}\]:.*|\[\^[\w-]{1,30}\]", re.MULTILINE)
_BREAKS = ("softbreak", "hardbreak")


class MarkdownReader(Component, frozen=True):
    """Markdown, without its markup, headings, code, tables and captions."""

    name: ClassVar[str] = "markdown"
    formats: ClassVar[tuple[str, ...]] = (".md", ".markdown", ".mdx", "text/markdown")

    def read(self, data: bytes, name: str) -> list[Document]:
        from markdown_it import MarkdownIt

        text = decode(data).replace("\r\n", "\n").replace("\r", "\n")
        masthead = Masthead()
        if front := _FRONT_MATTER.match(text):
            text = text[front.end() :]
            for line in front[2].splitlines():
                masthead.take(line.rstrip())
        tokens = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(_FOOTNOTE.sub("", text))
        for opener, token in pairwise(tokens):
            if opener.type == "heading_open" and (opener.tag == "h1" or opener is tokens[0]):
                masthead.title = masthead.title or _plain(token.children or ())
        return [article_of(list(_blocks(tokens)), masthead, name)]


def _blocks(tokens: Sequence["Token"]) -> Iterator[Block]:
    after_image = False
    for index, token in enumerate(tokens):
        if token.type == "html_block":
            yield from (each.block for each in html_passages(token.content))
        elif token.type == "heading_open":
            yield Block(_plain(tokens[index + 1].children or ()), "heading")
        elif token.type == "paragraph_open":
            parts = [each for each in tokens[index + 1].children or () if each.type != "text" or each.content.strip()]
            kinds = [each.type for each in parts if each.type not in _BREAKS]
            has_image = "image" in kinds[:2]
            words = [kind for kind in kinds if kind != "image"]
            is_caption = (after_image or has_image) and words[:1] == ["em_open"] and words[-1] == "em_close"
            text = _plain(tokens[index + 1].children or ())
            after_image = has_image and not text
            if text and not is_caption:
                yield Block(text)


def _plain(parts: Sequence["Token"]) -> str:
    pieces = []
    struck = 0
    for part in parts:
        struck += part.nesting if part.tag == "s" else 0
        if not struck:
            pieces.append(part.content if part.type in ("text", "code_inline") else "\n" * (part.type in _BREAKS))
    return joined_lines("".join(pieces).split("\n"))
