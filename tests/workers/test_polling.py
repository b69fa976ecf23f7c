"""Polling real servers. Every address here is one of this test's own servers, on loopback."""

import gzip
import json
import os
import re
import socket
import ssl
import threading
import time
from dataclasses import replace
from email.utils import formatdate
from ipaddress import ip_network

import anyio
import pytest

from surebrief import Document, InputError
from surebrief_storage.sources import Source
from surebrief_workers.topics.delivery import webhook
from surebrief_workers.topics.delivery.errors import Undelivered
from surebrief_workers.topics.network import children, client
from surebrief_workers.topics.network.guard import NOT_PUBLIC, Guard
from surebrief_workers.topics.polling import poll as polling
from surebrief_workers.topics.polling.discovery import advertised_feed
from surebrief_workers.topics.polling.teasers import completed
from tests.support.outside import NEWS, Site, rss, web_page
from tests.support.servers import self_signed

# 127.0.0.2 plays the internet, and 127.0.0.1 the private network.
GUARD = Guard((ip_network("127.0.0.2/32"),))
TEASER = NEWS[0]
ARTICLE = (
    TEASER,
    "The bridge will stay closed for a year, the engineers said.",
    "A ferry will cross the harbour every hour until the steel is replaced, and buses will meet it at both piers.",
)
FEED_LINK = '<link rel="alternate" type="application/rss+xml" href="{}">'


@pytest.fixture
def site():
    with Site("127.0.0.2") as server:
        yield server


@pytest.fixture
def inner():
    with Site() as server:
        yield server


@pytest.fixture(autouse=True)
def names(monkeypatch):
    """A stand-in resolver, which knows only what a test tells it."""
    known = {}

    def resolve(host, port, *_, **__):
        if host not in known:
            raise socket.gaierror(socket.EAI_NONAME, "unknown")
        return [(socket.AF_INET, socket.SOCK_STREAM, 6, "", (each, port)) for each in known[host]]

    monkeypatch.setattr(socket, "getaddrinfo", resolve)
    return known


def poll(*given, is_own=False, seconds=60):
    """Addresses, or earlier outcomes to go on from."""
    sources = [
        Source(key, "id", each) if isinstance(each, str) else replace(each.source, bookmark=each.bookmark)
        for key, each in enumerate(given)
    ]
    return polling.poll(sources, GUARD, seconds, is_own)


def texts(outcome):
    return [each.text for each in outcome.documents]


def test_only_what_changed_is_fetched_and_only_new_entries_are_taken(site):
    stamp = "Mon, 10 Mar 2025 08:00:00 GMT"

    def dated(visit):
        is_current = visit.headers["If-Modified-Since"] == stamp
        return (304, {}, "") if is_current else (200, {"Last-Modified": stamp}, rss(NEWS[2]))

    items = {"version": "https://jsonfeed.org/version/1.1", "items": [{"id": "1", "content_text": NEWS[3]}]}
    json_feed = (200, {"Content-Type": "application/feed+json"}, json.dumps(items))
    russian = (200, {"Content-Type": "text/xml; charset=koi8-r"}, rss("Мост закрыт.").encode("koi8-r"))
    pages = (rss(NEWS[0]), dated, json_feed, russian, rss())
    first = poll(*(site.serve(f"/{place}", page) for place, page in enumerate(pages)))
    assert [*map(texts, first)] == [[NEWS[0]], [NEWS[2]], [NEWS[3]], ["Мост закрыт."], []]
    assert all(each.bookmark.is_feed and not each.error for each in first)
    assert site.visits[0].headers["User-Agent"].startswith("Surebrief/")

    second = poll(*first)
    assert [site.visits_to(path)[-1].status for path in ("/0", "/1")] == [304, 304]
    assert not any(each.documents or each.error for each in second)
    site.serve("/0", rss(NEWS[1]))
    (third,) = poll(second[0])
    site.serve("/0", rss(NEWS[4], NEWS[1], NEWS[0]))
    assert (texts(third), texts(poll(third)[0])) == ([NEWS[1]], [NEWS[4]])


