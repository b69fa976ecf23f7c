"""Web pages as sites build them."""

import json

import pytest

import surebrief
from surebrief.reading import read_bytes
from tests.plugins.readers.story import DEAL, STRIKE, TEXT, TITLE, tagged

BODY = tagged(STRIKE)
MODIFIED = '<meta property="article:modified_time" content="2026-01-07T09:08:22Z">'
SIDE_BAR = '<aside><a href="/x">Pier reopens</a> <time itemprop="datePublished" datetime="2025-01-09">9 January 2025</time></aside>'


def page(body=BODY, head="", top=f"<h1>{TITLE}</h1>", before="", after=""):
    html = f"<!doctype html><html><head>{head}<title>{TITLE}</title></head><body>{before}<article>{top}{body}</article>{after}</body></html>"
    [document] = read_bytes(html.encode(), "page.html")
    return document


def linked_data(value):
    return f'<script type="application/ld+json">{json.dumps(value)}</script>'


@pytest.mark.parametrize(
    ("parts", "date"),
    [
        ({"head": MODIFIED + linked_data({"@graph": [{"@type": "NewsArticle", "datePublished": "2025-03-14T18:30:00+01:00"}]})}, "2025-03-14T18:30:00+01:00"),
        ({"head": '<meta name="date" content="2025-03-14"><meta name="DC.date.issued" content="2025-03-14T18:30">'}, "2025-03-14T18:30:00"),
        ({"head": MODIFIED, "top": f"<h1>{TITLE}</h1>{SIDE_BAR}<p>Published: 14 March 2025, 18:30</p>"}, "2025-03-14T18:30:00"),
        ({"top": f'<h1>{TITLE}</h1><div><time datetime="2025-03-14T18:30Z">3 hours ago</time></div>'}, "2025-03-14T18:30:00+00:00"),
        ({"top": f"<div>14 March 2025</div><h1>{TITLE}</h1>"}, "2025-03-14"),
        ({"after": '<span itemprop="datePublished" content="2025-03-14"></span>' + SIDE_BAR}, "2025-03-14"),
        ({"head": '<link rel="canonical" href="https://news.example/2025/03/14/strike">'}, "2025-03-14"),
        ({"head": MODIFIED, "before": "<div>Monday, 1 September 2025</div>", "after": SIDE_BAR}, None),
        ({"head": linked_data({"@type": "Comment", "datePublished": "2025-04-01"}), "after": '<img src="/2024/01/05/a.jpg">'}, None),
        ({"after": '<div id="comments"><p>1 April 2025</p><p>I knew that this would happen to us all.</p></div>'}, None),
    ],
)  # fmt: skip
def test_a_date_is_stated_or_absent(parts, date):
    document = page(**parts)
    assert (document.date, document.text) == (date, TEXT)


def test_the_evenings_toll_comes_after_the_mornings():
    def report(toll, time):
        head = f'<meta property="article:published_time" content="2025-03-14T{time}Z">'
        return {
            "text": (each := page(f"<p>The flood in Norwick has killed {toll} people.</p>", head)).text,
            "date": each.date,
        }

    assert "killed 9" in surebrief.summarize([report(9, "19:00"), report(4, "07:00")], sentences=1).text


@pytest.mark.parametrize(
    ("words", "markup"),
    [
        ("Friday", '<time datetime="2025-03-14">Friday</time>'),
        ("ferry company", "<button>ferry company</button>"),
        ("union", '<a href="/u">union<span class="sr-only">, opens new tab</span></a>'),
        ("union", '<span><a href="/u">union</a><span class="person-popup"><a href="/1">Budget row</a></span></span>'),
        ("union", '<span class="tooltip">union<span class="tooltip-text">A body of workers</span></span>'),
        ("union", 'union<span class="x7">Budget row</span>'),
        ("union", "union<span hidden>Budget row</span><sup><a href='#n'>[1]</a></sup>"),
        ("310", "<del>200</del>310"),
    ],
)
def test_a_sentence_reads_as_it_is_shown(words, markup):
    assert page(BODY.replace(words, markup), "<style>.x7 { display: none }</style>").text == TEXT


