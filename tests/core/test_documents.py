import dataclasses
import datetime

import pytest

import surebrief
from surebrief import ConfigurationError, Document, InputError, as_documents, limits


@pytest.mark.parametrize(
    "date", ["2024-03-25", "25 March 2024", "March 25th, 2024", "25/03/2024", "3/25/2024", "2024/03/25", datetime.date(2024, 3, 25)]
)  # fmt: skip
def test_dates_are_normalised(date):
    assert Document("Text.", date=date).date == "2024-03-25"


@pytest.mark.parametrize(
    ("date", "cause"), [("03/04/2024", "ambiguous"), ("March 2024", "lacks"), ("soon", "Cannot read")]
)
def test_doubtful_dates_are_refused(date, cause):
    with pytest.raises(InputError, match=f"Document 1: .*{cause}"):
        as_documents([{"text": "Text.", "date": date}])


def test_reading_order_heeds_time_zones_and_puts_the_undated_last():
    given = [
        {"id": "undated", "text": "Boats came."},
        {"id": "later", "text": "Rain fell.", "date": "Mon, 25 Mar 2024 08:00:00 EST"},
        {"id": "earlier", "text": "Schools closed.", "date": "2024-03-25T10:00:00Z"},
    ]
    summary = surebrief.summarize(given, sentences=3)
    assert [sentence.document_id for sentence in summary.sentences] == ["earlier", "later", "undated"]


def test_ids_are_distinct():
    assert [each.id for each in as_documents(["A.", {"id": "doc-1", "text": "B."}])] == ["doc-1+", "doc-1"]
    with pytest.raises(InputError, match="Two different documents have the id '7'"):
        as_documents([{"id": 7, "text": "A."}, {"id": "7", "text": "B."}])


@pytest.mark.parametrize(
    "given", [None, b"Text.", [3], [{"body": "Text."}], [{"text": None}], [{"text": "A.", "title": 3}]]
)
def test_other_things_are_not_documents(given):
    with pytest.raises(InputError):
        as_documents(given)


@pytest.mark.parametrize("length", [{"words": 0}, {"words": 1.5}, {"sentences": True}, {"words": 9, "sentences": 1}])
def test_bad_lengths_are_refused(length):
    with pytest.raises(ConfigurationError, match=r"words|sentences"):
        surebrief.summarize("Text.", **length)


def test_input_past_the_limit_is_refused():
    megabyte = "x" * 1_000_000
    with pytest.raises(InputError, match="too large"):
        surebrief.summarize("Text.", history=[megabyte] * (limits.MAX_CHARACTERS // len(megabyte)))


def test_results_are_immutable():
    with pytest.raises(dataclasses.FrozenInstanceError):
        surebrief.summarize("The river rose.").sentences[0].start = 1
