"""Each database's layout, in each format."""

import io
import textwrap
from dataclasses import replace
from datetime import date

import docx
import pytest

from benchmarks.formats import pdf_of, rtf_of
from surebrief.reading import read_bytes
from tests.plugins.readers.story import ARTICLES, STRIKE, TEXT, TITLE, tagged

TERMS = "STRIKES (92%); FERRIES (91%); LABOR UNIONS (90%); WAGES & SALARIES (89%); HARBORS & PORTS (78%); ISLANDS (70%)"


def lexis(number, article, day):
    head = [
        f"{number} of 2 DOCUMENTS",
        article.publisher,
        f"{day:%B %d, %Y %A}",
        article.title,
        "BYLINE: Ida Tollan",
        "LENGTH: 70 words",
    ]
    foot = ["GRAPHIC: Ferries lie idle.", "LOAD-DATE: June 1, 2025", f"SUBJECT: {TERMS}", "Copyright 2025 Post"]
    return ["Time Of Request: September 1, 2025"] * (number == 1) + head + article.text.split("\n\n") + foot


def nexis_uni(number, article, day):
    cover = ["Date and Time: Monday, September 1, 2025", "Documents (2)", "1. Diary, 2 May 2025", "Search Terms: ferry"]
    head = [article.title, article.publisher, f"{day:%B %d, %Y %A}", "Copyright 2025 Post", "Length: 70 words", "Body"]
    foot = ["Classification", "Language: ENGLISH", f"Subject: {TERMS}", "Load-Date: June 1, 2025", "End of Document"]
    return cover * (number == 1) + head + article.text.split("\n\n") + foot


def factiva(number, article, day):
    head = ["News", article.title, "By Ida Tollan and Bram Ostley in Norwick harbour", "70 words", f"{day:%d %B %Y}"]
    details = [article.publisher, "NPST", "4", "English", *["(c) 2025 Post. All rights reserved."] * (number == 1)]
    return head + details + article.text.split("\n\n") + [f"Document NPST000020250310el3e0000{number}"]


def factiva_indexed(number, article, day):
    lead, *rest = article.text.split("\n\n")
    head = ["HD", article.title, "WC", "70 words", "PD", f"{day:%d %B %Y}", "SN", article.publisher, "LP", lead, "TD"]
    return (
        head
        + rest
        + ["NS", "gjob : Labor Issues | gcat : General News", "AN", f"Document NPST000020250310el3e0000{number}"]
    )


def europresse(number, article, day):
    head = [
        f"{article.publisher}, no. 5968",
        f"Économie, vendredi {day.day} mars 2025, p. 3",
        article.title,
        "Ida Tollan",
    ]
    foot = [
        *["Illustration(s) :", "Des ferries à quai."] * (number == 1),
        "© 2025 Post. Tous droits réservés.",
        f"Numéro de document : news·20250314·NP·{number}",
        f"news·20250314·NP·{number}",
    ]
    return (
        head
        + article.text.split("\n\n")
        + foot
        + ["Ce certificat est émis à Université.", "Date d'émission : 2025-09-01"]
    )


def as_word(paragraphs):
    file = docx.Document()
    for paragraph in paragraphs:
        file.add_paragraph(paragraph)
    file.save(saved := io.BytesIO())
    return saved.getvalue()


def as_pdf(paragraphs):
    lines = [line for each in paragraphs for line in (*textwrap.wrap(each, 80), "")]
    pages = [lines[start : start + 44] for start in range(0, len(lines), 44)]
    return pdf_of([[(72, 680 - 13 * row, 11, line) for row, line in enumerate(page) if line] for page in pages])


FORMATS = {
    ".txt": lambda paragraphs: "\r\n\r\n".join(textwrap.fill(each, 78) for each in paragraphs).encode(),
    ".html": lambda paragraphs: f"<html><body>{tagged(paragraphs)}</body></html>".encode(),
    ".docx": as_word,
    ".rtf": rtf_of,
    ".pdf": as_pdf,
}


def export(layout, articles=ARTICLES):
    parts = (layout(number, each, date.fromisoformat(each.date)) for number, each in enumerate(articles, 1))
    return [paragraph for part in parts for paragraph in part]


def read(paragraphs, suffix=".txt"):
    return [replace(each, id="") for each in read_bytes(FORMATS[suffix](paragraphs), f"export{suffix}")]


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize("layout", [lexis, nexis_uni, factiva, factiva_indexed, europresse])
def test_one_document_an_article(layout, suffix):
    assert read(export(layout), suffix) == ARTICLES


def test_a_correction_and_a_transcripts_last_words_are_kept():
    article = replace(ARTICLES[0], text=f"{TEXT}\n\nTOLLAN: Thank you.")
    paragraphs = export(lexis, [article])
    paragraphs[-1:-1] = ["CORRECTION: The strike began on Thursday."]
    assert read(paragraphs)[0].text == f"{article.text}\n\nThe strike began on Thursday."


def test_closing_fields_of_unknown_names_are_left_out():
    paragraphs = [*export(lexis, ARTICLES[:1])[:-4], f"INDUSTRIE: {TERMS}.", "TYPE: News", "Copyright 2025 Post"]
    assert read(paragraphs)[0].text == TEXT


def test_an_export_cut_short_keeps_its_last_article():
    assert read(export(nexis_uni)[:-1]) == ARTICLES


def test_factiva_keeps_the_time_and_heeds_a_marked_headline():
    paragraphs = export(factiva, ARTICLES[:1])
    paragraphs[0:2] = ["Transport, travel and other local business news", f"<span class='enHeadline'>{TITLE}</span>"]
    paragraphs.insert(5, "18:30")
    assert read(paragraphs, ".html") == [replace(ARTICLES[0], date="2025-03-14T18:30:00")]


def test_factiva_xml():
    xml = f"""<PPSResponse><ppsArticleResponse xmlns="urn:pps"><ppsarticle><article>
    <headline><paragraph><hlt>Ferry</hlt> {TITLE[6:]}</paragraph></headline>
    <leadParagraph>{STRIKE[0]}</leadParagraph><region><name>Norway</name></region>
    <publicationDate><date>2025-03-14</date></publicationDate><sourceName>Norwick Post</sourceName>
    <tailParagraphs>{tagged(STRIKE[1:]).replace("p>", "paragraph>")}</tailParagraphs>
    </article></ppsarticle></ppsArticleResponse></PPSResponse>"""
    assert read_bytes(xml.encode(), "a.xml") == [replace(ARTICLES[0], id="a.xml")]


def test_an_ordinary_text_may_end_with_a_mark():
    [document] = read([*STRIKE, "End of Document"])
    assert document.text.endswith("End of Document")
