from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st
from sqlalchemy import func, select, update

from surebrief_storage import admission, erasing, jobs, queue, schema
from surebrief_storage.admission import Idempotency
from surebrief_storage.errors import Conflict, NotFound, Throttled, TooLarge
from surebrief_storage.names import new_id

REQUEST = {"recipe": "brief", "documents": [{"text": "It rained."}]}
EXPIRED = -1


def submit(db, tenant, count=1, **more):
    return [job.id for job in admission.submit(db, tenant, [REQUEST] * count, **more)]


def claim(db, lease=60, worker="worker"):
    return queue.claim(db, worker, lease)


def rows(db, table):
    with db.read() as connection:
        return connection.scalar(select(func.count()).select_from(table))


def together(action, times):
    with ThreadPoolExecutor(6) as pool:
        return list(pool.map(lambda _: action(), range(times)))


def test_tenants_take_turns_and_each_keeps_its_order(db, add_tenant):
    first, second = submit(db, add_tenant("busy"), 5), submit(db, add_tenant("other"), 2)
    served = []
    while held := claim(db):
        served.append(held.job_id)
        queue.succeed(db, held, {})
    assert [job for job in served if job in first] == first
    assert [job for job in served[:4] if job in second] == second


def test_the_tenant_with_fewer_running_jobs_goes_first(db, add_tenant):
    slow, quick = add_tenant("slow"), add_tenant("quick")
    submit(db, slow, 3)
    claim(db)
    submit(db, quick, 3)
    for _ in range(3):
        held = claim(db)
        assert held.tenant_id == quick
        queue.succeed(db, held, {})


def test_rival_workers_claim_each_job_once(db, add_tenant):
    submitted = submit(db, add_tenant("a", max_running=99), 30) + submit(db, add_tenant("b", max_running=99), 30)
    assert sorted(held.job_id for held in together(lambda: claim(db), 70) if held) == sorted(submitted)


def test_rival_workers_keep_to_the_running_limit(db, add_tenant):
    submit(db, add_tenant("a", max_running=2), 20)
    for _ in range(5):
        claims = [held for held in together(lambda: claim(db), 12) if held]
        assert [held.attempt for held in claims] == [1, 1]
        for held in claims:
            queue.succeed(db, held, {})


def test_a_stale_attempt_changes_nothing(db, add_tenant):
    tenant = add_tenant("a")
    (job,) = submit(db, tenant)
    stale = claim(db, EXPIRED)
    queue.release_expired(db)
    assert not queue.succeed(db, stale, {"by": "stale"})
    fresh = claim(db)
    assert not any([queue.succeed(db, stale, {"by": "stale"}), queue.fail(db, stale, "no"), queue.renew(db, stale, 9)])
    assert queue.succeed(db, fresh, {"by": "fresh"})
    assert not queue.succeed(db, fresh, {"by": "a repeat"})
    jobs.cancel(db, tenant, job)
    assert jobs.get(db, tenant, job).summary == {"by": "fresh"}


def test_a_renewed_lease_does_not_expire(db, add_tenant):
    submit(db, add_tenant("a"))
    held = claim(db, EXPIRED)
    assert queue.renew(db, held, 60)
    queue.release_expired(db)
    assert claim(db) is None


def test_a_lease_that_ran_out_unseen_gets_one_grace(db, add_tenant):
    submit(db, add_tenant("a"))
    held = claim(db, EXPIRED)
    for _ in range(2):
        queue.release_expired(db, grace_seconds=60)
        assert claim(db) is None and queue.renew(db, held, EXPIRED)
    queue.release_expired(db, grace_seconds=EXPIRED)
    assert claim(db).attempt == 2


def test_any_order_of_events_leaves_one_outcome(db, add_tenant):
    @hypothesis_settings(max_examples=25)
    @given(st.lists(st.sampled_from(["claim", "claim", "expire", "expire", "succeed", "fail", "cancel"]), max_size=12))
    def check(events):
        tenant = add_tenant(new_id())
        (job,) = submit(db, tenant)
        status, claims = "queued", []
        for event in events:
            if event == "claim" and (held := claim(db, EXPIRED)):
                assert status == "queued"
                status, claims = "running", [*claims, held]
            elif event == "expire":
                queue.release_expired(db)
                status = status if status != "running" else "queued" if len(claims) < 3 else "failed"
            elif event == "cancel":
                jobs.cancel(db, tenant, job)
                status = "cancelled" if status in ("queued", "running") else status
            elif event in ("succeed", "fail"):
                for held in claims:
                    getattr(queue, event)(db, held, str(held.attempt))
                status = {"succeed": "succeeded", "fail": "failed"}[event] if status == "running" else status
            found = jobs.get(db, tenant, job)
            assert (found.status, found.attempts) == (status, len(claims))
            assert found.summary == (str(len(claims)) if status == "succeeded" else None)
            assert rows(db, schema.inputs) == (status in ("queued", "running"))
        erasing.erase_tenant(db, tenant)

    check()


def test_rival_submissions_keep_to_the_queue_limit(db, add_tenant):
    tenant = add_tenant("a", max_queued=5)

    def attempt():
        try:
            return submit(db, tenant)
        except Throttled:
            return None

    assert sum(map(bool, together(attempt, 20))) == rows(db, schema.jobs) == 5
    with pytest.raises(TooLarge):
        submit(db, tenant, 6)


def test_the_rate_allowance_comes_back_when_promised(db, add_tenant):
    tenant = add_tenant("a", jobs_per_minute=2)
    submit(db, tenant, 2)
    with pytest.raises(Throttled) as raised:
        submit(db, tenant)
    assert 20 < raised.value.retry_after <= 30
    with db.write() as connection:
        earlier = schema.tenants.c.rate_spent_at - raised.value.retry_after - 0.01
        connection.execute(update(schema.tenants).values(rate_spent_at=earlier))
    assert submit(db, tenant)


def test_rival_repeats_of_a_request_make_one_batch(db, add_tenant):
    tenant, once = add_tenant("a", jobs_per_minute=3), Idempotency("key", "request")
    answers = together(lambda: submit(db, tenant, 3, idempotency=once), 8)
    assert answers == [answers[0]] * 8 and rows(db, schema.jobs) == 3
    with pytest.raises(Conflict):
        submit(db, tenant, idempotency=Idempotency("key", "another"))
    assert submit(db, add_tenant("b"), idempotency=once)[0] not in answers[0]


def test_only_jobs_that_ended_long_ago_are_purged(db, add_tenant):
    brief, lasting = add_tenant("brief", keep_days=1), add_tenant("lasting", keep_days=3)
    (old,), (kept,) = submit(db, brief), submit(db, lasting)
    while held := claim(db):
        queue.succeed(db, held, {})
    (waiting,) = submit(db, brief)
    with db.write() as connection:
        earlier = {name: schema.jobs.c[name] - 2 * 86_400 for name in ("created_at", "finished_at")}
        connection.execute(update(schema.jobs).values(earlier))
    assert erasing.purge(db) == rows(db, schema.results) == 1
    assert jobs.get(db, lasting, kept) and jobs.get(db, brief, waiting)
    with pytest.raises(NotFound):
        jobs.get(db, brief, old)
