"""Word and Rich Text as programs write them."""

import pytest

from benchmarks.formats import rtf_of, zip_of
from surebrief.reading import read_bytes
from tests.plugins.readers.story import STRIKE, TEXT, TITLE, tagged

USUAL, STRICT = (
    "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
    "http://purl.oclc.org/ooxml/wordprocessingml/main",
)


def run(text, settings=""):
    return f"<w:r><w:rPr>{settings}</w:rPr><w:t>{text}</w:t></w:r>"


def paragraphs(*texts):
    return "".join(f"<w:p>{run(each)}</w:p>" for each in texts)


def links(**targets):
    listed = (f'<Relationship Id="{kind}" Type="urn:x/{kind}" Target="{target}"/>' for kind, target in targets.items())
    return f"<Relationships>{''.join(listed)}</Relationships>"


def word(body, space=USUAL, chunk=("a.html", ""), title=""):
    spaces = f'xmlns:w="{space}" xmlns:r="urn:r" xmlns:mc="urn:mc"'
    parts = {
        "_rels/.rels": links(officeDocument="/word/document2.xml", **{"core-properties": "core.xml"}),
        "core.xml": f"<core><title>{title}</title><created>2026-01-07T09:00:00Z</created></core>",
        "word/document2.xml": f"<w:document {spaces}><w:body>{body}</w:body></w:document>",
        "word/_rels/document2.xml.rels": links(styles="styles.xml", aFChunk=chunk[0]),
        "word/styles.xml": f'<w:styles {spaces}><w:style w:styleId="Note"><w:rPr><w:vanish/></w:rPr></w:style></w:styles>',
        f"word/{chunk[0]}": chunk[1],
    }
    [document] = read_bytes(zip_of(parts), "a.docx")
    return document


BOX = f"<w:txbxContent>{paragraphs(*STRIKE[1:])}</w:txbxContent>"


@pytest.mark.parametrize("space", [USUAL, STRICT])
@pytest.mark.parametrize(
    "rest",
    [
        paragraphs(*STRIKE[1:]),
        f"<w:tbl><w:tr><w:tc>{paragraphs('Norwick Post')}</w:tc><w:tc>{paragraphs(*STRIKE[1:])}</w:tc></w:tr></w:tbl>",
        f"<w:p><w:r><mc:Choice><w:drawing>{BOX}</w:drawing></mc:Choice><mc:Fallback>{BOX}</mc:Fallback></w:r></w:p>",
    ],
)
def test_prose_in_tables_and_text_boxes(rest, space):
    assert word(paragraphs(STRIKE[0]) + rest, space).text == TEXT


@pytest.mark.parametrize(
    "settings", ["<w:vanish/>", "<w:strike/>", '<w:dstrike w:val="true"/>', '<w:rStyle w:val="Note"/>']
)
def test_hidden_and_struck_text_is_not_read(settings):
    shown = run("310", '<w:strike w:val="0"/>')
    assert word(f"<w:p>{run('Some ')}{run('200', settings)}{shown}{run(' struck.')}</w:p>").text == "Some 310 struck."


@pytest.mark.parametrize("chunk", [("a.html", tagged(STRIKE)), ("a.txt", TEXT), ("a.rtf", rtf_of(STRIKE))])
def test_a_wrapped_page_or_text(chunk):
    assert word('<w:altChunk r:id="aFChunk"/>', chunk=chunk).text == TEXT


@pytest.mark.parametrize("top", [paragraphs("Clippings:") + f"<w:p>{run(TITLE, '<w:b/>')}</w:p>", paragraphs(TITLE)])
def test_a_headline_without_a_style(top):
    document = word(top + paragraphs("By Nel Varrow, Eldmoor Gazette, June 3, 2025", *STRIKE), title="Template")
    assert (document.title, document.date) == (TITLE, "2025-06-03")
    assert document.text.removeprefix("Clippings:\n\n") == TEXT


def test_the_files_properties_may_title_it_but_never_date_it():
    document = word(paragraphs(*STRIKE), title=TITLE)
    assert (document.title, document.date) == (TITLE, None)


def test_rich_text_loses_its_codes():
    link = r'{\field{\*\fldinst{HYPERLINK "https://u.example"}}{\fldrslt{\ul union}}}'
    source = rf"{{\rtf1\ansi\ansicpg1252{{\header Page 1\par}}The {link} met at the caf\'e9 \u-10180?\u-8438?.\cell It rained.\cell\row}}"
    assert read_bytes(source.encode(), "a.doc")[0].text == "The union met at the café 🌊.\n\nIt rained."
