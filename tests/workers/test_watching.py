"""Schedules, sources, channels and deliveries in the database."""

import time
from concurrent.futures import ThreadPoolExecutor
from ipaddress import ip_network

import pytest
from sqlalchemy import func, select, update

from surebrief import Document
from surebrief_storage import (
    articles,
    briefs,
    channels,
    deliveries,
    due,
    jobs,
    queue,
    schedules,
    schema,
    sources,
    topics,
    usage,
)
from surebrief_storage.deliveries import Ending
from surebrief_storage.errors import Throttled, TooLarge
from surebrief_storage.paging import Window
from surebrief_storage.sources import Bookmark, Outcome
from surebrief_workers.policy import brief_arguments
from surebrief_workers.topics.briefing import brief_now, draft_brief
from surebrief_workers.topics.delivery.sending import attempt
from surebrief_workers.topics.delivery.surroundings import Surroundings
from surebrief_workers.topics.gathering import gather
from surebrief_workers.topics.network.guard import Guard
from surebrief_workers.topics.scheduling import queue_due
from surebrief_workers.topics.timetable import next_run
from tests.support.outside import NEWS, Site

ARGUMENTS = brief_arguments(None, {})
AROUND = Surroundings(Guard((ip_network("127.0.0.1/32"),)))


@pytest.fixture
def topic(db, add_tenant):
    return topics.create(db, add_tenant("desk"), "harbour", {})


def change(db, table, **values):
    with db.write() as connection:
        connection.execute(update(table).values(**values))


def overdue_topics(db, tenant_id, count):
    made = [topics.create(db, tenant_id, f"topic {n}", {}) for n in range(count)]
    for each in made:
        schedules.put(db, each, "0 0 29 2 *", "UTC", next_run)
    change(db, schema.schedules, due_at=1)
    return made


def queued(db, tenant_id):
    return usage.of_tenant(db, tenant_id).jobs["queued"]


def brief(db, topic, text):
    articles.add(db, topic, [Document(text)])
    brief_now(db, topic.tenant_id, topic.id, ARGUMENTS)


def test_hosts_that_sweep_together_queue_each_overdue_run_once(db, add_tenant):
    made = overdue_topics(db, tenant := add_tenant("desk"), 12)
    schedules.put(db, made[0], "0 0 29 2 *", "UTC", next_run)  # unchanged, so still due
    with ThreadPoolExecutor(4) as hosts:
        assert sum(hosts.map(queue_due, [db] * 4)) == 12
    assert sorted(job.topic_id for job in jobs.page(db, tenant, Window(50)).items) == sorted(each.id for each in made)
    assert queue_due(db) == 0 and schedules.get(db, made[0]).due_at > time.time()


def test_a_host_that_is_late_with_a_due_row_queues_nothing(db, add_tenant):
    overdue_topics(db, tenant := add_tenant("desk"), 1)
    ((row,),) = due.by_tenant(db, schema.schedules)
    assert [schedules.queue_run(db, row, next_run) for _ in range(2)] == [True, False]
    assert usage.of_tenant(db, tenant).submitted_jobs == 1


def test_a_run_that_has_not_started_does_for_the_next_too(db, add_tenant):
    (topic,) = overdue_topics(db, add_tenant("desk"), 1)
    for expected in (1, 0):
        assert queue_due(db) == expected and schedules.get(db, topic).due_at > time.time()
        change(db, schema.schedules, due_at=1)
    assert queue.claim(db, "worker", 60).kind == "run" and queue_due(db) == 1


def test_runs_keep_to_their_tenants_limits_and_one_crowd_delays_no_other(db, add_tenant):
    crowd, limited, full = (
        add_tenant("crowd"),
        add_tenant("limited", max_queued=1),
        add_tenant("full", max_stored_bytes=600),
    )
    overdue_topics(db, crowd, due.AT_ONCE + 1)
    overdue_topics(db, limited, 2)
    (refused,) = overdue_topics(db, full, 1)
    queue_due(db)
    assert [queued(db, each) for each in (crowd, limited, full)] == [due.AT_ONCE, 1, 0]
    assert "stored bytes" in schedules.get(db, refused).error
    jobs.cancel(db, limited, jobs.page(db, limited, Window(1)).items[0].id)
    assert queue_due(db) == 2 and queued(db, limited) == 1