def test_each_failure_has_its_cause_and_stops_no_other_source(site, monkeypatch):
    monkeypatch.setattr(client, "REQUEST_SECONDS", 2)
    monkeypatch.setattr(client, "MAX_BYTES", 100_000)
    hold = threading.Event()
    causes = {
        "404": (404, {}, "secret"),
        "larger than": (200, {"Content-Encoding": "gzip"}, gzip.compress(b" " * 5_000_000)),
        "redirects too often": (302, {"Location": "/2"}, ""),
        "other than a web address": (302, {"Location": "file:///no/such/file"}, ""),
        "cut short": rss(NEWS[0])[:-30],
        "broken": (200, {"Content-Length": 9_000}, "<rss"),
        "did not answer": lambda visit: hold.wait(30),
    }
    urls = [site.serve(f"/{place}", page) + "?token=secret" for place, page in enumerate(causes.values())]
    *failed, unknown, good = poll(*urls, "http://unknown.test/secret", site.serve("/good", rss(NEWS[1])))
    hold.set()
    for cause, outcome in zip([*causes, "name was not found"], [*failed, unknown], strict=True):
        assert cause in outcome.error and "secret" not in outcome.error
    assert texts(good) == [NEWS[1]]


def test_a_failing_source_rests_and_retry_after_is_heeded(site):
    waits = ("120", formatdate(time.time() + 7200, usegmt=True), "9" * 30, "soon")
    outcomes = poll(*(site.serve(f"/{at}", (429, {"Retry-After": wait}, "")) for at, wait in enumerate(waits)))
    assert [each.rest_seconds for each in outcomes] == [120, pytest.approx(7200, abs=100), 86_400, 0]
    assert [*map(polling.rest_after, (1, 2, 3, 4, 10_000))] == [0, 60, 120, 240, 6 * 3600]


def test_hosts_are_polled_together_and_each_within_its_limit(site, inner):
    """The other host answers only once the first is full, and the first only after that."""
    is_full, other_has_answered, crowd, sizes = threading.Event(), threading.Event(), [], []

    def slow(visit):
        crowd.append(visit)
        sizes.append(len(crowd))
        if len(crowd) == client.PER_HOST:
            is_full.set()
        status = 404 if other_has_answered.wait(10) else 500
        other_has_answered.set()
        crowd.pop()
        return status, {}, ""

    def other(visit):
        status = 410 if is_full.wait(10) else 500
        time.sleep(0.2)
        other_has_answered.set()
        return status, {}, ""

    site.serve("/slow", slow)
    outcomes = poll(*(f"{site.url}/slow?{n}" for n in range(80)), inner.serve("/other", other), is_own=True)
    assert max(sizes) == client.PER_HOST and [each.error[20:23] for each in outcomes] == ["404"] * 80 + ["410"]


def test_what_a_poll_takes_in_is_bounded(site, monkeypatch):
    labelled = rss((NEWS[0], "x" * 9_000)).replace(
        "<item>", f"<item><guid>{'i' * 9_000}</guid><title>{'T' * 9_000}</title>"
    )
    crowded, short = poll(site.serve("/crowded", rss(*["Yes."] * 5_001)), site.serve("/labelled", labelled))
    assert "over 5,000 entries" in crowded.error and len(repr(short.documents)) < 2_500
    monkeypatch.setattr(polling, "MOST_CHARACTERS", 10)
    assert len(poll(*(f"{site.url}/labelled?{n}" for n in range(20)))) == client.PER_HOST


def test_a_source_that_is_not_reached_in_time_has_no_outcome(site):
    hold = threading.Event()
    outcomes = poll(site.serve("/slow", lambda visit: hold.wait(30)), f"{site.url}/absent", seconds=1)
    hold.set()
    assert [each.source.key for each in outcomes] == [1]


def test_a_sites_address_finds_its_feed_and_finds_it_again(site):
    site.serve("/old.xml", rss(NEWS[0]))
    story = site.serve("/story", web_page(*ARTICLE, *NEWS[1:], head=FEED_LINK.format("/old.xml")))
    home, page = poll(
        site.serve("/", web_page("Welcome.", head=FEED_LINK.format("old.xml"))), story + "?key=secret&p=2"
    )
    assert (texts(home), home.bookmark.feed_url) == ([NEWS[0]], f"{site.url}/old.xml")
    assert ARTICLE[1] in texts(page)[0] and page.documents[0].url == story + "?p=2"
    assert "secret" not in repr(page.documents)

    del site.pages["/old.xml"]
    site.serve("/", web_page("Welcome.", head=FEED_LINK.format(site.serve("/new.xml", rss(NEWS[0], NEWS[1])))))
    (gone,) = poll(home)
    assert "404" in gone.error and len(site.visits_to("/")) == 1
    (found,) = poll(gone)
    assert texts(found) == [NEWS[1]]
    site.serve("/new.xml", web_page(*ARTICLE))
    assert "web page instead" in poll(found)[0].error