@pytest.mark.parametrize(
    "furniture",
    [
        '<div><img src="b.jpg"><div class="d">Striking crews gather outside the harbour office on Friday.</div></div>',
        '<p class="wp-caption-text">Striking crews gather outside the harbour office on Friday.</p>',
        '<p>Related: <a href="/x">Why the island ferries have lost money for a decade</a></p>',
        f'<div class="pull"><blockquote>{STRIKE[2]}</blockquote></div>',
        "<h2>Who is on strike?</h2>",
    ],
)
def test_furniture_inside_the_article(furniture):
    assert page(tagged(STRIKE[:1]) + furniture + tagged(STRIKE[1:])).text == TEXT


@pytest.mark.parametrize(
    "ending",
    [
        "<p><b>About eKelvar</b></p><p>The firm is based in Westhaven and employs 2,000 people.</p>",
        "<h3>About Kelvar Marine</h3><p>Kelvar Marine is based in Westhaven and employs 2,000 people.</p>",
        "<p>Kelvar is a global solutions provider for ports.</p><p>It is based in Westhaven and employs 2,000 people.</p>",
        "<h3>More news</h3><p>Sign up for our daily newsletter to get the latest on the strike.</p>",
    ],
)
def test_what_follows_the_story(ending):
    assert page(BODY + ending).text == TEXT


@pytest.mark.parametrize(
    "after", ["", f"<div class='other'>{tagged(['The library shuts for two years from the first of June.'] * 3)}</div>"]
)
def test_a_body_split_around_adverts(after):
    chunks = (f'<div class="grid"><div class="article__body">{tagged(each)}</div></div>' for each in (STRIKE, DEAL))
    assert page('<div class="ad"></div>'.join(chunks), after=after).text == "\n\n".join(STRIKE + DEAL)


def test_a_lead_in_its_own_wrapper_is_kept():
    rest = [f"{each} It is day {day}." for day in range(3) for each in DEAL]
    assert page(f'<div class="lead">{STRIKE[0]}</div><div class="body">{tagged(rest)}</div>').text == "\n\n".join(
        [STRIKE[0], *rest]
    )


def test_long_comments_are_not_the_article():
    comments = "".join(
        f'<div class="c"><p>I have said for {years} years that the boats were too old for this.</p></div>'
        for years in range(80)
    )
    assert page(after=f'<div id="comments">{comments}</div>').text == TEXT


def test_headings_and_rows_stay_in_the_text_but_out_of_the_brief():
    table = "<table><tr><th>Route</th><th>Boats</th><th>Crew</th></tr><tr><td>Outer isles</td><td>4</td><td>60</td></tr></table>"
    document = page(f"{tagged(STRIKE[:2])}<h2>What it costs</h2>{table}{tagged(STRIKE[2:])}")
    assert "\n\nWhat it costs\n\nRoute\tBoats\tCrew\n\nOuter isles\t4\t60\n\n" in document.text
    assert surebrief.summarize(document, sentences=9).text.splitlines() == STRIKE


def test_a_page_that_scripts_build_may_state_its_text():
    head = linked_data({"@type": "NewsArticle", "articleBody": TEXT})
    assert page("<p>Loading.</p>", head).text == TEXT
    assert page(tagged(DEAL), head).text == "\n\n".join(DEAL)


def test_a_short_page_has_no_menu():
    text = "北港市渡轮工人周五开始罢工，全部四十二个班次停运。"
    assert page(f"<p>{text}</p>", top="", before='<nav><a href="/">首页</a></nav>').text == text


def test_text_after_the_end_or_below_unclosed_tags_is_kept():
    assert page("<font>" * 300 + BODY).text == page("</body></html>" + BODY).text == TEXT


@pytest.mark.parametrize(
    ("parts", "publisher"),
    [
        ({"before": "<h1>Transport and Travel</h1>", "top": f"<h2>{TITLE}</h2>"}, None),
        ({"head": "<title>Norwick Post</title>"}, None),
        ({"head": f"<title>{TITLE} | Norwick Post</title>"}, "Norwick Post"),
        ({"head": '<meta property="og:site_name" content="Norwick Post | All the news">'}, "Norwick Post"),
        ({"head": linked_data({"@type": "Article", "publisher": {"name": "Norwick Post"}})}, "Norwick Post"),
    ],
)
def test_title_and_publisher(parts, publisher):
    document = page(**parts)
    assert (document.title, document.publisher) == (TITLE, publisher)
