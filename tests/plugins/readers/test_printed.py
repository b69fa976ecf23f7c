"""PDFs as they are really laid out, and pages as Chromium prints and saves them."""

import textwrap
import threading
from datetime import date
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from benchmarks.formats import pdf_of
from surebrief.reading import read, read_bytes
from tests.app.web.conftest import browser as browser
from tests.plugins.readers.story import DEAL, STRIKE, TEXT, TITLE, tagged


def column(text, left=72, width=40, top=680):
    return [
        (left, top - 14 * row, 11, line) for row, line in enumerate(textwrap.wrap(text, width, break_on_hyphens=False))
    ]


def text_of(lines):
    return read_bytes(pdf_of([lines]), "a.pdf")[0].text


@pytest.mark.parametrize(
    "text",
    [
        STRIKE[0],
        "A ferry sank, and a second ferry came to help it.",
        "After dark the boats stayed in the harbour at Norwick.",
    ],
)
def test_a_drop_cap_joins_its_word(text):
    assert text_of([(72, 652, 44, text[0]), *column(text[1:].lstrip(), left=105)]) == text


def test_columns_drawn_row_by_row():
    left, right = column(" ".join(STRIKE)), column(" ".join(DEAL), left=320)
    lines = sorted(left + right, key=lambda line: -line[1])
    assert " ".join(text_of(lines).split()) == " ".join(STRIKE + DEAL)


def test_a_table_is_read_row_by_row():
    rows = [
        (left, 600 - 14 * row, 11, cell)
        for row in range(5)
        for left, cell in ((72, f"Route {row}"), (320, f"{row} boats"))
    ]
    assert "Route 1 1 boats" in text_of([*column(STRIKE[0]), *rows])


def test_overprinted_text_is_read_once():
    lines = column(STRIKE[0], width=70)
    shadows = [(left + 0.6, top - 0.6, size, text[:25]) for left, top, size, text in lines]
    assert text_of([each for pair in zip(shadows, lines, strict=True) for each in pair]) == STRIKE[0]


@pytest.fixture
def visit(browser, tmp_path):
    """Serve a page with menus, a script and a frame on loopback, and open it."""
    site = tmp_path / "site"
    site.mkdir()
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=site))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    tab = browser.new_page()

    def open_page(above="", below="", style=""):
        (site / "app.js").write_text("// Permission is granted to anyone who obtains a copy of this script.")
        (site / "advert.html").write_text("<p>Buy a season ticket today and save a third of the usual fare.</p>")
        (site / "strike.html").write_text(
            f"<!doctype html><meta charset=utf-8><title>{TITLE} | Norwick Post</title><style>{style}</style>"
            f"<script src=app.js></script><nav><h3>Sections</h3><a href=/>Home</a> <a href=/a>Sport</a></nav>"
            f"<article>{above}<h1>{TITLE}</h1>{below}<div class=story>{tagged(STRIKE)}</div></article>"
            "<iframe src=advert.html style='display:none'></iframe>"
        )
        tab.goto(f"http://127.0.0.1:{server.server_port}/strike.html")
        return tab

    yield open_page
    tab.close()
    server.shutdown()
    server.server_close()


@pytest.mark.parametrize(
    ("parts", "dated"),
    [
        ({"below": "<p>By Ida Tollan on Mar 14, 2025 at 9:40 a.m.</p>"}, "2025-03-14T09:40:00"),
        ({"below": "<p><small>Published 14 March 2025</small></p>", "style": ".story {columns: 2} .story p:first-child::first-letter {initial-letter: 2}"}, "2025-03-14"),
        ({"above": "<p>14 March 2025</p>", "style": ".story {text-shadow: 1px 1px gray}"}, "2025-03-14"),
        ({"above": f"<p>{date.today():%A, %d %B %Y}</p>"}, None),
        ({}, None),
    ],
)  # fmt: skip
def test_a_printed_page_is_never_dated_the_day_of_printing(visit, parts, dated):
    tab = visit(**parts)
    margins = dict.fromkeys(("top", "bottom", "left", "right"), "1cm")
    [document] = read_bytes(tab.pdf(display_header_footer=True, margin=margins), "a.pdf")
    assert (document.title, document.date, document.publisher) == (TITLE, dated, "Norwick Post")
    assert (document.text.split(), document.url) == (TEXT.split(), tab.url)


def test_a_page_saved_as_one_file(visit):
    tab = visit()
    snapshot = tab.context.new_cdp_session(tab).send("Page.captureSnapshot")["data"]
    [document] = read_bytes(snapshot.encode(), "stdin")
    assert (document.text, document.title, document.date, document.url) == (TEXT, TITLE, None, tab.url)


def test_a_page_saved_complete(visit, tmp_path):
    """No program can press Save, so Chromium's own copy of the page and its parts is laid out as Save does it."""
    tab = visit(below="<p>14 March 2025</p>")
    saved = tmp_path / "saved"
    (saved / "strike_files").mkdir(parents=True)
    mark = f"<!-- saved from url=({len(tab.url):04}){tab.url} -->"
    (saved / "strike.html").write_text(tab.content().replace("<html>", f"\n{mark}\n<html>"))
    (saved / "strike_files" / "advert.html").write_text(tab.frames[1].content())
    (saved / "strike_files" / "app.js.download").write_bytes((tmp_path / "site" / "app.js").read_bytes())
    with pytest.warns(UserWarning, match="parts of a saved web page"):
        [document] = read(saved)
    assert (document.text, document.date, document.url) == (TEXT, "2025-03-14", tab.url)