def test_of_two_polls_at_once_one_is_stored(db, topic):
    sources.add(db, topic, {"https://a.test/": None, "https://b.test/": None})
    (first, second), _ = sources.to_poll(db, topic)
    for text in NEWS[:2]:
        sources.record(db, topic, [Outcome(first, Bookmark(seen=(text,)), [Document(text)])])
    assert [each.document["text"] for each in articles.read_all(db, topics.by_key(db, topic.key))] == [NEWS[0]]
    assert [(each.id, each.bookmark.seen) for each in sources.to_poll(db, topic)[0]] == [
        (second.id, ()),
        (first.id, (NEWS[0],)),
    ]


def test_a_poll_past_the_quota_leaves_its_entries_for_later(db, add_tenant):
    topic = topics.create(db, tenant := add_tenant("desk", max_stored_bytes=3_000), "harbour", {})
    before = usage.of_tenant(db, tenant).stored_bytes
    sources.add(db, topic, {"https://a.test/": None})
    channel, (source,) = channels.add(db, topic, "feed", None), sources.all_of(db, topic)
    with pytest.raises(TooLarge):
        sources.record(db, topic, [Outcome(source, Bookmark(seen=("mark",)), [Document(NEWS[0] * 50)])])
    assert sources.to_poll(db, topic)[0][0].bookmark.seen == ()
    sources.record(db, topic, [Outcome(source, Bookmark(seen=("mark",) * 20))])
    sources.remove(db, topic, source.id)
    channels.remove(db, topic, channel.id)
    assert usage.of_tenant(db, tenant).stored_bytes == before


def test_deliveries_are_written_with_their_brief_and_only_for_news(db, topic):
    for kind, address in (("chat", "https://a.test/"), ("feed", None), ("email", "unconfirmed@a.test")):
        channels.add(db, topic, kind, address)
    articles.add(db, topic, [Document(NEWS[0])])
    job, stale = schedules.run_now(db, topic), queue.claim(db, "worker", 60)
    _, draft = draft_brief(db, topics.by_key(db, topic.key), ARGUMENTS)
    jobs.cancel(db, topic.tenant_id, job.id)
    assert not queue.succeed(db, stale, draft.summary, draft)
    assert [each.kind for each in deliveries.pending(db, topic)] == ["confirmation"]
    for text in (NEWS[1], NEWS[1].upper()):
        brief(db, topic, text)
    assert topics.by_key(db, topic.key).briefs == 2 and [each.brief for each in deliveries.pending(db, topic)] == [
        None,
        1,
    ]


def test_a_delivery_backs_off_outlives_a_lost_job_and_is_given_up_at_last(db, topic):
    channels.add(db, topic, "chat", "https://a.test/")
    brief(db, topic, NEWS[0])
    (delivery,) = deliveries.pending(db, topic)

    def claim():
        change(db, schema.deliveries, due_at=1)
        assert queue_due(db) == 1
        change(db, schema.deliveries, due_at=1)
        assert queue_due(db) == 0
        queue.fail(db, held := queue.claim(db, "worker", 60), "Lost.")
        return held.job_id

    def pause(retry_after=0):
        begun = deliveries.begin(db, delivery.id, claim())
        deliveries.end(db, Ending(begun, "pending", "Down.", retry_after))
        return deliveries.get(db, topic, delivery.id).due_at - time.time()

    lost = claim()
    assert [pause(), pause(900), *(pause() for _ in range(8))] == pytest.approx(
        [10, 900, 40, 80, 160, 320, 640, 1280, 2560, 3600], abs=8
    )
    assert deliveries.begin(db, delivery.id, lost) is None and jobs.page(db, topic.tenant_id, Window(9)).items == []
    change(db, schema.deliveries, created_at=1, attempts=deliveries.FEWEST_ATTEMPTS - 1)
    pause()
    assert deliveries.begin(db, delivery.id, claim()) is None
    ended = deliveries.get(db, topic, delivery.id)
    assert (ended.state, ended.error, ended.due_at) == ("failed", "Down.", None)
    brief(db, topic, NEWS[1])
    assert [each.brief for each in deliveries.page(db, topic, Window(9)).items] == [2]


