"""PDF and Word."""

import io
import zipfile
from datetime import datetime

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from benchmarks.formats import pdf_of
from surebrief import Document, InputError
from surebrief.reading import TooLargeError, read_bytes


def page(number, *lines):
    return [(72, 750, 11, "The Courier is printed daily."), *lines, (300, 50, 11, f"Page {number}")]


def test_pdf_is_put_back_together():
    first = page(
        1,
        (72, 680, 20, "Levee breaks"),
        (72, 650, 11, "The levee at the foot of Tanner Street, a well-"),
        (72, 637, 11, "known weak spot in the walls of the city, col-"),
        (72, 624, 11, "lapsed on Monday."),
        (72, 590, 15, "What happens now?"),
        (72, 560, 11, "Engineers of the army will close the breach, said"),
        (72, 300, 8, "Boats wait at the quay."),
    )
    second = page(2, (72, 680, 11, "Colonel Amsel, who leads the work on the bank."), (72, 650, 11, "It may rain."))
    [document] = read_bytes(pdf_of([first, second], info="/CreationDate(D:20250310120000Z)"), "news.pdf")
    assert document.text.split("\n\n") == [
        "The levee at the foot of Tanner Street, a well-known weak spot in the walls of the city, collapsed on Monday.",
        "Engineers of the army will close the breach, said Colonel Amsel, who leads the work on the bank.",
        "It may rain.",
    ]
    assert (document.title, document.date) == ("Levee breaks", None)


def test_prose_at_the_top_of_a_page_is_no_header():
    sentences = [f"The toll rose to {count}." for count in (4, 4, 9, 11, 14, 17, 18)]
    [document] = read_bytes(pdf_of([[(72, 720, 11, each)] for each in sentences]), "news.pdf")
    assert document.text.split("\n\n") == sentences


ENCRYPTION = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'ab' * 32}>/U<{'cd' * 32}>>>/ID[<01><01>]"


@pytest.mark.parametrize(
    ("data", "name", "cause"),
    [
        (pdf_of([[], []]), "a.pdf", "scan"),
        (pdf_of([page(1), page(2)]), "a.pdf", "scan"),
        (pdf_of([page(1)], ENCRYPTION), "a.pdf", "encrypted"),
        (pdf_of([page(1)])[:60], "a.pdf", "corrupt"),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "a.docx", "encrypted"),
        (b"\xd0\xcf\x11\xe0" + bytes(99), "a.doc", "old format"),
        (b"PK\x03\x04 and no more", "a.docx", "corrupt"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_errors_name_the_file_and_the_cause(data, name, cause):
    with pytest.raises(InputError, match=f"^{name}: .*{cause}"):
        read_bytes(data, name)


def saved(file):
    file.save(data := io.BytesIO())
    return data.getvalue()


def test_word_leaves_only_prose():
    file = docx.Document()
    file.core_properties.created = datetime(2025, 3, 10)
    file.sections[0].header.paragraphs[0].text = "The Courier is printed daily."
    file.add_heading("Levee breaks", 1)
    changed = file.add_paragraph("The levee broke on ")._p
    changed.append(parse_xml(f"<w:del {nsdecls('w')}><w:r><w:delText>Sunday.</w:delText></w:r></w:del>"))
    changed.append(parse_xml(f"<w:ins {nsdecls('w')}><w:r><w:t>Monday.</w:t></w:r></w:ins>"))
    file.add_paragraph("Boats wait at the quay.", "Caption")
    file.add_heading("What now?", 2)
    file.add_table(1, 1).cell(0, 0).text = "The dock is closed."
    file.add_paragraph("Schools are shut.", "List Bullet")
    text = "The levee broke on Monday.\n\nSchools are shut."
    assert read_bytes(saved(file), "a.docx") == [Document(text, "a.docx", "Levee breaks")]


def test_word_laid_out_by_a_table():
    file = docx.Document()
    file.add_table(1, 1).cell(0, 0).text = "The dock is closed."
    assert read_bytes(saved(file), "a.docx") == [Document("The dock is closed.", "a.docx")]


def test_archive_that_inflates_is_refused():
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("word/document.xml", b" " * 101_000_000)
    with pytest.raises(TooLargeError, match="inflates past 100 MB"):
        read_bytes(data.getvalue(), "a.docx")
