import json
from datetime import datetime

import pytest

from benchmarks.formats import workbook_of
from surebrief import Document, InputError
from surebrief.reading import read_bytes


def dates(*written):
    table = "text;date\n" + "".join(f"It rained.;{each}\n" for each in written)
    return [each.date for each in read_bytes(table.encode(), "news.csv")]


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (("04/03/2025", "25/03/2025"), ["2025-03-04", "2025-03-25"]),
        (("4/3/25 9:30 PM", "3/25/25"), ["2025-04-03T21:30:00", "2025-03-25"]),
        (("04.03.2025", "25.03.2025", "N/A", ""), ["2025-03-04", "2025-03-25", None, None]),
        (("45726", "1741564800000", "20250310"), ["2025-03-10", "2025-03-10T00:00:00+00:00", "2025-03-10"]),
    ],
)
def test_dates_as_people_write_them(written, expected):
    assert dates(*written) == expected


@pytest.mark.parametrize("others", [(), ("25/03/2025", "03/25/2025")])
def test_unsettled_order_is_refused(others):
    with pytest.raises(InputError, match=r"news.csv: Line 2: The date '04/03/2025' is ambiguous"):
        dates("04/03/2025", *others)


def test_usual_column_names():
    record = {"Headline": "Rain", "content": ["It rained.", "It poured."], "publishedAt": "2025-03-10", "ID": 7}
    data = json.dumps({"status": "ok", "articles": [record | {"link": "https://a.example"}, {"content": None}]})
    expected = Document("It rained.\n\nIt poured.", "7", "Rain", "2025-03-10", "https://a.example")
    assert read_bytes(data.encode(), "news.json") == [expected]


def test_text_that_is_no_string():
    with pytest.raises(InputError, match="Line 2: The text must be a string, not int"):
        read_bytes(b'{"text": "It rained."}\n{"text": 5}', "news.jsonl")


def read_json(value):
    return read_bytes(json.dumps(value).encode(), "news.json")


@pytest.mark.parametrize("column", ["Published Date", "date_publish", "datetime", "timestamp", "webPublicationDate"])
def test_names_of_the_date(column):
    assert read_json([{"text": "It rained.", column: "2025-03-14"}])[0].date == "2025-03-14"


def test_a_column_that_may_be_no_date_is_passed_over():
    records = [{"text": "It rained.", "time": "noon"}, {"text": "It poured.", "date": "0000-00-00", "time": None}]
    assert [each.date for each in read_json(records)] == [None, None]


@pytest.mark.parametrize(
    "value",
    [
        {"response": {"results": [{"webTitle": "Rain", "fields": {"bodyText": "It rained."}}]}},
        {"hits": {"hits": [{"_id": 1, "_source": {"title": "Rain", "body": "It rained."}}]}},
        [[{"title": "Rain", "text": "It rained."}], []],
        [{"title": {"rendered": "Rain"}, "content": {"rendered": "<p>It rained.</p>"}}],
        {"title": "All", "link": "https://a.example", "items": [{"title": "Rain", "description": "It rained.", "link": "a"}]},
        {"users": [{"description": "I like rain.", "url": "u"}], "data": [{"title": "Rain", "text": "It rained."}]},
        {"headline": {"main": "Rain"}, "abstract": "It rained.", "pub_date": "2025-03-14", "media": [{"title": "A", "url": "u"}]},
        [{"title": "Rain", "content": None, "description": "It rained."}],
        [{"title": "Rain", "content": "It rained.", "description": "A longer line that only teases."}],
    ],
)  # fmt: skip
def test_shapes_of_news_apis(value):
    assert [(each.title, each.text) for each in read_json(value)] == [("Rain", "It rained.")]


def test_every_list_of_articles_is_read():
    assert len(read_json({"world": [{"text": "It rained."}], "local": [{"text": "It poured."}]})) == 2


def test_a_record_may_be_only_a_headline():
    record = {
        "url": "news.example/a",
        "title": "Rain &amp; wind",
        "seendate": "20250314T090000Z",
        "domain": "news.example",
    }
    date = "2025-03-14T09:00:00+00:00"
    expected = Document("Rain & wind", "news.json", "Rain & wind", date, "https://news.example/a", "news.example")
    assert read_json({"articles": [record]}) == [expected]


def test_articles_under_an_unknown_name_are_not_lost_to_their_headlines():
    with pytest.raises(InputError, match="If 'inhalt' holds the articles, rename it"):
        read_json([{"title": "Rain", "date": "2025-03-14", "Inhalt": "It rained. " * 50}])
    with pytest.raises(InputError, match="has no 'text'"):
        read_json({"name": "tool", "description": "Does a thing."})


def test_a_cut_text_keeps_its_whole_sentences_and_gains_the_summary():
    record = {
        "source": {"id": None, "name": "Post"},
        "description": "Roads shut.",
        "content": "It rained. The riv… [+2140 chars]",
    }
    [document] = read_json([record])
    assert (document.text, document.publisher) == ("It rained.\n\nRoads shut.", "Post")


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("<p>It&#8217;s wet.</p><p>It poured.</p>", "It’s wet.\n\nIt poured."),
        ("R&D rose &amp; fell, as x<y and a<b>c show at ?a=1&copy=2.", "R&D rose & fell, as x<y and a<b>c show at ?a=1&copy=2."),
    ],
)  # fmt: skip
def test_html_in_a_cell(cell, text):
    assert read_bytes(f'id,text\n1,"{cell}"'.encode(), "news.csv")[0].text == text


def test_workbook():
    rows = [
        ["Clippings"],
        [],
        ["Headline", "Published", "Body"],
        ["Rain", datetime(2025, 3, 14), 'It "rained",\nhard.'],
    ]
    later = [["text", "date"], ["It poured.", datetime(2025, 3, 19, 18, 30)]]
    documents = read_bytes(workbook_of({"Notes": [["Ask Ida."]], "March": rows, "Later": later}), "a.xlsx")
    assert [(each.text, each.date) for each in documents] == [
        ('It "rained",\nhard.', "2025-03-14"),
        ("It poured.", "2025-03-19T18:30:00"),
    ]
    with pytest.raises(InputError, match="Sheet 'Notes': It has no header with 'text'"):
        read_bytes(workbook_of({"Notes": [["Ask Ida."]]}), "a.xlsx")


def test_a_workbook_whose_cells_share_one_long_text_is_refused(monkeypatch):
    monkeypatch.setattr("surebrief_plugins.readers.spreadsheets.MAX_CHARACTERS", 100_000)
    with pytest.raises(InputError, match="cells hold more than 100,000"):
        read_bytes(workbook_of({"News": [["text"], *[["It rained. " * 1000]] * 20]}), "a.xlsx")