@pytest.mark.parametrize("settings", ["sqlite"], indirect=True)
def test_what_a_receivers_answer_means(db, topic):
    with Site() as site:
        channel = channels.add(db, topic, "webhook", site.serve("/", (503, {"Retry-After": "70"}, "")))
        articles.add(db, topic, [Document(NEWS[0])])
        _, draft = draft_brief(db, topics.by_key(db, topic.key), ARGUMENTS)
        draft.summary["options"]["cues"] = {"model": "the-operators.json"}
        briefs.record(db, draft)
        test = channels.add_test(db, topic, channel.id)
        assert channels.add_test(db, topic, channel.id) == test
        delivery = deliveries.pending(db, topic)[0]
        assert "not a public" in attempt(db, delivery, Surroundings(Guard())).error and site.visits == []
        busy = attempt(db, delivery, AROUND)
        assert (busy.state, busy.retry_after, attempt(db, test, AROUND).state) == ("pending", 70, "failed")
        assert NEWS[0].encode() in site.visits[0].body and b"the-operators" not in site.visits[0].body
        site.serve("/", (410, {}, ""))
        assert [attempt(db, delivery, AROUND).state for _ in range(2)] == ["failed", "cancelled"] and len(
            site.visits
        ) == 3


def test_requests_to_confirm_are_limited_even_if_channels_are_removed(db, topic, monkeypatch):
    monkeypatch.setattr(channels, "INVITATIONS_TO_ONE_ADDRESS", 1)
    monkeypatch.setattr(channels, "INVITATIONS_A_DAY", 2)
    for allowed, refused in (("a@a.test", "A@a.test"), ("b@a.test", "c@a.test")):
        channels.remove(db, topic, channels.add(db, topic, "email", allowed).id)
        with pytest.raises(Throttled):
            channels.add(db, topic, "email", refused)
    change(db, schema.invitations, created_at=1)
    assert channels.add(db, topic, "email", "a@a.test").state == "unconfirmed"
    monkeypatch.setattr(channels, "MAX_CHANNELS", 1)
    with pytest.raises(TooLarge):
        channels.add(db, topic, "feed", None)


def test_a_topic_takes_its_watch_with_it(db, add_tenant):
    (topic,) = overdue_topics(db, tenant := add_tenant("desk"), 1)
    sources.add(db, topic, {"https://a.test/": None})
    channels.add(db, topic, "email", "a@a.test")
    topics.erase(db, topic)
    with db.read() as connection:
        tables = (schema.sources, schema.schedules, schema.channels, schema.deliveries)
        assert [connection.scalar(select(func.count()).select_from(each)) for each in tables] == [0] * 4
    assert usage.of_tenant(db, tenant).stored_bytes == 0


def test_a_late_failure_does_not_undo_a_delivery(db, topic):
    channels.add(db, topic, "chat", "https://a.test/")
    brief(db, topic, NEWS[0])
    (delivery,) = deliveries.pending(db, topic)
    frozen, second = (deliveries.begin(db, delivery.id) for _ in range(2))
    deliveries.end(db, Ending(second, "sent"))
    deliveries.end(db, Ending(frozen, "pending", "Down."))
    assert deliveries.get(db, topic, delivery.id).state == "sent"


@pytest.mark.parametrize("settings", ["sqlite"], indirect=True)
def test_the_notes_count_the_sources_that_they_cannot_name(db, topic):
    with Site() as site:
        sources.add(db, topic, {f"{site.url}/{number}": None for number in range(13)})
        assert "no time or room for 13" in gather(db, topic, AROUND.guard, 0).notes[0]
        gathered = gather(db, topic, AROUND.guard, 60)
    assert gathered.have_all_failed and len(gathered.notes) == 11 and "failed too: 3." in gathered.notes[-1]
