"""Plain text."""

import re
from typing import ClassVar

from surebrief import Component, Document, InputError
from surebrief.reading import decode, is_address
from surebrief_plugins.readers.masthead import LONGEST_TITLE, TOP_LINES, Masthead, date_in_name, ends_sentence

_TOP_CHARACTERS = 3000
_WIDEST_WRAP = 135
_RULE = re.compile(r"[-=+*_]{3,}")
_NO_TITLE = re.compile(r"(?:By|BY) [A-Z]|.*[,;:]$")


class TextReader(Component, frozen=True):
    """Plain text in any usual encoding, kept exactly as it is."""

    name: ClassVar[str] = "text"
    formats: ClassVar[tuple[str, ...]] = (".txt", ".text", ".story", "text/plain")

    def read(self, data: bytes, name: str) -> list[Document]:
        if data.startswith(rb"{\rtf"):
            raise InputError("It is Rich Text. Save it as plain text or .docx.")
        text = decode(data)
        lines = [line.strip() for line in text[:_TOP_CHARACTERS].strip().splitlines()]
        if lines and all(map(is_address, filter(None, lines))):
            raise InputError("It is a link, not an article. Give the page's text, or the saved page.")
        masthead = Masthead()
        filled = [number for number, line in enumerate(lines) if line and not _RULE.fullmatch(line)][:TOP_LINES]
        facts = [number for number in filled if masthead.take(lines[number], name)]
        others = [number for number in filled if number not in facts]
        if not masthead.title and len(others) > 1:
            line, below = lines[others[0]], others[0] + 1
            # The first line of a hard-wrapped paragraph also lacks a full stop, but it does not stand apart.
            stands_apart = below != others[1] or lines[below].startswith("By ") or len(lines[below]) > _WIDEST_WRAP
            is_sentence = ends_sentence(line) and (below not in facts or line.endswith("."))
            if stands_apart and not is_sentence and len(line) <= LONGEST_TITLE and not _NO_TITLE.match(line):
                masthead.title = line.lstrip("# ")
        return [Document(text, "", masthead.title, masthead.date or date_in_name(name), masthead.url)]