@pytest.mark.parametrize(
    ("path", "feeds", "body", "expected"),
    [
        ("/", ["/comments/feed", "/feed"], "", "/feed"),
        ("/world/", ["/feed", "/world/rss"], f"<p>{NEWS}</p>", "/world/rss"),
        ("/latest", ["/feed"], "".join(f"<h2><a href=x>{each}</a></h2><p>{each}</p>" for each in NEWS), "/feed"),
        ("/story", ["/feed"], f"<a href=x>Home</a><p>{NEWS}</p>", None),
        ("/post/", ["/post/feed/"], "<meta property=article:published_time content=2025-03-10><p>Short.</p>", None),
        ("/?p=7", ["/feed"], f"<p>{NEWS}</p>", None),
        ("/short", ["/feed"], "<meta property=og:type content=article><a href=x>Home</a><p>Short.</p>", None),
    ],
)
def test_which_pages_stand_for_their_feed(path, feeds, body, expected):
    html = f"<html><head>{''.join(map(FEED_LINK.format, feeds))}</head><body>{body}</body></html>"
    assert advertised_feed(html.encode(), f"http://a.test{path}") == (expected and f"http://a.test{expected}")


def test_a_teasers_article_is_fetched_once_if_the_site_allows(site):
    site.serve("/robots.txt", "User-agent: *\nDisallow: /\n\nUser-agent: Surebrief\nDisallow: /closed")
    whole = web_page(*ARTICLE)
    pages = {
        "/open": whole,
        "/closed": whole,
        "/moved": (301, {"Location": "/closed/too"}, ""),
        "/paid": web_page(*ARTICLE, head='<script type="application/ld+json">{"isAccessibleForFree": false}</script>'),
        "/forbidden": (403, {}, whole),
    }
    teasers = [(TEASER, site.serve(path, page)) for path, page in pages.items()]
    others = [("\n\n".join(NEWS), f"{site.url}/long"), (NEWS[1], f"{site.url}/all#1"), (NEWS[2], f"{site.url}/all#2")]
    outcome, twin = poll(site.serve("/feed", rss(*teasers, *others)), site.serve("/twin", rss(teasers[0])))
    assert texts(outcome)[:5] == ["\n\n".join(ARTICLE), *[TEASER] * 4] and texts(twin) == texts(outcome)[:1]
    assert (outcome.documents[0].url, outcome.documents[0].publisher) == (teasers[0][1], "Courier")

    site.serve("/feed", rss(NEWS[3], *teasers))
    assert texts(poll(outcome)[0]) == [NEWS[3]]
    fetched = sorted(each.path for each in site.visits if each.path not in ("/feed", "/twin"))
    assert fetched == ["/forbidden", "/moved", "/open", "/paid", "/robots.txt"]


@pytest.mark.parametrize(
    ("robots", "most"), [((503, {}, ""), 0), ((404, {}, ""), client.PER_HOST), ("User-agent: *\nCrawl-delay: 900", 1)]
)
def test_a_site_in_trouble_is_left_alone(site, robots, most):
    site.serve("/robots.txt", robots)
    busy = site.serve("/a", (429, {}, "") if most > 1 else (404, {}, ""))
    feed = site.serve("/feed", rss(*((TEASER, f"{busy}?{n}") for n in range(30))))
    (outcome,) = poll(feed)
    assert texts(outcome) == [TEASER] * 30
    assert bool(most) <= sum(each.path.startswith("/a") for each in site.visits) <= most


@pytest.mark.parametrize(
    "page", [f"{TEASER} Subscribe now.", "We and our partners use cookies to personalise content. " * 9]
)
def test_a_page_that_tells_no_more_or_another_story_leaves_the_teaser(page):
    assert completed(Document(TEASER), Document(page)).text == TEASER


