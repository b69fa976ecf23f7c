"""`surebrief follow` as cron runs it: polling and delivering with no service."""

import json
import re

import feedparser
import pytest
from standardwebhooks import Webhook

from surebrief_storage import topics
from surebrief_storage.schema import LOCAL
from tests.support.outside import NEWS, PostOffice, Site, rss, text_of
from tests.support.service import Service


@pytest.fixture
def site():
    with Site() as server:
        yield server


def test_from_an_opml_file_to_mail_through_a_dead_source_and_a_failing_receiver(tmp_path, site):
    feed, hook, opml = site.serve("/feed", rss(NEWS[0])), site.serve("/hook", (500, {}, "")), tmp_path / "feeds.opml"
    opml.write_text(f'<opml><outline xmlUrl="{feed}"/><outline text="Gazette" xmlUrl="{site.url}/dead"/></opml>')
    with PostOffice() as post:
        run = Service(tmp_path, **post.variables).run
        line = ("follow", "news", "--source", opml, "--email", "ana@reader.test", "--webhook", hook)
        first = run(*line, PYTHONPROFILEIMPORTTIME="1")
        assert (first.returncode, first.stdout) == (1, NEWS[0] + "\n") and "Not delivered to http" in first.stderr
        assert not set(re.findall(r"\| +([a-z_]+)", first.stderr)) & {"celery", "kombu", "fastapi"}
        assert "Could not read Gazette (127.0.0.1" in first.stderr and "Gazette" in text_of(post.letters[0])

        site.serve("/hook", (204, {}, ""))
        again = run(*line)
        assert (again.returncode, again.stdout, len(post.letters)) == (0, "", 1) and "whsec_" not in again.stderr
        failed, accepted = site.visits_to("/hook")
        event = Webhook(re.search(r"whsec_\S+", first.stderr)[0]).verify(accepted.body, dict(accepted.headers))
        assert event["type"] == "brief.created" and failed.headers["webhook-id"] == accepted.headers["webhook-id"]

        listed = run("topics", "sources", "news").stdout
        assert re.fullmatch(r"\S+/feed\t\t2.+\t\t\n\S+/dead\tGazette\t\t2.+\t.+404.+\n", listed)
        assert [each.split("\t")[3] for each in run("topics", "deliveries", "news").stdout.splitlines()] == ["sent"] * 2
        mailbox = json.loads(run("topics", "channels", "news", "--format", "json").stdout)[0]
        assert run("topics", "channels", "news", "--test", mailbox["id"]).returncode == 0
        assert [each["Subject"] for each in post.letters] == ["news: brief 1", "news: a test"]
    assert len(feedparser.parse(run("topics", "feed", "news").stdout.encode()).entries) == 1

    assert feed not in run("topics", "sources", "news", "--remove", feed).stdout
    dead = run("follow", "news")
    assert dead.returncode == 1 and re.fullmatch("Error: Every source failed.*404.*\n", dead.stderr)


@pytest.mark.parametrize(
    ("option", "cause"), [(("--source", "ftp://a"), "http://"), (("--email", "a@b.test"), "SMTP_URL")]
)
def test_a_mistake_makes_no_topic(tmp_path, site, option, cause):
    with Service(tmp_path) as service:
        result = service.run("follow", "news", "--source", site.url, *option)
        assert result.returncode == 1 and cause in result.stderr and not topics.all_of(service.db, LOCAL)


def test_a_tenants_topic_is_guarded_and_can_be_scheduled(tmp_path, site):
    with Service(tmp_path) as service:
        service.add_tenant("desk")
        named = service.run("follow", "news", "--tenant", "desk", "--source", f"http://localhost:{site.server_port}/")
        assert "not a public address" in named.stderr and site.visits == []
        line = ("topics", "schedule", "news", "daily at 7:00", "--time-zone", "Asia/Tokyo")
        assert json.loads(service.run(*line, "--tenant", "desk").stdout)["next_run_at"].endswith("T22:00:00.000Z")
        assert "cron" in service.run(*line).stderr
