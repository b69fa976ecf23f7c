"""PDF, through pypdfium2."""

import re
import threading
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from typing import ClassVar

from surebrief import Component, Document, InputError
from surebrief.reading import TooLargeError
from surebrief_plugins.readers.articles import article_of
from surebrief_plugins.readers.blocks import Block, ends_sentence, words_of
from surebrief_plugins.readers.columns import in_reading_order
from surebrief_plugins.readers.glyphs import rows_of
from surebrief_plugins.readers.layout import blocks_of, single_column_blocks
from surebrief_plugins.readers.masthead import Masthead, date_in_name
from surebrief_plugins.readers.press import is_export, press_articles

MAX_PAGES = 10_000

_NOT_A_TITLE = re.compile(r"(?i)untitled|microsoft word|\S*$|.*\.(?:docx?|rtf|pdf|txt|html?|indd|qx[dp]|tex|odt)$")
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
                pages = [in_reading_order(list(rows_of(page))) for page in file]
        except pypdfium2.PdfiumError as error:
            if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
                raise InputError("It is encrypted. Save a copy without the password.") from None
            raise InputError("It is corrupt, or not a PDF.") from None
        masthead = Masthead()
        blocks = blocks_of(pages, masthead)
        if not any(block.kind == "prose" for block in blocks):
            raise InputError("It has no text, so it is probably a scan. Run OCR on it first.")
        may_be_export = any(is_export(block.text) for block in blocks)
        if may_be_export and (exported := press_articles(single_column_blocks(pages))):
            return exported
        titles = [] if _NOT_A_TITLE.match(title) else [title]
        masthead.take_page_title(titles, (block.text for block in blocks if block.kind == "heading"))
        headline = _headline_place(blocks, masthead.title)
        article = article_of(_without_menus(blocks, headline), masthead, name)
        printed = date_in_name(created.removeprefix("D:")[:8])
        return [replace(article, date=article.date or _date_above(blocks[:headline], printed))]


def _headline_place(blocks: Sequence[Block], title: str | None) -> int:
    """A page's title is often worded for search engines, so its headline may share only some of its words."""
    wanted = set(words_of(title or ""))
    headings = [at for at, block in enumerate(blocks) if block.kind == "heading"]
    shared = {at: len(wanted.intersection(words_of(blocks[at].text))) for at in headings}
    best = max(headings, key=shared.__getitem__, default=None)
    return best if best is not None and 3 * shared[best] > len(wanted) else 0


def _without_menus(blocks: Sequence[Block], headline: int) -> list[Block]:
    """A printed page has its site's menus above the headline, and perhaps the day of printing."""
    return [block for at, block in enumerate(blocks) if at >= headline or ends_sentence(block.text)]


def _date_above(blocks: Sequence[Block], printed: str | None) -> str | None:
    masthead = Masthead()
    for block in blocks[-2:]:
        masthead.take(block.text)
    return masthead.date if masthead.date and masthead.date[:10] != printed else None
