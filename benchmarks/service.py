"""The service, embedded and on Redis and PostgreSQL: python -m benchmarks.service [throughput fairness claims chaos]"""

import argparse
import http.client
import json
import os
import statistics
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import asdict, astuple
from functools import partial
from itertools import islice
from time import perf_counter
from typing import Any

from sqlalchemy import func, select, text

import surebrief
from benchmarks.generated import QUERY, articles
from benchmarks.measuring import in_fresh_process, machine, table
from benchmarks.peers import bundles
from surebrief.evaluation import read_topics
from surebrief_storage import admission, queue, tenants
from surebrief_storage.schema import jobs
from tests.support.chaos import Chaos
from tests.support.processes import eventually
from tests.support.servers import Postgres, Redis
from tests.support.service import Service, outcome, submit

CORES = os.cpu_count() or 1
UNLIMITED = {"jobs_per_minute": 10**6, "max_queued": 10**6, "max_running": 10**3, "max_request_bytes": 10**8}
SMALL = {"recipe": "brief", "documents": [{"text": "The bridge closed on Monday. Repairs may take a year."}]}
_ROUNDS, _JOBS_A_ROUND = 3, 300
_FINISHED_JOBS = """
    INSERT INTO jobs (id, tenant_id, sequence, status, recipe, attempts, created_at, finished_at)
    WITH RECURSIVE counter(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < 1000000)
    SELECT CAST(n AS TEXT), :tenant, -n, 'succeeded', 'brief', 1, n, n FROM counter
"""


@contextmanager
def backend(name: str, **variables: str) -> Iterator[tuple[Any, ...]]:
    """A service that has not started, and its servers if it has any."""
    with tempfile.TemporaryDirectory() as folder:
        if name == "embedded":
            with Service(folder, **variables) as service:
                yield (service,)
        else:
            with (
                Postgres() as postgres,
                Redis() as redis,
                Service(folder, postgres.new_database(), redis.url, **variables) as service,
            ):
                yield service, postgres, redis


def large_requests(news: str | None) -> list[dict[str, Any]]:
    if news:
        texts = dict.fromkeys(document.text for topic in read_topics(news) for document in topic.documents)
        return [{"documents": bundle, "words": 250} for bundle in islice(bundles(texts), 20)]
    return [{"documents": [*map(asdict, articles(12_000, seed))], "query": QUERY} for seed in range(20)]


def library_rate(count: int, news: str | None) -> float:
    requests = large_requests(news)
    for request in requests:
        surebrief.summarize(**request)
    start = perf_counter()
    for number in range(count):
        surebrief.summarize(**requests[number % len(requests)])
    return count / (perf_counter() - start)


def service_rate(service: Service, key: str, bodies: list[bytes]) -> float:
    """Each job is posted, and its summary fetched, by a client that shares the cores."""
    headers = {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}
    with closing(http.client.HTTPConnection("127.0.0.1", service.port)) as connection:

        def call(method: str, path: str, body: bytes | None = None) -> bytes:
            connection.request(method, path, body, headers)
            return connection.getresponse().read()

        start = perf_counter()
        accepted = [call("POST", "/v1/jobs", bodies[number % len(bodies)]) for number in range(_JOBS_A_ROUND)]
        for job in accepted:
            assert b'"status":"succeeded"' in call("GET", f"/v1/jobs/{json.loads(job)['id']}?wait=60")
        return _JOBS_A_ROUND / (perf_counter() - start)


