"""Counting a tenant's bytes, and erasing in steps."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sqlalchemy import func, select

from surebrief_storage import admission, articles, briefs, database, erasing, jobs, queue, schema, topics, usage
from surebrief_storage.errors import NotFound, TooLarge
from surebrief_storage.known import Entries
from surebrief_storage.names import digest, new_id
from tests.support.storing import recounted_bytes

REQUEST = {"recipe": "brief", "documents": [{"text": "It rained."}]}
EVENTS = "submit ask succeed succeed fail time_out cancel delete add add remove clear ask_anew erase".split()


def test_any_order_of_events_keeps_the_counts_exact(db, add_tenant):
    @settings(max_examples=20)
    @given(st.lists(st.sampled_from(EVENTS), min_size=8, max_size=25))
    def check(events):
        tenant = add_tenant(new_id())
        topic, made = topics.create(db, tenant, "a", {}), []
        for number, event in enumerate(events):
            with suppress(NotFound, IndexError):
                act(event, number, tenant, topic, made)
            topic = topics.find(db, tenant, "a") or topics.create(db, tenant, "a", {})
            assert usage.of_tenant(db, tenant).stored_bytes == recounted_bytes(db, tenant)
            covering = [each.brief for each in articles.read_all(db, topic)]
            assert (topic.articles, topic.pending) == (len(covering), covering.count(None))
        erasing.erase_tenant(db, tenant)

    def act(event, number, tenant, topic, made):
        held = queue.claim(db, "worker", 60) if event in ("succeed", "fail", "time_out") else None
        match event:
            case "submit" | "ask":
                made += admission.submit(db, tenant, [REQUEST], topic_id=topic.id if event == "ask" else None)
            case "succeed" if held:
                part, summary = briefs.next_part(db, topic), {"text": "a" * number}
                draft = briefs.Draft(topic, part, summary, Entries((), {})) if held.topic_id and part.count else None
                queue.succeed(db, held, summary, draft)
            case "fail" if held:
                queue.fail(db, held, "No.")
            case "time_out":
                queue.release(db, "worker", timed_out=True)
            case "cancel":
                jobs.cancel(db, tenant, made[-1].id)
            case "delete":
                jobs.erase(db, tenant, made.pop(0).id)
            case "add":
                articles.add(db, topic, articles.checked([f"Ship {number}.", f"Ship {number + 1}."]))
            case "remove":
                articles.remove(db, topic, [1 + number % (topic.last_article or 1)])
            case "clear":
                articles.remove_pending(db, topic)
            case "ask_anew":
                topics.configure(db, topic, lambda _: {"query": "q" * (number % 5)})
            case "erase":
                topics.erase(db, topic)

    check()


def test_results_may_pass_the_quota_by_a_tenth_and_no_more(db, add_tenant):
    admission.submit(db, add_tenant("a", max_stored_bytes=10_000), [REQUEST])
    held = queue.claim(db, "worker", 60)
    with pytest.raises(TooLarge):
        queue.succeed(db, held, {"text": "a" * 11_000})
    assert queue.succeed(db, held, {"text": "a" * 10_000})


def test_an_erasure_that_is_cut_short_hides_the_topic_and_the_sweeper_finishes_it(db, add_tenant, monkeypatch):
    def left():
        with db.read() as connection:
            return connection.scalar(select(func.count()).select_from(schema.articles))

    def crash():
        raise KeyboardInterrupt

    tenant = add_tenant("a")
    topic = topics.create(db, tenant, "a", {})
    articles.add(db, topic, articles.checked([f"Ship {number}." for number in range(9)]))
    monkeypatch.setattr(database, "STEP_BYTES", 10_000)
    with monkeypatch.context() as patched, pytest.raises(KeyboardInterrupt):
        patched.setattr(db, "let_others_write", crash)
        topics.erase(db, topic)
    assert 0 < left() < 9 and topics.all_of(db, tenant) == [] and usage.of_tenant(db, tenant).stored_bytes == 0
    with pytest.raises(NotFound):
        articles.add(db, topic, articles.checked("Too late."))
    while erasing.purge(db):
        pass
    assert left() == 0


@given(
    st.lists(st.sampled_from(["a", "é", " ", "\n", "\u2003", "\x1c", "b" * 60_000, " " * 60_000]), max_size=8).map(
        "".join
    )
)
def test_an_articles_digest_is_that_of_its_words(text):
    assert articles._digest(text) == digest(" ".join(text.split()))
