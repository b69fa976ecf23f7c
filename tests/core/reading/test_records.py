import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from surebrief import InputError
from surebrief.reading import read_records


def records(text, name="rows.csv", required=("text", "label")):
    return read_records(text.encode(), name, required)


@pytest.mark.parametrize(
    "text",
    [
        'text,label\n"Rain, then sun.",1\n',
        "\ufeffsep=;\r\nText\r\n;\r\n LABEL ; Text ;\r\n\r\n1;Rain, then sun.;\r\n;;\r\n",
        "text\tlabel\rRain, then sun.\t1\rtext\tlabel\r",
        'label, text\n1, "Rain, then sun."',
        '{"Text": "Rain, then sun.", "label": "1"}\n\n',
        '[\n {"text": "Rain, then sun.",\n "label": "1"}\n]',
        '{"rows": [{"text": "Rain, then sun.", "label": "1"}]}',
    ],
)
def test_forms_of_one_record(text):
    assert [(each["text"], each["label"]) for each in records(text, "stdin")] == [("Rain, then sun.", "1")]


def test_quotation_marks_in_unquoted_tsv():
    assert records('text\tlabel\n"No," she said.\t1\n', "rows.tsv")[0]["text"] == '"No," she said.'


def test_a_lone_column_needs_no_quoting():
    assert records("text\nRain, then sun; fine.\n", required=["text"]) == [{"text": "Rain, then sun; fine."}]


def test_places_count_lines():
    assert [each.place for each in records('text,label\n"a\nb",1\n\nc,2\n')] == ["line 2", "line 5"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("words,label\na,1", "no header with 'text'"),
        ("text,label\na,1\nRain, then sun.,2", "Line 3 has more cells"),
        ('text,label\n"Rain,1\nSun,2', "line 2 has an unclosed"),
        ('{"text": "a", "label": 1}\n{"text": "b"', "Invalid JSON at line 2"),
        ('{"text": "a", "label": 1}\n{"text": "b"}', "Line 2 has no 'label'"),
        ('{"a":' * 50_000, "nested too deeply"),
    ],
    ids=range(6),
)
def test_errors_name_the_place(text, message):
    with pytest.raises(InputError, match=f"^rows.csv: .*{message}"):
        records(text)


@given(st.lists(st.text('ab ,;"\t\n|é', min_size=1).map("x{}".format), min_size=1), st.sampled_from(",;\t|"))
def test_any_written_table_reads_back(texts, separator):
    csv.writer(table := io.StringIO(), delimiter=separator).writerows([("label", "text"), *enumerate(texts)])
    assert [each["text"] for each in records(table.getvalue())] == texts
