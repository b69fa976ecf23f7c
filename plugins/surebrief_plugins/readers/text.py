"""Plain text."""

from typing import ClassVar

from surebrief import Component, Document
from surebrief.reading import decode


class TextReader(Component, frozen=True):
    """Plain text in any usual encoding, kept exactly as it is."""

    name: ClassVar[str] = "text"
    formats: ClassVar[tuple[str, ...]] = (".txt", ".text", ".md", "text/plain")

    def read(self, data: bytes, name: str) -> list[Document]:
        return [Document(decode(data))]
