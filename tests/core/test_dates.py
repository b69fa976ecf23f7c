from datetime import datetime, timedelta, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st

from surebrief import InputError
from surebrief.dates import AmbiguousDateError, find_dates, is_day_first, normalize_date, stated_date

MOMENTS = st.datetimes(datetime(1980, 1, 1), datetime(2060, 1, 1)).map(
    lambda each: each.replace(second=0, microsecond=0, fold=0)
)
ZONES = st.integers(-22, 26).map(lambda halves: timezone(timedelta(minutes=30 * halves)))


@pytest.mark.parametrize(
    ("written", "date"),
    [
        ("2025/3/4 15:07", "2025-03-04T15:07:00"),
        ("Fri, 14 Mar 2025 9:30 PM EST", "2025-03-14T21:30:00-05:00"),
        ("14 Mar 25 09:00 GMT+0100", "2025-03-14T09:00:00+01:00"),
        ("Fri Mar 14 2025 09:00:00 GMT+0100 (Central European Standard Time)", "2025-03-14T09:00:00+01:00"),
        ("2025-03-14 09:00 CET", "2025-03-14T09:00:00+01:00"),
        ("14 June 2025 09.30 BST", "2025-06-14T09:30:00+01:00"),
        ("9:40 a.m. ET, March 14, 2025", "2025-03-14T09:40:00-04:00"),
        ("Nov. 19, 2019 / 3 pm PT", "2019-11-19T15:00:00-08:00"),
        ("1 May 2025 10:00 IST", "2025-05-01T10:00:00"),
        ("March 14, 2025 Friday 12:20 AM GMT", "2025-03-14T00:20:00+00:00"),
        ("Mon Mar 10 09:00:00 +0000 2025", "2025-03-10T09:00:00+00:00"),
        ("mar., 03 juin 2025 09:00:00 +0200", "2025-06-03T09:00:00+02:00"),
        ("Freitag, 14. März 2025, 9:30 Uhr MEZ", "2025-03-14T09:30:00+01:00"),
        ("14 de marzo de 2025 a las 10:30", "2025-03-14T10:30:00"),
        ("14 марта 2025 г.", "2025-03-14"),
        ("2025年3月14日 下午3:07", "2025-03-14T15:07:00"),
        ("10-Mar-25", "2025-03-10"),
    ],
)
def test_spellings(written, date):
    assert normalize_date(written) == date


@given(
    MOMENTS, ZONES, st.sampled_from(["%a, %d %b %Y %H:%M:%S %z", "%B %d, %Y at %I:%M %p GMT%z", "%Y/%m/%d %H:%M UTC%z"])
)
def test_any_moment_reads_back(moment, zone, layout):
    moment = moment.replace(tzinfo=zone)
    assert normalize_date(moment.strftime(layout)) == moment.isoformat()
    [found] = find_dates(f"By Ida Tollan, {moment.strftime(layout)} | 3 min read")
    assert normalize_date(found.plain) == moment.isoformat()


@given(MOMENTS, st.sampled_from("/-."), st.booleans())
def test_an_order_is_known_or_refused_but_never_guessed(moment, mark, day_first):
    written = moment.strftime(mark.join(["%d", "%m", "%Y"] if day_first else ["%m", "%d", "%Y"]))
    assert normalize_date(written, day_first) == moment.date().isoformat()
    if moment.day > 12 or moment.day == moment.month:
        assert normalize_date(written) == moment.date().isoformat()
    else:
        with pytest.raises(AmbiguousDateError):
            normalize_date(written)


@given(st.text("0123456789 -/.:+TZ,March", max_size=30))
def test_any_text_is_a_date_or_a_message(written):
    try:
        date = stated_date(written)
    except InputError as error:
        assert "YYYY-MM-DD" in str(error)
    else:
        assert normalize_date(date) == date


@pytest.mark.parametrize("written", ["0000-00-00", "0", "0001-01-01T00:00:00Z", "Thu, 01 Jan 1970 00:00:00 +0000"])
def test_a_placeholder_is_no_date(written):
    assert stated_date(written) is None


def test_a_spreadsheets_day_keeps_its_time():
    assert stated_date("45726.75") == "2025-03-10T18:00:00"


def test_a_file_settles_its_order():
    assert is_day_first(["Fri, 14/03/2025 09:00", None, "2025-03-14"]) is True
    assert is_day_first(["04/03/2025", "2025-03-14"]) is None


def test_a_time_belongs_to_the_date_beside_it():
    found = find_dates("March 14, 2025 Updated 9:40 am, March 19, 2025. Version 2 2025")
    assert [each.plain for each in found] == ["14 March 2025", "19 March 2025 09:40:00"]
