"""Articles written in each format that Surebrief reads, for the benchmark and the tests."""

import csv
import io
import json
import textwrap
import zipfile
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from email.message import EmailMessage
from functools import partial
from html import escape

from surebrief import Document

Articles = Sequence[Document]
PlacedLine = tuple[float, float, float, str]  # x, y, font size, text

_LINES_A_PAGE = 48


def pdf_of(pages: Sequence[Sequence[PlacedLine]], trailer: str = "", info: str = "") -> bytes:
    kids = " ".join(f"{4 + 2 * number} 0 R" for number in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}/MediaBox[0 0 612 792]/Resources<</Font<</F 3 0 R>>>>>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Times-Roman/Encoding/WinAnsiEncoding>>",
    ]
    for lines in pages:
        stream = "\n".join(f"BT /F {size} Tf {x} {y} Td <{t.encode('cp1252').hex()}> Tj ET" for x, y, size, t in lines)
        objects.append(f"<</Type/Page/Parent 2 0 R/Contents {len(objects) + 2} 0 R>>")
        objects.append(f"<</Length {len(stream)}>>stream\n{stream}\nendstream")
    objects.append(f"<<{info}>>")
    file, index = io.StringIO(), []
    file.write("%PDF-1.4\n")
    for number, body in enumerate(objects, 1):
        index.append(f"{file.tell():010} 00000 n \n")
        file.write(f"{number} 0 obj\n{body}\nendobj\n")
    start, size = file.tell(), len(objects) + 1
    file.write(f"xref\n0 {size}\n0000000000 65535 f \n{''.join(index)}")
    file.write(f"trailer<</Size {size}/Root 1 0 R/Info {size - 1} 0 R{trailer}>>\nstartxref\n{start}\n%%EOF\n")
    return file.getvalue().encode()


def zip_of(files: Mapping[str, bytes | str], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    with zipfile.ZipFile(saved := io.BytesIO(), "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return saved.getvalue()


def rtf_of(paragraphs: Sequence[str]) -> bytes:
    escaped = ("".join(each if each.isascii() else f"\\u{ord(each)}?" for each in text) for text in paragraphs)
    return (r"{\rtf1\ansi\deff0{\fonttbl{\f0 Arial;}}" + "\\par\n".join(escaped) + "}").encode()


def workbook_of(sheets: Mapping[str, Sequence[Sequence[object]]]) -> bytes:
    import openpyxl

    book = openpyxl.Workbook(write_only=True)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def _paragraphs(articles: Articles) -> list[str]:
    return [paragraph for article in articles for paragraph in article.text.split("\n\n")]


def _tagged(articles: Articles) -> str:
    return "".join(f"<p>{escape(paragraph, quote=False)}</p>\n" for paragraph in _paragraphs(articles))


def _text(articles: Articles, mark: str = "") -> bytes:
    return "\n\n".join([f"{mark}{articles[0].title}", str(articles[0].date), *_paragraphs(articles)]).encode()


def _html(articles: Articles) -> bytes:
    title = escape(articles[0].title or "")
    return (
        f'<!DOCTYPE html><html><head><meta charset="utf-8"><title>{title}</title>'
        f'<meta property="article:published_time" content="{articles[0].date}"></head>'
        f'<body><nav><a href="/">Home</a></nav><article><h1>{title}</h1>{_tagged(articles)}</article></body></html>'
    ).encode()


def _pdf(articles: Articles) -> bytes:
    lines = [
        line for each in (str(articles[0].date), *_paragraphs(articles)) for line in (*textwrap.wrap(each, 90), "")
    ]
    pages: list[list[PlacedLine]] = [
        [(72, 690 - 13 * row, 11, line) for row, line in enumerate(lines[start : start + _LINES_A_PAGE]) if line]
        for start in range(0, len(lines), _LINES_A_PAGE)
    ]
    pages[0].insert(0, (72, 715, 18, articles[0].title or ""))
    return pdf_of(pages)


def _word(articles: Articles) -> bytes:
    import docx

    file, saved = docx.Document(), io.BytesIO()
    file.add_heading(articles[0].title or "", 0)
    end = file.add_paragraph()
    for paragraph in (str(articles[0].date), *_paragraphs(articles)):
        end.insert_paragraph_before(paragraph)
    file.save(saved)
    return saved.getvalue()


def _mail(articles: Articles) -> bytes:
    message = EmailMessage()
    message["Subject"], message["Date"] = articles[0].title, datetime.fromisoformat(str(articles[0].date))
    wrapped = (textwrap.fill(each, 72, break_on_hyphens=False) for each in _paragraphs(articles))
    message.set_content("\n\n".join(wrapped), cte="quoted-printable")
    return message.as_bytes()


def _workbook(articles: Articles) -> bytes:
    records = _records(articles)
    return workbook_of({"News": [list(records[0]), *(list(each.values()) for each in records)]})


def _rss(articles: Articles) -> bytes:
    items = "".join(
        f"<item><guid isPermaLink='false'>{each.id}</guid><title>{escape(each.title or '')}</title>"
        f"<pubDate>{each.date}</pubDate><description>{escape(_tagged([each]))}</description></item>\n"
        for each in articles
    )
    return f'<?xml version="1.0"?>\n<rss version="2.0"><channel><title>News</title>\n{items}</channel></rss>'.encode()


def _sgml(articles: Articles) -> bytes:
    return "".join(
        f"<DOC>\n<DOCNO> {each.id} </DOCNO>\n<DATE_TIME> {each.date} </DATE_TIME>\n"
        f"<HEADLINE> {each.title} </HEADLINE>\n<TEXT>\n{_tagged([each])}</TEXT>\n</DOC>\n"
        for each in articles
    ).encode()


def _records(articles: Articles) -> list[dict[str, str | None]]:
    return [{"id": each.id, "title": each.title, "date": each.date, "text": each.text} for each in articles]


def _table(articles: Articles, separator: str = ",") -> bytes:
    table, records = io.StringIO(), _records(articles)
    writer = csv.DictWriter(table, list(records[0]), delimiter=separator)
    writer.writeheader()
    writer.writerows(records)
    return table.getvalue().encode()


# The formats that hold one document run the articles together under the first one's title.
WRITERS: dict[str, Callable[[Articles], bytes]] = {
    ".txt": _text,
    ".md": partial(_text, mark="# "),
    ".html": _html,
    ".pdf": _pdf,
    ".docx": _word,
    ".rtf": lambda articles: rtf_of([articles[0].title or "", str(articles[0].date), *_paragraphs(articles)]),
    ".eml": _mail,
    ".xlsx": _workbook,
    ".zip": lambda articles: zip_of({f"{number}.md": _text([each], "# ") for number, each in enumerate(articles)}),
    ".rss": _rss,
    ".sgml": _sgml,
    ".json": lambda articles: json.dumps(_records(articles), indent=1, ensure_ascii=False).encode(),
    ".jsonl": lambda articles: "\n".join(json.dumps(each, ensure_ascii=False) for each in _records(articles)).encode(),
    ".csv": _table,
    ".tsv": partial(_table, separator="\t"),
}
