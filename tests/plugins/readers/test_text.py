import pytest

from surebrief import InputError
from surebrief.reading import read_bytes

BODY = "The levee broke on Monday. Water filled the streets.\n"


def read(text, name="news.txt"):
    [document] = read_bytes(text.encode(), name)
    return document


@pytest.mark.parametrize(
    ("top", "title", "date"),
    [
        ("Levee breaks\n\n", "Levee breaks", None),
        ("Levee breaks\r\nMonday, March 10, 2025\r\n\r\n", "Levee breaks", "2025-03-10"),
        ("10 March 2025\n\nLevee breaks\n============\n", "Levee breaks", "2025-03-10"),
        ("Is it safe?\nPublished on 10th March 2025\n\n", "Is it safe?", "2025-03-10"),
        ("Levee breaks\nBy Marta Quill | 25/03/2025\n\n", "Levee breaks", "2025-03-25"),
        ("Title: Levee breaks\nDate: 2025-03-10 14:30\n\n", "Levee breaks", "2025-03-10T14:30:00"),
        ("The council said that the wall had been inspected on\n10 March 2025.\n\n", None, None),
        ("It rained.\n\n", None, None),
        ("By Marta Quill\n\n", None, None),
        ("17 killed in flood\n\n", "17 killed in flood", None),
    ],
)
def test_plain_text_is_exact_and_keeps_its_masthead(top, title, date):
    document = read(top + BODY)
    assert (document.text, document.title, document.date) == (top + BODY, title, date)


def test_date_in_the_name_yields_to_a_stated_one():
    assert read(BODY, "2024-01-01/2025-03-10-flood.txt").date == "2025-03-10"
    assert read(BODY, "2024-01-01/flood.txt").date is None
    assert read(f"9 March 2025\n\n{BODY}", "2025-03-10.txt").date == "2025-03-09"


def test_ambiguous_date_is_reported_not_guessed():
    with pytest.warns(UserWarning, match="news.txt is left undated.*ambiguous"):
        assert read(f"Levee breaks\n03/04/2025\n\n{BODY}").date is None


@pytest.mark.parametrize(
    ("line", "date"),
    [
        ("By Nel Varrow, Eldmoor Gazette, June 3, 2025", "2025-06-03"),
        ("By Ida Tollan on Mar 14, 2025 at 9:40 a.m.", "2025-03-14T09:40:00"),
        ("Ida Tollan | Friday, 14 March 2025 | 3 min read", "2025-03-14"),
        ("Updated March 19, 2025 | Published March 14, 2025", "2025-03-14"),
        ("Last updated: 19 March 2025\n14 March 2025", "2025-03-14"),
        ("Updated 19 March 2025", "2025-03-19"),
        ("14 March 2025\nPublished 14 March 2025, 18:30 CET", "2025-03-14T18:30:00+01:00"),
        ("Publié le 14 mars 2025 à 18h30", "2025-03-14T18:30:00"),
        ("Posted on March 14, 2025 by admin in ferries", "2025-03-14"),
        ("14.03.2025, 23:06 share print", "2025-03-14T23:06:00"),
        ("NORWICK, March 14, 2025 /PRNewswire/ -- Kelvar Marine has won an order for two ferries.", "2025-03-14"),
        ("Accessed 14 March 2025", None),
        ("Deadline: 14 March 2025", None),
        ("Strike Set For March 14, 2025", None),
        ("Crews Walk Out On Friday, March 14, 2025", None),
        ("The report was published on March 14, 2025", None),
        ("March 14, 2025, was the wettest day of the", None),
        ("Ferries in Norwick, March 14, 2019. REUTERS/Ida Tollan", None),
        ("渡轮工人于2025年3月14日开始罢工", None),
        ("Date: 0000-00-00", None),
    ],
)
def test_only_a_byline_or_dateline_dates_an_article(line, date):
    assert read(f"Levee breaks\n{line}\n\n{BODY}").date == date


def test_a_headline_may_hold_the_date():
    document = read(f"Market Report, 14 March 2025\n\n{BODY}")
    assert (document.title, document.date) == ("Market Report, 14 March 2025", "2025-03-14")


def test_publisher_and_link_at_the_top():
    document = read(f"Levee breaks\nSource: Norwick Post\nnews.example/2025/03/10/levee\n\n{BODY}")
    assert (document.publisher, document.url) == ("Norwick Post", "https://news.example/2025/03/10/levee")
    assert document.date == "2025-03-10"


@pytest.mark.parametrize(
    ("text", "name", "cause"),
    [
        ('<?xml version="1.0"?>\n<opml version="2.0"><body><outline text="News"/></body></opml>', "a.opml", "OPML"),
        ("<opml><body/></opml>", "a.xml", "OPML"),
        ("<TEI><text>It rained.</text></TEI>", "stdin", "TEI"),
        ("// The levee broke on Monday.", "app.js", r"No reader takes \.js"),
        ("https://news.example/a\nwww.news.example\n", "stdin", "a link, not an article"),
    ],
)
def test_what_is_not_prose_is_refused_by_name(text, name, cause):
    with pytest.raises(InputError, match=cause):
        read(text, name)


def test_text_may_open_with_an_angle_bracket():
    assert read(f"<Applause> {BODY}").text == f"<Applause> {BODY}"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_markdown_leaves_only_prose(line_end):
    source = """---
title: "Flood: the first night"
date: 2025-03-10
url: https://courier.example/flood
tags: [weather]
---
# Another heading

The **levee** broke[^1] on [Monday](https://x.example) ~~Sunday~~at 3&nbsp;a.m., and the
water filled `Tanner` Street.

![Boats at the quay.](boats.jpg)

*Boats wait at the quay.*

## Was it safe?

```
print("This is code.")
```

| Name | Note |
|---|---|
| Dock | It is closed. |

- Schools are shut.
> We will be back.

<div><p>Trains have stopped.</p><script>alert("No.")</script></div>

[^1]: A footnote.
"""
    document = read(source.replace("\n", line_end), "news.md")
    assert document.text.split("\n\n") == [
        "The levee broke on Monday at 3\xa0a.m., and the water filled Tanner Street.",
        "Schools are shut.",
        "We will be back.",
        "Trains have stopped.",
    ]
    assert (document.title, document.date) == ("Flood: the first night", "2025-03-10")
    assert document.url == "https://courier.example/flood"
