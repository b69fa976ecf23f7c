"""Rich Text, through striprtf."""

import re
from typing import ClassVar

from surebrief import Component, Document, InputError
from surebrief.reading import decode
from surebrief_plugins.readers.articles import articles_of
from surebrief_plugins.readers.blocks import Block
from surebrief_plugins.readers.masthead import Masthead

_CELL = re.compile(r"\\(?:nest)?cell(?![a-z])")


class RichTextReader(Component, frozen=True):
    """Rich Text (.rtf), without headers and footers."""

    name: ClassVar[str] = "rtf"
    formats: ClassVar[tuple[str, ...]] = (".rtf", "application/rtf", "text/rtf")

    def recognizes(self, head: str) -> bool:
        return head.startswith(r"{\rtf")

    def read(self, data: bytes, name: str) -> list[Document]:
        source = decode(data).lstrip()
        if not self.recognizes(source):
            raise InputError("It is corrupt, or not Rich Text.")
        return articles_of(rich_text_blocks(source), Masthead(), name)


def rich_text_blocks(source: str) -> list[Block]:
    from striprtf.striprtf import rtf_to_text

    # striprtf would write a bar after each cell, and the address after a link that it knows by "\field{".
    source = _CELL.sub(r"\\par", source).replace(r"\field{", r"\field {")
    # Its search for each font's character set runs to the end of the line. A line break means nothing in Rich Text.
    source = source.replace(";}", ";}\n")
    try:
        text = rtf_to_text(source, errors="replace")  # type: ignore[no-untyped-call]
    except (ValueError, LookupError, TypeError, OverflowError):
        raise InputError("It is corrupt, or not Rich Text.") from None
    # A character beyond 16 bits comes as two halves.
    lines = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace").split("\n")
    return [Block(line.strip()) for line in lines if line.strip()]
