"""PDF, through pypdfium2."""

import ctypes
import math
import re
import threading
from collections.abc import Iterator
from contextlib import closing
from typing import Any, ClassVar

from surebrief import Component, Document, InputError
from surebrief.reading import TooLargeError
from surebrief_plugins.readers.layout import Line, paragraphs_of
from surebrief_plugins.readers.masthead import Masthead, date_in_name

MAX_PAGES = 10_000

_LINE = re.compile(r"[^\s][^\r\n\ufffe\x02]*[\ufffe\x02]?")  # PDFium gives a hyphen at a line's end as one of these
_TYPEWRITER = re.compile(rb"(?i)mono|courier|consol|cmtt|menlo")
_NOT_A_TITLE = re.compile(r"(?i)untitled|microsoft word|about:blank|.*\.\w{3,4}$")
_PDFIUM = threading.Lock()  # the library is not thread-safe


class PdfReader(Component, frozen=True):
    """PDF with a text layer, without page headers, footers and hyphenation."""

    name: ClassVar[str] = "pdf"
    formats: ClassVar[tuple[str, ...]] = (".pdf", "application/pdf")

    def recognizes(self, head: str) -> bool:
        return head.startswith("%PDF-")

    def read(self, data: bytes, name: str) -> list[Document]:
        import pypdfium2

        try:
            with _PDFIUM, closing(pypdfium2.PdfDocument(data)) as file:
                if len(file) > MAX_PAGES:
                    raise TooLargeError(f"It has more than {MAX_PAGES:,} pages, the limit for a PDF. Split it.")
                title, created = file.get_metadata_value("Title").strip(), file.get_metadata_value("CreationDate")
                pages = [list(_lines(page)) for page in file]
        except pypdfium2.PdfiumError as error:
            if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
                raise InputError("It is encrypted. Save a copy without the password.") from None
            raise InputError("It is corrupt, or not a PDF.") from None
        masthead = Masthead(None if _NOT_A_TITLE.match(title) else title or None)
        paragraphs = paragraphs_of(pages, masthead)
        if not paragraphs:
            raise InputError("It has no text, so it is probably a scan. Run OCR on it first.")
        return [masthead.article(paragraphs, name, date_in_name(created.removeprefix("D:")[:8]))]


def _lines(page: Any) -> Iterator[Line]:
    from pypdfium2 import raw

    with closing(page), closing(page.get_textpage()) as text_page:
        _, bottom, _, top = page.get_bbox()
        text = text_page.get_text_range(errors="replace")
        x, y, matrix, font = ctypes.c_double(), ctypes.c_double(), raw.FS_MATRIX(), ctypes.create_string_buffer(128)
        astral = 0  # PDFium counts in UTF-16 units
        for match in _LINE.finditer(text):
            line = match.group().rstrip()
            start, units = match.start() + astral, len(line.encode("utf-16-le")) // 2
            astral += units - len(line)
            # The middle of a line is in its own font, where the ends may be a drop cap or a footnote mark.
            inside = len(line[: len(line) // 2 + 1].rstrip()) - 1
            first, middle, last = (
                max(0, raw.FPDFText_GetCharIndexFromTextIndex(text_page, start + at)) for at in (0, inside, units - 1)
            )
            raw.FPDFText_GetCharOrigin(text_page, middle, x, y)
            raw.FPDFText_GetMatrix(text_page, middle, matrix)
            raw.FPDFText_GetFontInfo(text_page, middle, font, len(font), None)
            size = round(abs(raw.FPDFText_GetFontSize(text_page, middle)) * math.hypot(matrix.c, matrix.d), 1) or 1.0
            left, right = text_page.get_charbox(first)[0], text_page.get_charbox(last)[2]
            height = (y.value - bottom) / ((top - bottom) or 1)
            yield Line(line, left, right, y.value, size, bool(_TYPEWRITER.search(font.value)), height)
