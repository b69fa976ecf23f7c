import json
from html import escape

import pytest

import surebrief
from surebrief import Document
from surebrief.reading import read_bytes
from tests.plugins.readers.story import STRIKE, TEXT, TITLE, tagged


def feed(*items, name="feed.rss"):
    channel = "<title>Norwick Post | All the news</title><link>https://news.example/</link>"
    entries = "".join(f"<item><title>{TITLE}</title>{each}</item>" for each in items)
    spaces = 'xmlns:media="http://search.yahoo.com/mrss/"'
    return read_bytes(f'<rss version="2.0" {spaces}><channel>{channel}{entries}</channel></rss>'.encode(), name)


def body(html):
    return f"<description>{escape(html)}</description>"


def dates(*written):
    return [each.date for each in feed(*(f"<pubDate>{each}</pubDate>" for each in written))]


def test_dates_are_read_as_everywhere_else():
    assert dates("2025/3/14 15:07", "Fri, 14 Mar 2025 9:30 PM EST", "ven., 14 mars 2025", "0000-00-00") == [
        "2025-03-14T15:07:00",
        "2025-03-14T21:30:00-05:00",
        "2025-03-14",
        None,
    ]
    assert dates("14/03/2025", "03/06/2025") == ["2025-03-14", "2025-06-03"]
    with pytest.warns(UserWarning, match="2 of 2 entries left undated.*ambiguous"):
        assert dates("10-03-2025", "soon") == [None, None]


@pytest.mark.parametrize(
    "html",
    [
        tagged([*STRIKE, f"The post <a href='/x'>{TITLE}</a> appeared first on <a href='/'>Norwick Post</a>."]),
        tagged([*STRIKE, "Island shops have already begun to [&#8230;]"]),
        tagged([*STRIKE[:-1], f"{STRIKE[-1]} [&#8230;]"]),
        tagged([*STRIKE, "Island shops have already... <a href='/x'>Read more</a>"]),
        tagged([*STRIKE, "Continue reading on Norwick Post."]),
        tagged([*STRIKE, "<a href='/c'>Comments</a>"]),
        escape(tagged(STRIKE)),
    ],
)
def test_only_the_story_is_left(html):
    assert feed(body(html))[0].text == TEXT


@pytest.mark.parametrize("text", [f"{TEXT} Read more books, she said.", f"{TEXT * 3} And so they wait..."])
def test_a_story_with_the_same_words_stays(text):
    assert feed(body(text))[0].text == text


def test_a_footer_that_the_entries_share():
    items = [body(tagged([each, "Støtt oss med en gave."])) for each in STRIKE]
    assert [each.text for each in feed(*items)] == STRIKE
    assert feed(*items[:2])[0].text.endswith("gave.")


@pytest.mark.parametrize(
    "item",
    [
        body(f"<ol><li><a href='/x'>{TITLE}</a>&nbsp;&nbsp;<font>Norwick Post</font></li></ol>"),
        body("Ferry crews in Norwick began a…"),
        "<media:content><media:description>Ferries lie idle.</media:description><media:title>Idle</media:title></media:content>",
        "<og><title>Other</title></og><author><name>Ida</name><title>Correspondent</title></author>",
    ],
)
def test_an_entry_without_a_story_is_its_headline(item):
    [document] = feed(item)
    assert document.text == document.title == TITLE


def test_a_caption_never_replaces_the_story():
    assert feed(body(STRIKE[3]) + f"<media:description>{STRIKE[1]}</media:description>")[0].text == STRIKE[3]


def test_a_videos_description_is_its_text():
    atom = f"""<feed xmlns="http://www.w3.org/2005/Atom" xmlns:yt="urn:yt" xmlns:media="http://search.yahoo.com/mrss/">
    <entry><yt:videoId>1</yt:videoId><title>{TITLE}</title>
    <media:group><media:description>{STRIKE[0]}</media:description></media:group></entry></feed>"""
    assert read_bytes(atom.encode(), "a.xml")[0].text == STRIKE[0]


def test_links_resolve_and_name_the_publisher():
    documents = feed("<link>/a</link>", "<link>https://other.example/b</link>", "<source url='x'>Courier</source>")
    assert [(each.url, each.publisher) for each in documents] == [
        ("https://news.example/a", "Norwick Post"),
        ("https://other.example/b", None),
        (None, "Courier"),
    ]


def test_an_aggregators_headline_loses_the_publishers_name():
    rss = f'<rss version="2.0"><channel><item><title>{TITLE} - Post</title><source url="x">Post</source></item></channel></rss>'
    assert read_bytes(rss.encode(), "a.rss")[0].title == TITLE


def test_news_that_is_only_in_the_headline_reaches_the_brief():
    documents = feed(body("Her party says the walkout is unacceptable and will not be tolerated."))
    assert TITLE in surebrief.summarize(documents, "ferry strike", words=15).text


def test_json_feed():
    item = {
        "id": 7,
        "title": TITLE,
        "url": "/a",
        "date_published": "2025-03-14",
        "summary": "A teaser.",
        "content_html": tagged(STRIKE),
    }
    data = {
        "items": [item],
        "title": "Post",
        "home_page_url": "https://news.example",
        "version": "https://jsonfeed.org/version/1.1",
    }
    expected = Document(TEXT, "7", TITLE, "2025-03-14", "https://news.example/a", "Post")
    assert read_bytes(json.dumps(data).encode(), "feed.json") == [expected]
