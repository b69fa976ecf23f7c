"""Plain text."""

import re
from dataclasses import replace
from typing import ClassVar

from surebrief import Component, Document, InputError
from surebrief.reading import decode, is_address
from surebrief_plugins.readers.blocks import Block, ends_sentence, joined_lines
from surebrief_plugins.readers.masthead import Masthead, may_be_title
from surebrief_plugins.readers.press import is_export, press_articles

_TOP_LINES = 6
_TOP_CHARACTERS = 3000
_WIDEST_WRAP = 135
_RULE = re.compile(r"[-=+*_]{3,}")
_ROOT_ELEMENT = re.compile(r"\s*(?:<[?!][^>]*>\s*)*+<([A-Za-z][\w:.-]{0,40})[\s>]")
_PROGRAMS = (".js", ".mjs", ".css", ".py", ".sh", ".tex", ".bib", ".ris", ".ics", ".yaml", ".yml", ".toml")


class TextReader(Component, frozen=True):
    """Plain text in any usual encoding, kept exactly as it is."""

    name: ClassVar[str] = "text"
    formats: ClassVar[tuple[str, ...]] = (".txt", ".text", ".story", "text/plain")

    def read(self, data: bytes, name: str) -> list[Document]:
        if name.lower().endswith(_PROGRAMS):
            raise InputError(f"No reader takes .{name.rpartition('.')[2]} files. If it is prose, name it .txt.")
        text = decode(data)
        refuse_markup(text)
        if is_export(text) and (exported := press_articles(map(Block, _paragraphs(text)))):
            return [replace(each, text=_unwrapped(each.text)) for each in exported]
        lines = [line.strip() for line in text[:_TOP_CHARACTERS].strip().splitlines()]
        if lines and all(map(is_address, filter(None, lines))):
            raise InputError("It is a link, not an article. Give the page's text, or the saved page.")
        return [_masthead(lines).document(text, name)]


def refuse_markup(text: str) -> None:
    """XML that no reader claimed would be summarized with its tags."""
    root = _ROOT_ELEMENT.match(text)
    if root and f"</{root[1]}>" in text[-200:]:
        advice = "It lists feeds: give their addresses or files." if root[1] == "opml" else "Save it as text or CSV."
        raise InputError(f"It is XML of a kind that no reader takes ({root[1].upper()}). {advice}")


def unwrapped_blocks(text: str) -> list[Block]:
    return [Block(_unwrapped(paragraph)) for paragraph in _paragraphs(text)]


def _paragraphs(text: str) -> list[str]:
    lines = "\n".join(line.strip() for line in text.splitlines())
    return [paragraph for each in lines.split("\n\n") if (paragraph := each.strip())]


def _unwrapped(text: str) -> str:
    return joined_lines(text.split("\n"))


def _masthead(lines: list[str]) -> Masthead:
    masthead = Masthead()
    filled = [number for number, line in enumerate(lines) if line and not _RULE.fullmatch(line)][:_TOP_LINES]
    facts = [number for number in filled if masthead.take(lines[number])]
    others = [number for number in filled if number not in facts]
    if not masthead.title and len(others) > 1:
        line, below = lines[others[0]], others[0] + 1
        # The first line of a hard-wrapped paragraph also lacks a full stop, but it does not stand apart.
        stands_apart = below != others[1] or lines[below].startswith("By ") or len(lines[below]) > _WIDEST_WRAP
        is_sentence = ends_sentence(line) and (below not in facts or line.endswith("."))
        if stands_apart and not is_sentence and may_be_title(line):
            masthead.title = line.lstrip("# ")
    return masthead
