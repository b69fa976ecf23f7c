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


def test_rich_text_is_refused():
    with pytest.raises(InputError, match="Rich Text"):
        read(r"{\rtf1\ansi The levee broke.}", "news.rtf")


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