def backlog_rate(service: Service, key: str, requests: list[dict[str, Any]]) -> float:
    """From the first claim to the last commit, for jobs that came in one batch."""
    batch = service.client(key).post("/v1/jobs/batch", json={"jobs": requests * (_JOBS_A_ROUND // len(requests))})
    ids = [job["id"] for job in batch.raise_for_status().json()["jobs"]]
    for job_id in ids[-2 * CORES :]:
        assert outcome(service.client(key), job_id)["summary"]
    span = select(func.count(jobs.c.finished_at) / (func.max(jobs.c.finished_at) - func.min(jobs.c.started_at)))
    with service.db.read() as connection:
        return float(connection.scalar(span.where(jobs.c.id.in_(ids))))


def throughput(name: str, news: str | None = None) -> list[str]:
    requests, rates = large_requests(news), []
    bodies = [json.dumps(request).encode() for request in requests]
    with backend(name) as (service, *_), ThreadPoolExecutor(CORES) as pool:
        service.serve(CORES)
        key = service.add_tenant("a", **UNLIMITED)
        service_rate(service, key, bodies)
        for _ in range(_ROUNDS):
            bare = pool.map(
                lambda _: in_fresh_process("service", "library_rate", _JOBS_A_ROUND // CORES, news), range(CORES)
            )
            rates.append((sum(bare), backlog_rate(service, key, requests), service_rate(service, key, bodies)))
    library, *served = map(statistics.median, zip(*rates, strict=True))
    return [f"{library:.0f}", *(f"{rate:.0f} ({rate / library:.2f})" for rate in served)]


def fairness(name: str) -> list[object]:
    with backend(name) as (service, *_):
        service.serve(workers=0)
        busy, other = (service.client(service.add_tenant(each, **UNLIMITED)) for each in ("busy", "other"))
        backlog = {"jobs": [{"documents": [*map(asdict, articles(1_200))]}] * 500}
        for _ in range(12):
            busy.post("/v1/jobs/batch", json=backlog).raise_for_status()
        service.worker(CORES)
        eventually(lambda: "succeeded" in service.log)
        probes = [outcome(other, submit(other, **SMALL))["id"] for _ in range(20)]
        with service.db.read() as connection:
            times = connection.execute(select(jobs.c.created_at, jobs.c.started_at).where(jobs.c.id.in_(probes))).all()
            started = select(func.count()).where(jobs.c.id.not_in(probes))
            ahead = [connection.scalar(started.where(jobs.c.started_at.between(*each))) for each in times]
            still_queued = connection.scalar(select(func.count()).where(jobs.c.status == "queued"))
    waits = [1000 * (start - created) for created, start in times]
    return [f"{still_queued:,}", CORES, max(ahead), f"{statistics.median(waits):.0f}", f"{max(waits):.0f}"]


def claims(name: str) -> list[str]:
    """Two databases are timed in turn, so that a change in the machine's load falls on both."""
    with backend(name) as (empty, *_), backend(name) as (full, *_):
        seconds: dict[Service, list[float]] = {empty: [], full: []}
        for service in seconds:
            tenant = tenants.authenticate(service.db, service.add_tenant("a", **UNLIMITED))
            if service is full:
                with service.db.write() as connection:
                    connection.execute(text(_FINISHED_JOBS), {"tenant": tenant.id})
            admission.submit(service.db, tenant.id, [SMALL] * 1_000)
        for turn in range(1_000):
            for service, taken in seconds.items():
                if turn == 500:  # The plan must hold both without statistics and with them.
                    with service.db.write() as connection:
                        connection.execute(text("ANALYZE"))
                start = perf_counter()
                held = queue.claim(service.db, "benchmark", 60)
                taken.append(perf_counter() - start)
                assert queue.succeed(service.db, held, {})
    few, many = (1000 * max(map(statistics.median, (each[:500], each[500:]))) for each in seconds.values())
    return [f"{few:.2f}", f"{many:.2f}", f"{many / few:.2f}"]


def chaos(name: str) -> tuple[int, ...]:
    with backend(name, SUREBRIEF_LEASE_SECONDS="2") as parts:
        return astuple(Chaos(*parts).run(jobs=2_000, rounds=3))


BENCHMARKS = {
    "throughput": (throughput, ("Library, jobs/s", "From the queue (ratio)", "Through HTTP (ratio)")),
    "fairness": (fairness, ("Backlog at the end", "Workers", "Most started first", "Median wait, ms", "Longest, ms")),
    "claims": (claims, ("Claim, ms", "With 1,000,000 finished jobs", "Ratio")),
    "chaos": (chaos, ("Faults", "Accepted", "Stored", "Results", "Equal to the library's", "Retried")),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmarks", nargs="*", help="All by default.")
    parser.add_argument("--news", help="An evaluation set whose articles replace generated text in `throughput`.")
    arguments = parser.parse_args()
    print(machine(), end="\n\n")
    for title in arguments.benchmarks or BENCHMARKS:
        measure, header = BENCHMARKS[title]
        if measure is throughput:
            measure = partial(throughput, news=arguments.news)
        rows = [[name, *measure(name)] for name in ("embedded", "Redis and PostgreSQL")]
        print(table([title.title(), *header], rows), flush=True)


if __name__ == "__main__":
    main()
