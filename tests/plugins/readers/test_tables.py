import json

import pytest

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
