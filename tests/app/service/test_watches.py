"""Watches through the real service, with real web and mail servers."""

import json
import os
import re
import signal
import threading
import uuid

import feedparser
import pytest
from sqlalchemy import update
from standardwebhooks import Webhook

from surebrief_storage import schema
from tests.support.fixtures import BACKENDS, service_urls
from tests.support.outside import NEWS, PostOffice, Site, rss, text_of
from tests.support.processes import children, eventually
from tests.support.service import Service, outcome

OK = (200, {}, "")


@pytest.fixture(scope="module")
def post():
    with PostOffice() as server:
        yield server


@pytest.fixture
def site():
    with Site("127.0.0.2") as server:
        yield server


@pytest.fixture(scope="module", params=BACKENDS)
def service(request, tmp_path_factory, post):
    with Service(tmp_path_factory.mktemp("watches"), *service_urls(request), **post.variables) as running:
        running.environment |= {"SUREBRIEF_PUBLIC_URL": running.url, "SUREBRIEF_ALLOW_NETWORKS": "127.0.0.2/32"}
        running.serve(workers=0)
        running.host = running.worker()  # So two processes sweep.
        yield running


class Watch:
    def __init__(self, service, client, **settings):
        self.service, self.client = service, client
        self.path = "/v1/topics/" + client.post("/v1/topics", json={"name": "harbour", **settings}).json()["id"]

    def post(self, part, **body):
        return self.client.post(f"{self.path}/{part}", json=body or None).raise_for_status().json()

    def list(self, part):
        return self.client.get(f"{self.path}/{part}").raise_for_status().json()["items"][::-1]

    def run(self):
        return outcome(self.client, self.post("runs")["id"])

    def subscribe(self, post):
        """Gives the confirmed address."""
        address = f"{uuid.uuid4().hex}@reader.test"
        self.post("channels", kind="email", address=address)
        (letter,) = eventually(lambda: post.letters_to(address))
        self.service.client().post(re.search(r"http\S+", text_of(letter))[0]).raise_for_status()
        return address

    def make_due(self, table, *conditions):
        with self.service.db.write() as connection:
            connection.execute(update(table).where(*conditions).values(due_at=1))

    def settle(self):
        """Until nothing is pending, without the pauses between attempts."""

        def is_settled():
            self.make_due(
                schema.deliveries, schema.deliveries.c.state == "pending", schema.deliveries.c.job_id.is_(None)
            )
            return all(each["state"] != "pending" for each in self.list("deliveries"))

        eventually(is_settled)


def killing_once(service, then):
    """A page that kills the workers while one of them waits for it."""
    done = threading.Event()

    def page(visit):
        if not done.is_set():
            done.set()
            for pid in children(service.host):
                os.kill(pid, signal.SIGKILL)
        return then

    return page


def test_a_changing_feed_reaches_each_channel_through_kills_and_a_failing_receiver(service, client, site, post):
    watch = Watch(service, client)
    watch.post("sources", urls=[site.serve("/feed", rss(*NEWS[:2])), f"{site.url}/dead?key=s3cret"])
    hook = watch.post("channels", kind="webhook", address=site.serve("/hook/s3cret", (500, {}, "")))
    watch.post("channels", kind="chat", address=site.serve("/chat/s3cret", OK))
    feed_url, address = watch.post("channels", kind="feed")["feed_url"], watch.subscribe(post)
    client.put(f"{watch.path}/schedule", json={"when": "0 0 29 2 *", "time_zone": "Asia/Tokyo"}).raise_for_status()
    runs = []

    def scheduled_run():
        watch.make_due(schema.schedules)
        last = lambda: (client.get(f"{watch.path}/schedule").json()["last_run"] or {}).get("job_id")  # noqa: E731
        runs.append(eventually(lambda: last() not in runs and last()))
        return outcome(client, runs[-1])

    post.refusal = "451 Try later"
    assert "Could not read 127.0.0.2" in scheduled_run()["summary"]["notes"][-1]
    eventually(lambda: sum(bool(each["error"]) for each in watch.list("deliveries")) == 2)
    post.refusal = None
    site.serve("/feed", killing_once(service, rss(*NEWS[1:4])))
    assert scheduled_run()["attempts"] == 2
    tries, quiet = len(site.visits_to("/dead?key=s3cret")), scheduled_run()["summary"]
    assert quiet["nothing_new"] and "Did not try" in quiet["notes"][-1]
    assert len(site.visits_to("/dead?key=s3cret")) == tries
    site.serve("/hook/s3cret", killing_once(service, OK))
    watch.settle()
    site.serve("/feed", rss(*NEWS[2:]))
    scheduled_run()
    watch.settle()

    briefs = [each["summary"]["text"].splitlines() for each in watch.list("briefs")]
    assert [*map(set, briefs)] == [{*NEWS[:2]}, {*NEWS[2:4]}, {*NEWS[4:]}]
    assert [job["id"] for job in client.get("/v1/jobs").json()["items"]] == runs[::-1]
    calls = site.visits_to("/hook/s3cret")
    events = {
        each.headers["webhook-id"]: Webhook(hook["secret"]).verify(each.body, dict(each.headers)) for each in calls
    }
    assert len(calls) > len({each.body for each in calls}) == len(events) == 3
    atom = feedparser.parse(service.client().get(feed_url).content)
    arrived = {
        "webhook": [each["data"]["brief"]["summary"]["text"] for each in events.values()],
        "chat": [json.loads(each.body)["text"] for each in site.visits_to("/chat/s3cret")],
        "text": [text_of(each) for each in post.letters_to(address)[1:]],
        "html": [text_of(each, "html") for each in post.letters_to(address)[1:]],
        "feed": [each.content[0].value for each in atom.entries],
    }
    for channel, messages in arrived.items():
        assert (len(messages), [sum(each in message for message in messages) for each in NEWS]) == (3, [1] * 6), channel
    assert {each["state"] for each in watch.list("deliveries")} == {"sent"}
    live, dead = watch.list("sources")
    assert live["last_success_at"] and not live["last_error"] and "404" in dead["last_error"] and dead["resting_until"]

    shown = [client.get(f"{watch.path}/{part}").text for part in ("export", "sources", "channels", "deliveries")]
    for secret in ("s3cret", hook["secret"], feed_url.rpartition("/")[2]):
        assert secret not in "".join(
            [service.log, *shown, *(each for messages in arrived.values() for each in messages)]
        )
    assert client.delete(watch.path).status_code == 204 and service.client().get(feed_url).status_code == 404


