"""Web pages, feeds and newswire."""

import quopri

import pytest

from surebrief import Document, InputError
from surebrief.reading import TooLargeError, read_bytes

FIRST = "A levee on the River Ansel collapsed early on Monday and flooded the east of Port Calder, officials said."
SECOND = "Fishing crews brought 25 boats up from the harbour to help firefighters reach people trapped on rooftops."
THIRD = "The city opened shelters at six schools, and about 3,500 people will spend the night in them."
PAGE = f"""<!doctype html><html><head><title>Levee breaks | Courier</title>
<link rel="canonical" href="https://courier.example/levee">
<meta property="article:published_time" content="2025-03-10T06:00:00Z"></head>
<body><nav><a href="/">Home</a></nav><article><h1>Levee breaks</h1><p>{FIRST}</p>
<figure><img src="a.jpg"><figcaption>A boat passes the bakery on Tanner Street.</figcaption></figure>
<h2>Who helped?</h2><p>{SECOND.replace("boats", "<a href='/b'>boats</a>")}</p><pre>run("This is code.")</pre>
<table><tr><th>Name</th></tr><tr><td>The dock is closed.</td></tr></table><p>{THIRD}</p></article>
<div id="comments"><p>I told everyone that this would happen.</p></div><footer>© 2019 Courier</footer></body></html>"""
ARCHIVE = (
    b'From: <Saved by Blink>\nMIME-Version: 1.0\nContent-Type: multipart/related; boundary="B"\n\n--B\n'
    b"Content-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n\n%s\n--B--\n"
) % quopri.encodestring(PAGE.encode())
TEXT = f"{FIRST}\n\n{SECOND}\n\n{THIRD}"


@pytest.mark.parametrize(("data", "name"), [(PAGE.encode(), "page.html"), (ARCHIVE, "page.mhtml")])
def test_web_page(data, name):
    assert read_bytes(data, name) == [
        Document(TEXT, name, "Levee breaks", "2025-03-10T06:00:00+00:00", "https://courier.example/levee", "Courier")
    ]


def test_page_laid_out_by_a_table():
    page = f"<html><body><table><tr><td>Home</td><td><p>{FIRST}</p><p>{SECOND}</p><p>{THIRD}</p></td></tr></table>"
    [document] = read_bytes(page.encode(), "old.htm")
    assert (document.text, document.date) == (TEXT, None)


def test_pages_that_cannot_be_read():
    with pytest.raises(InputError, match=r"app\.html: The page has no article text"):
        read_bytes(b"<html><body><div id='app'></div><script>start()</script></body></html>", "app.html")
    with pytest.raises(TooLargeError, match="elements"):
        read_bytes(b"<html>" + b"<i></i>" * 250_000, "huge.html")


def test_atom_prefers_full_content():
    feed = f"""<?xml version="1.0"?><feed xmlns="http://www.w3.org/2005/Atom"><title>News</title>
    <entry><id>urn:1</id><title type="html">Smith &amp;amp; Sons</title><link href="https://a.example/1"/>
    <updated>2025-03-10T08:00:00+02:00</updated><summary>A teaser.</summary>
    <content type="html"><![CDATA[<p>{FIRST}</p><p class="caption">A boat.</p>{SECOND}<br><br>{THIRD}]]></content>
    </entry><entry><id>urn:2</id><title>Schools are shut</title></entry></feed>"""
    assert read_bytes(feed.encode(), "feed.xml") == [
        Document(TEXT, "urn:1", "Smith & Sons", "2025-03-10T08:00:00+02:00", "https://a.example/1"),
        Document("Schools are shut", "urn:2", "Schools are shut", publisher="News"),
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("<settings><a>1</a></settings>", "XML of a kind that no reader takes"),
        ('<rss version="2.0"><channel><item><description>It rai', "cut short"),
        ("<DOC><DOCNO>1</DOCNO><TEXT>It rai", "cut short"),
    ],
)
def test_xml_that_cannot_be_read(content, cause):
    with pytest.raises(InputError, match=cause):
        read_bytes(content.encode(), "news.xml")


@pytest.mark.parametrize(
    ("top", "number", "date"),
    [
        (
            "<DOC>\n<DOCNO> APW19981016.0240 </DOCNO><HEADLINE>\nRain &AMP; wind\n</HEADLINE>",
            "APW19981016.0240",
            "1998-10-16",
        ),
        (
            '<DOC id="AFP_ENG_20050102.0001" type="story"><HEADLINE>Rain &amp; wind</HEADLINE>',
            "AFP_ENG_20050102.0001",
            "2005-01-02",
        ),
        ("<DOC><DOCNO>AP880911-0016</DOCNO><HEAD>Rain & wind</HEAD>", "AP880911-0016", "1988-09-11"),
        ("<DOC><DOCNO>LA010289-0001</DOCNO><HEADLINE><P>Rain & wind</P></HEADLINE>", "LA010289-0001", "1989-01-02"),
        (
            "<DOC><DOCNO>FT923-5089</DOCNO><DATE>920902\n</DATE><HEADLINE>Rain & wind</HEADLINE>",
            "FT923-5089",
            "1992-09-02",
        ),
    ],
)
@pytest.mark.parametrize(
    "body",
    [
        "<P>\nIt rained on\n  Monday.\n</P>\n<TABLE>1 2 3</TABLE><P>It poured. &UR;</P>",
        "\n   It rained on\nMonday.\n\t It poured.\n<ANNOTATION>(STORY CAN END HERE)</ANNOTATION>",
    ],
)
def test_newswire(top, number, date, body):
    data = f"{top}<TEXT>{body}</TEXT><TRAILER>NYT-10-16</TRAILER></DOC>".encode()
    assert read_bytes(data, number) == [Document("It rained on Monday.\n\nIt poured.", number, "Rain & wind", date)]
