"""Real worker processes that are killed, frozen and stopped."""

import os
import signal
import time

import pytest
from sqlalchemy import select

from surebrief_storage import queue, schema
from tests.support.chaos import Chaos
from tests.support.fixtures import BACKENDS, service_urls
from tests.support.mischief import Installed
from tests.support.processes import eventually, is_running
from tests.support.servers import Postgres, Redis
from tests.support.service import Service, outcome, submit

LEASE_SECONDS = 2
PLAIN = {"documents": ["The bridge closed on Monday."]}


@pytest.fixture
def mischief(tmp_path):
    return Installed(tmp_path)


def _service(folder, mischief, *urls):
    return Service(folder, *urls, SUREBRIEF_LEASE_SECONDS=str(LEASE_SECONDS), **mischief.variables)


@pytest.fixture(params=BACKENDS)
def service(request, tmp_path, mischief):
    with _service(tmp_path, mischief, *service_urls(request)) as idle:
        yield idle


def _signed_in(service, workers, **limits):
    service.serve(workers)
    return service.client(service.add_tenant("a", **limits))


def _assert_nothing_lost(tally):
    assert tally.accepted == tally.stored == tally.results == tally.equal_to_library >= 60


def test_no_job_is_lost_on_the_embedded_default(tmp_path, mischief):
    with _service(tmp_path, mischief) as service:
        _assert_nothing_lost(Chaos(service).run(jobs=60))


def test_no_job_is_lost_on_redis_and_postgresql(tmp_path, mischief):
    with (
        Postgres() as postgres,
        Redis() as redis,
        _service(tmp_path, mischief, postgres.new_database(), redis.url) as service,
    ):
        _assert_nothing_lost(Chaos(service, postgres, redis).run(jobs=120))


def test_a_result_waits_out_a_database_crash_and_a_deadline_needs_no_broker(tmp_path, mischief):
    with (
        Postgres() as postgres,
        Redis() as redis,
        Service(tmp_path, postgres.new_database(), redis.url, **mischief.variables) as service,
    ):
        client = _signed_in(service, workers=1)
        job = submit(client, **mischief.request("held"))
        mischief.wait_for_run("held")
        postgres.crash()
        mischief.release("held")
        assert [client.get(path).status_code for path in ("/healthz", "/readyz", "/v1/jobs")] == [200, 503, 503]
        assert "surebrief_database_up 0" in client.get("/metrics").text
        postgres.start()
        assert (outcome(client, job)["status"], len(mischief.runs("held"))) == ("succeeded", 1)

        hurried = service.client(service.add_tenant("hurried", job_seconds=1))
        job = submit(hurried, **mischief.request("spin", "spin"))
        mischief.wait_for_run("spin")
        redis.kill()
        assert outcome(hurried, job)["error"].startswith(queue.TIMED_OUT)


def test_fatal_and_endless_jobs_fail_and_the_next_one_runs(service, mischief):
    client = _signed_in(service, workers=2, job_seconds=1)
    fatal, endless = (submit(client, **mischief.request(act, act)) for act in ("die", "spin"))
    ends = [outcome(client, job) for job in (fatal, endless, submit(client, **PLAIN))]
    assert [((job["error"] or "").partition(" Give")[0], job["attempts"]) for job in ends] == [
        (queue.LOST, 3),
        (queue.TIMED_OUT, 1),
        ("", 1),
    ]
    assert len(mischief.runs("die")) == 3


def test_a_long_job_keeps_its_lease_and_a_frozen_worker_loses_it(service, mischief):
    client = _signed_in(service, workers=2)
    job = submit(client, **mischief.request("held"))
    frozen = mischief.wait_for_run("held")
    assert client.get(f"/v1/jobs/{job}?wait={LEASE_SECONDS + 1.5}").json()["attempts"] == 1
    _freeze_between_transactions(service, frozen)
    mischief.wait_for_run("held", attempt=2)
    mischief.release("held")
    result = outcome(client, job)
    os.kill(frozen, signal.SIGCONT)
    eventually(lambda: f"[{frozen}] Job {job}" in service.log)
    assert (result["status"], result["attempts"]) == ("succeeded", 2) and outcome(client, job) == result


def _freeze_between_transactions(service, pid):
    # Frozen in mid-write, it would hold SQLite's only lock.
    with service.db.write():
        os.kill(pid, signal.SIGSTOP)
        time.sleep(0.1)


def test_cancelling_frees_the_worker(service, mischief):
    client = _signed_in(service, workers=1)
    job = submit(client, **mischief.request("held"))
    mischief.wait_for_run("held")
    client.post(f"/v1/jobs/{job}/cancel")
    assert outcome(client, submit(client, **PLAIN))["status"] == "succeeded"
    assert outcome(client, job)["status"] == "cancelled"


def test_sigterm_finishes_the_running_job_and_takes_no_other(service, mischief):
    client = _signed_in(service, workers=0)
    worker = service.worker()
    running, waiting = submit(client, **mischief.request("held")), submit(client, **PLAIN)
    mischief.wait_for_run("held")
    worker.terminate()
    eventually(lambda: "Stopping" in service.log)
    assert client.get(f"/v1/jobs/{running}?wait=0.5").json()["status"] == "running" and worker.poll() is None
    mischief.release("held")
    assert worker.wait(30) == 0
    assert (outcome(client, running)["attempts"], client.get(f"/v1/jobs/{waiting}").json()["attempts"]) == (1, 0)
    service.server.terminate()
    assert service.server.wait(30) == 0 and "Traceback" not in service.log


def test_workers_do_not_outlive_a_killed_server(tmp_path, mischief):
    with _service(tmp_path, mischief) as service:
        client = _signed_in(service, workers=1)
        mischief.release("quick")
        outcome(client, submit(client, **mischief.request("quick")))
        service.server.kill()
        eventually(lambda: not is_running(mischief.runs("quick")[0]))


def _has_expired_lease(service):
    with service.db.read() as connection:
        return connection.scalar(select(schema.jobs.c.lease_until < schema.Now()))


def test_a_result_outlives_an_outage_longer_than_its_lease(tmp_path, mischief):
    with (
        Postgres() as postgres,
        Service(tmp_path, postgres.new_database(), SUREBRIEF_LEASE_SECONDS="8", **mischief.variables) as service,
    ):
        client = _signed_in(service, workers=1)
        job = submit(client, **mischief.request("held"))
        worker = mischief.wait_for_run("held")
        postgres.crash()
        mischief.release("held")
        time.sleep(9)
        # The sweeper reaches the database first.
        os.kill(worker, signal.SIGSTOP)
        postgres.start()
        eventually(lambda: not _has_expired_lease(service))
        os.kill(worker, signal.SIGCONT)
        assert (outcome(client, job)["attempts"], len(mischief.runs("held"))) == (1, 1)