def test_a_private_address_is_never_connected_to(site, inner, names):
    names.update({"inner.test": ["127.0.0.1"], "both.test": ["127.0.0.1", "127.0.0.2"]})
    private, named = inner.serve("/feed", rss(NEWS[0])), f"http://inner.test:{inner.server_port}/feed"
    inner.serve("/story", web_page(*ARTICLE))
    indirect = [
        site.serve("/moved", (302, {"Location": private}, "")),
        site.serve("/renamed", (307, {"Location": named}, "")),
        site.serve("/", web_page("Welcome.", head=FEED_LINK.format(private))),
    ]
    site.serve("/hop", (302, {"Location": f"{inner.url}/story"}, ""))
    links = [f"{inner.url}/story", f"{site.url}/hop", "file:///no/such/file"]
    site.serve("/feed", rss(*((TEASER, link) for link in links)))
    *refused, feed = poll(private, named, *indirect, f"http://both.test:{site.server_port}/feed")
    assert [each.error for each in refused] == [NOT_PUBLIC] * 5 and texts(feed) == [TEASER] * 3
    assert [each.error for each in poll(*indirect, is_own=True)] == [NOT_PUBLIC] * 3
    for address, cause in ((private, "not a public"), (named, "not a public"), (indirect[1], "307")):
        with pytest.raises(Undelivered, match=cause):
            webhook.post(address, {}, "id", None, GUARD)
    assert inner.visits == []


def test_a_name_that_changes_its_answer_is_judged_again(site, inner, names):
    names["shifty.test"] = ["127.0.0.2"]

    def shift(visit):
        names["shifty.test"] = ["127.0.0.1"]
        return 302, {"Location": f"http://shifty.test:{inner.server_port}/"}, ""

    site.serve("/", shift)
    assert poll(f"http://shifty.test:{site.server_port}/")[0].error == NOT_PUBLIC and inner.visits == []


def test_the_users_own_source_may_be_private_but_not_its_links(inner):
    feed = inner.serve("/feed", rss((TEASER, inner.serve("/story", web_page(*ARTICLE)))))
    assert texts(poll(feed.replace("//", "//ana:secret@"), is_own=True)[0]) == [TEASER]
    assert [(each.path, each.headers["Authorization"]) for each in inner.visits] == [
        ("/feed", "Basic YW5hOnNlY3JldA==")
    ]
    with Site() as neighbour:
        moved = inner.serve("/moved", (302, {"Location": neighbour.url}, ""))
        assert poll(moved, is_own=True)[0].error == NOT_PUBLIC and neighbour.visits == []


def test_a_certificate_is_checked(tmp_path, names):
    names["news.test"], context = ["127.0.0.2"], ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(*self_signed(tmp_path, "news.test"))
    with Site("127.0.0.2", context) as site:
        assert "certificate" in poll(f"https://news.test:{site.server_port}/")[0].error and site.visits == []


def test_a_parser_that_crashes_swells_or_spins_is_contained(monkeypatch):
    async def causes():
        room, found = children.Children(1), []
        for seconds, *call in ((30, os._exit, 1), (30, bytearray, 3 * 10**9), (1, re.match, "(a+)+b", "a" * 80)):
            monkeypatch.setattr(children, "PARSE_SECONDS", seconds)
            with pytest.raises(InputError) as caught:
                await room.run(*call)
            found.append(str(caught.value))
        return found

    crash, memory, spin = anyio.run(causes)
    assert "damaged" in crash and "memory" in memory and "took over" in spin


def test_the_same_bytes_are_not_parsed_again(site, monkeypatch):
    (first,) = poll(site.serve("/", (200, {}, rss(NEWS[0]))))
    monkeypatch.setattr(children, "PARSE_SECONDS", 0)
    assert poll(first)[0].error is None


def test_sources_that_redirect_to_one_host_keep_to_its_limit(site, names):
    crowd, sizes = [], []

    def slow(visit):
        crowd.append(visit)
        sizes.append(len(crowd))
        time.sleep(0.1)
        crowd.pop()
        return 404, {}, ""

    names.update({f"{number}.test": ["127.0.0.2"] for number in range(12)})
    site.serve("/", (302, {"Location": site.serve("/slow", slow)}, ""))
    poll(*(f"http://{name}:{site.server_port}/" for name in names))
    assert len(sizes) == 12 and max(sizes) <= client.PER_HOST
