"""Word documents, through python-docx."""

import io
import re
from collections.abc import Iterator
from typing import Any, ClassVar

from surebrief import Component, Document, InputError
from surebrief.reading import TooLargeError
from surebrief_plugins.readers.masthead import Masthead

MAX_INFLATED_BYTES = 100_000_000

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_MARKS = {f"{_W}tab": " ", f"{_W}br": "\n", f"{_W}cr": "\n", f"{_W}noBreakHyphen": "-"}
# Pictures with their text boxes, and text that a tracked change took away.
_UNREAD = [f"{_W}{tag}" for tag in ("drawing", "pict", "del", "moveFrom", "tabs")]
_NO_PROSE = re.compile(r"title|subtitle|heading|caption|toc |.*\bcode\b|html preformatted|table of")
_TEMPLATE_DATE = "2013-12-23"  # of every file that python-docx writes


class WordReader(Component, frozen=True):
    """Word (.docx), without headings, captions, tables, headers and footers."""

    name: ClassVar[str] = "word"
    formats: ClassVar[tuple[str, ...]] = (".docx", ".doc")

    def recognizes(self, head: str) -> bool:
        return head.startswith("PK\x03\x04")

    def read(self, data: bytes, name: str) -> list[Document]:
        if data.startswith(_OLD_OFFICE):
            is_encrypted = "EncryptedPackage".encode("utf-16-le") in data
            raise InputError(
                "It is encrypted. Save a copy without the password."
                if is_encrypted
                else "It is in Word's old format. Save it as .docx."
            )
        import docx

        try:
            file = docx.Document(_xml_parts(data))
        except (InputError, MemoryError):
            raise
        except Exception:  # zipfile, zlib, lxml and python-docx each have errors of their own
            raise InputError("It is corrupt, or not a Word document.") from None
        masthead = Masthead()
        paragraphs = list(_prose(file, "./w:p|./w:sdt//w:p", masthead)) or list(_prose(file, ".//w:p", masthead))
        if not paragraphs:
            raise InputError("It has no text. If it holds scanned pages, run OCR on them first.")
        properties = file.core_properties
        masthead.title = masthead.title or (properties.title if properties.title != "Word Document" else "") or None
        created = properties.created and properties.created.date().isoformat()
        return [masthead.article(paragraphs, name, created if created != _TEMPLATE_DATE else None)]


def _xml_parts(data: bytes) -> io.BytesIO:
    """The archive with its pictures emptied, and no part inflated past its stated size."""
    import zipfile

    slim = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(slim, "w") as copy:
        if not any(name.startswith("word/") for name in archive.namelist()):
            raise InputError("It is an archive, not a Word document. Unpack it, or save a spreadsheet as CSV.")
        sizes = {part.filename: part.file_size * part.filename.endswith((".xml", ".rels")) for part in archive.filelist}
        if sum(sizes.values()) > MAX_INFLATED_BYTES:
            raise TooLargeError(f"It inflates past {MAX_INFLATED_BYTES / 1e6:g} MB, the limit for a Word document.")
        for name, size in sizes.items():
            with archive.open(name) as part:
                copy.writestr(name, part.read(size))
    return slim


def _prose(file: Any, path: str, masthead: Masthead) -> Iterator[str]:
    """The first title or heading above the prose goes to the masthead."""
    from lxml import etree

    styles = {style.style_id: (style.name or "").lower() for style in file.styles}
    etree.strip_elements(file.element.body, *_UNREAD)
    at_top = True
    for paragraph in file.element.body.xpath(path):
        text = "".join(_MARKS.get(each.tag) or each.text or "" for each in paragraph.iter(f"{_W}t", *_MARKS)).strip()
        style = styles.get(paragraph.style, "")
        if text and not _NO_PROSE.match(style):
            at_top = False
            yield text
        elif text and (style == "title" or (at_top and style.startswith("heading"))):
            masthead.title = masthead.title or text
