"""Addresses, OPML files, timetables and settings, judged without any connection."""

from datetime import datetime
from ipaddress import IPv4Address, IPv6Address
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from surebrief import ConfigurationError, InputError
from surebrief_storage.errors import TooLarge
from surebrief_workers.topics.delivery.letters import checked_mailbox
from surebrief_workers.topics.delivery.surroundings import Surroundings
from surebrief_workers.topics.network.addresses import checked_address, label, without_credentials
from surebrief_workers.topics.network.guard import Guard
from surebrief_workers.topics.polling.opml import opml_feeds
from surebrief_workers.topics.timetable import next_run
from surebrief_workers.topics.watching import checked_sources

NOT_PUBLIC = "0.0.0.0 10.0.0.1 100.64.0.1 127.0.0.1 169.254.1.1 172.16.0.1 192.0.0.200 192.168.0.1 198.18.0.1 224.0.0.1 255.255.255.255 :: ::1 ::10.0.0.1 fc00::1 fe80::1%lo fec0::1 ff02::1 64:ff9b:1::1 2001::1 2001:db8::1"


def test_which_addresses_are_public():
    assert [each for each in NOT_PUBLIC.split() if Guard().permits(each)] == []
    assert Guard().permits("93.184.0.1") and Guard().permits("2606:2800::1")


@given(st.ip_addresses(v=4) | st.ip_addresses(network="10.0.0.0/8"))
def test_an_address_inside_another_is_judged_as_itself(address: IPv4Address):
    for wrapped in (f"::ffff:{address}", f"64:ff9b::{address}", IPv6Address(0x2002 << 112 | int(address) << 80)):
        assert Guard().permits(str(wrapped)) == Guard().permits(str(address))


def test_addresses_get_one_spelling_and_are_shown_without_secrets():
    spellings = ("News.test", " https://news.test:443/#top", "feed://news.test", "feed:https://news.test/")
    assert {checked_address(each, Guard()) for each in spellings} == {"https://news.test/"}
    private = "https://ana:secret@news.test/u/0123456789abcdef0123/rss?api_key=secret&q=flood"
    assert (label(private), without_credentials(private)[-12:]) == ("news.test/u/…/rss", "/rss?q=flood")
    assert "secret" not in without_credentials(private)


@pytest.mark.parametrize(
    "bad",
    [
        "",
        "file:///a",
        "ftp://a.test",
        "http://",
        "http://a.test:99999",
        "http://a.test/\n\0",
        "http://10.0.0.1/",
        "http://[::1]/",
        "http://a.test/" + "é" * 900,
    ],
)
def test_a_bad_address_is_refused(bad):
    with pytest.raises(InputError):
        checked_address(bad, Guard())


@given(st.text() | st.text("ab.:/@[]%#?1\\é ").map("http://".__add__))
def test_an_address_that_passes_can_be_shown_and_given_again(text):
    try:
        address = checked_address(text, Guard())
    except InputError:
        return
    assert checked_address(address, Guard()) == address and label(address) and without_credentials(address)


def test_opml_is_read_as_feed_readers_write_it(tmp_path):
    (tmp_path / "secret").write_text("secret")
    opml = f"""<?xml version="1.0" encoding="ISO-8859-1"?><!DOCTYPE opml [<!ENTITY x SYSTEM "file://{tmp_path}/secret">]>
        <opml><head><title/></head><body><outline text="World">
        <outline text="Café &amp; news" xmlUrl="https://a.test/rss?a=1&copy=2&amp;b=3"/>
        <outline title="&x;" xmlUrl="https://b.test/"/></outline><outline xmlUrl="http://10.0.0.1/"/></body></opml>"""
    for form in (opml, opml.encode("latin-1"), opml.encode("utf-16")):
        new = checked_sources(1, Surroundings(Guard()), [], [form])
        assert new.titles == {"https://a.test/rss?a=1&copy=2&b=3": "Café & news", "https://b.test/": "&x;"}
        assert len(new.skipped) == 1 and "feed 3" in new.skipped[0]
    for bad in ("", b"", "<opml/>", " " * 2_000_001 + opml):
        with pytest.raises(InputError):
            opml_feeds(bad)
    with pytest.raises(TooLarge):
        checked_sources(1, Surroundings(Guard()), [f"https://a.test/{n}" for n in range(2_001)])