@pytest.mark.parametrize("service", ["embedded"], indirect=True)
def test_a_recipient_confirms_first_and_can_leave(service, client, site, post):
    watch, reader, address = Watch(service, client, digest=True), service.client(), f"{uuid.uuid4().hex}@reader.test"
    client.patch(watch.path, json={"name": "<b>harbour"})
    watch.post("sources", urls=[site.serve("/feed", rss(NEWS[0]))])
    channel = watch.post("channels", kind="email", address=address)
    assert (channel["state"], channel["secret"]) == ("unconfirmed", None)
    link = re.search(r"http\S+", text_of(eventually(lambda: post.letters_to(address))[0]))[0]
    assert "&lt;b&gt;harbour" in reader.get(link).text
    assert client.post(f"{watch.path}/channels/{channel['id']}/test").status_code == 409
    assert watch.run()["digest"]["stories"] and len(watch.list("deliveries")) == 1

    assert reader.post(link).is_success and reader.post(link.replace("/mail/", "/mail/0")).status_code == 404
    site.serve("/feed", rss(NEWS[1]))
    watch.run()
    test = watch.post(f"channels/{channel['id']}/test")
    watch.settle()
    letters = {each["Subject"]: each for each in post.letters_to(address)[1:]}
    assert sorted(letters) == ["<b>harbour: a test", "<b>harbour: brief 2"]
    assert client.get(f"{watch.path}/deliveries/{test['id']}").json()["state"] == "sent"
    letter = letters["<b>harbour: brief 2"]
    assert NEWS[1][:40] in text_of(letter) and letter["List-Unsubscribe"][1:-1] in text_of(letter, "html")

    assert reader.post(letter["List-Unsubscribe"][1:-1], data={"List-Unsubscribe": "One-Click"}).is_success
    site.serve("/feed", rss(NEWS[2]))
    watch.run()
    assert len(watch.list("deliveries")) == 3 and watch.list("channels")[0]["state"] == "unsubscribed"
    assert client.post(f"{watch.path}/channels", json={"kind": "email", "address": address.upper()}).status_code == 409


def test_a_run_fails_if_every_source_does(service, client, site):
    watch = Watch(service, client)
    with Site() as inner:
        moved = site.serve("/moved", (302, {"Location": inner.serve("/feed", rss(NEWS[0]))}, ""))
        watch.post("sources", urls=[f"{site.url}/dead", moved])
        job = watch.run()
        assert job["status"] == "failed" and re.match("Every source failed.*404.*not a public", job["error"])
        assert inner.visits == []
    watch.post("articles", documents=[NEWS[1]])
    assert watch.run()["summary"]["text"] == NEWS[1]


def test_a_feed_is_revoked_and_bad_input_changes_nothing(service, client, new_client):
    watch, reader = Watch(service, client), service.client()
    feed = watch.post("channels", kind="feed")
    tag = reader.get(feed["feed_url"]).raise_for_status().headers["ETag"]
    assert reader.get(feed["feed_url"], headers={"If-None-Match": tag}).status_code == 304
    opml = '<opml><body><outline text="A" xmlUrl="https://a.test/rss"/><outline xmlUrl="gopher://a"/></body></opml>'
    assert [watch.post("sources", opml=opml)[key] for key in ("added", "added", "duplicates")] == [1, 0, 1]
    (source,) = watch.list("sources")
    refusals = [
        ("POST", "sources", {}),
        ("POST", "sources", {"urls": ["https://b.test/", "http://127.0.0.1/"]}),
        ("POST", "sources", {"opml": "<html>"}),
        ("PUT", "schedule", {"when": "often"}),
        ("PUT", "schedule", {"when": "hourly", "time_zone": "Mars"}),
        ("POST", "channels", {"kind": "email", "address": "a@b.test\r\nBcc: c@d.test"}),
        ("POST", "channels", {"kind": "chat", "address": "http://127.0.0.1/"}),
        ("POST", "channels", {"kind": "webhook"}),
    ]
    for method, part, body in refusals:
        assert client.request(method, f"{watch.path}/{part}", json=body).status_code == 422, body
    assert client.get(f"{watch.path}/schedule").status_code == 404

    own = [f"sources/{source['id']}", f"channels/{feed['id']}"]
    stranger = Watch(service, new_client())
    for part in own:
        for path in (watch.path, stranger.path):
            assert stranger.client.delete(f"{path}/{part}").status_code == 404
    assert (len(watch.list("sources")), len(watch.list("channels"))) == (1, 1)
    assert [client.delete(f"{watch.path}/{part}").status_code for part in own] == [204, 204]
    assert reader.get(feed["feed_url"]).status_code == 404
