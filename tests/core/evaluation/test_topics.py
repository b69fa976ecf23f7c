import json

import pytest

from surebrief import Document, InputError
from surebrief.evaluation import Topic, read_topics

RECORD = {"id": 7, "documents": ["Café shut."], "references": ["It shut."], "words": 20, "language": "EN"}
TOPIC = Topic("7", (Document("Café shut.", "doc-1"),), ("It shut.",), words=20, language="en")


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("set.jsonl", json.dumps(RECORD).encode()),
        ("set.jsonl", f"\r\n{json.dumps(RECORD, ensure_ascii=False)}\r\n\r\n".encode("utf-16")),
        ("set.json", json.dumps([RECORD], indent=2).encode()),
        ("set.jsonl", json.dumps({key.title(): value for key, value in RECORD.items()}).encode()),
        ("set.csv", "id;article;summary;words;language;query\n7;Café shut.;It shut.;20;en;\n".encode()),
    ],
)
def test_a_set_as_people_save_it(tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    assert read_topics(tmp_path / name) == [TOPIC]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{", "Invalid JSON"),
        ('{"documents": ["Rain."]}', "references"),
        (json.dumps({**RECORD, "references": [" "]}), "`references` has no text"),
        (json.dumps({**RECORD, "references": [3]}), "references"),
        (json.dumps({**RECORD, "words": "many"}), "words"),
        (json.dumps({**RECORD, "documents": [{"body": "Rain."}]}), "no 'text'"),
        (json.dumps({**RECORD, "language": "Klingon"}), "Klingon"),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, line, cause):
    (tmp_path / "set.jsonl").write_text(f"{json.dumps(RECORD)}\n{line}")
    with pytest.raises(InputError, match=r"set\.jsonl.*[Ll]ine 2") as caught:
        read_topics(tmp_path / "set.jsonl")
    assert cause in str(caught.value)