def runs(when, start, count=3, zone="Europe/Paris"):
    moment, found = datetime.fromisoformat(start).replace(tzinfo=ZoneInfo(zone)).timestamp(), []
    for _ in range(count):
        moment = next_run(when, zone, moment)
        found.append(f"{datetime.fromtimestamp(moment, ZoneInfo(zone)):%d %H:%M%z}"[:-2])
    return ", ".join(found)


@pytest.mark.parametrize(
    ("when", "start", "expected"),
    [
        ("Weekdays at 07:00", "2025-03-27 08:00", "28 07:00+01, 31 07:00+02, 01 07:00+02"),
        ("0 7 * * 1-5", "2025-03-27 08:00", "28 07:00+01, 31 07:00+02, 01 07:00+02"),
        ("every Monday and thu at 12am, 5:30 pm", "2025-03-03 01:00", "03 17:30+01, 06 00:00+01, 06 17:30+01"),
        ("every 12 hours", "2025-03-03 01:00", "03 12:00+01, 04 00:00+01, 04 12:00+01"),
        ("daily at 2:30", "2025-03-29 00:00", "29 02:30+01, 30 03:00+02, 31 02:30+02"),
        ("daily at 2:30", "2025-10-25 00:00", "25 02:30+02, 26 02:30+02, 27 02:30+01"),
        ("hourly", "2025-10-26 01:30", "26 02:00+02, 26 02:00+01, 26 03:00+01"),
    ],
)
def test_each_run_is_due_once_through_clock_changes(when, start, expected):
    assert runs(when, start) == expected


def test_a_run_is_not_due_again_in_the_repeated_hour():
    second_time_round = datetime.fromisoformat("2025-10-26T02:10+01:00").timestamp()
    assert next_run("daily at 2:30", "Europe/Paris", second_time_round) > second_time_round + 86_400


@pytest.mark.parametrize(
    "when",
    [
        "",
        "soon",
        "daily at 25:00",
        "at 13pm",
        "someday at 7",
        "every 7 hours",
        "* * * * * *",
        "0 0 31 2 *",
        "*/0 * * * *",
        "0 7 * * 1\0",
    ],
)
def test_a_bad_timetable_is_refused(when):
    with pytest.raises(InputError, match="weekdays at 07:00"):
        next_run(when, "UTC", 0)


@pytest.mark.parametrize("zone", ["", "Paris", "../UTC", "localtime"])
def test_a_bad_zone_is_refused(zone):
    with pytest.raises(InputError, match="time zone"):
        next_run("hourly", zone, 0)


def test_a_recipient_is_one_plain_address():
    assert checked_mailbox(" Ana+news@Bücher.test ") == "Ana+news@xn--bcher-kva.test"
    for bad in (
        "ana",
        "a@b.test, c@d.test",
        "a@b.test\nBcc: c@d.test",
        "A <a@b.test>",
        "a%c.test@b.test",
        "=?utf-8?q?a?=@b.test",
    ):
        with pytest.raises(InputError):
            checked_mailbox(bad)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("SMTP_URL", "imap://ana:secret@mail.test"),
        ("SMTP_URL", "smtp://ana:secret@mail.test:port"),
        ("MAIL_FROM", "nobody"),
        ("PUBLIC_URL", "briefs.test"),
        ("ALLOW_NETWORKS", "10.0.0.0/8, everything"),
    ],
)
def test_a_bad_setting_is_named_without_its_secret(monkeypatch, name, value):
    for each, setting in {"SMTP_URL": "smtp://mail.test", "MAIL_FROM": "a@b.test", name: value}.items():
        monkeypatch.setenv(f"SUREBRIEF_{each}", setting)
    with pytest.raises(ConfigurationError, match=name) as caught:
        Surroundings.from_environment()
    assert "secret" not in str(caught.value)
