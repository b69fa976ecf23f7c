"""Polling unchanged feeds, and the idle sweep: python -m benchmarks.watches"""

import http.client
import multiprocessing
import statistics
import time
from collections.abc import Callable
from functools import partial
from multiprocessing.connection import Connection
from urllib.parse import urlsplit

from sqlalchemy import text

from benchmarks.measuring import machine, table
from benchmarks.service import backend
from surebrief_storage import queue, sources, tenants, topics
from surebrief_storage.database import Database
from surebrief_storage.schema import LOCAL
from surebrief_workers.topics.gathering import gather
from surebrief_workers.topics.network.guard import Guard
from surebrief_workers.topics.scheduling import queue_due
from tests.support.outside import Site, Visit, rss

FEEDS, LATENCY = 500, 0.1
_MORE_TOPICS = """
    INSERT INTO topics (id, tenant_id, name, arguments, last_article, covered, briefs, created_at)
    WITH RECURSIVE counter(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < :last)
    SELECT CAST(n AS TEXT), :tenant, CAST(n AS TEXT), '{}', 0, 0, 0, 0 FROM counter
"""
_THEIR_SCHEDULES = """
    INSERT INTO schedules (topic_key, tenant_id, timetable, time_zone, due_at)
    SELECT key, tenant_id, 'daily at 7:00', 'UTC', :soon + key FROM topics
"""


def serve_feeds(hosts: int, pipe: Connection) -> None:
    """In a process of its own, each host on its own loopback address."""

    def feed(visit: Visit) -> tuple[int, dict[str, str], str]:
        time.sleep(LATENCY)
        entries = [f"Story {number} of {visit.path} was published today." for number in range(20)]
        return (304, {}, "") if visit.headers["If-None-Match"] else (200, {"ETag": '"1"'}, rss(*entries))

    addresses = [Site(f"127.0.0.{number + 1}").serve("/feed", feed) for number in range(hosts)]
    pipe.send([f"{addresses[number % hosts]}?{number}" for number in range(FEEDS)])
    pipe.recv()


def one_by_one(addresses: list[str]) -> None:
    for parts in map(urlsplit, addresses):
        connection = http.client.HTTPConnection(parts.netloc)
        connection.request("GET", f"{parts.path}?{parts.query}", headers={"If-None-Match": '"1"'})
        assert connection.getresponse().status == 304
        connection.close()


def polling(hosts: int) -> list[str]:
    near, far = multiprocessing.Pipe()
    server = multiprocessing.Process(target=serve_feeds, args=(hosts, far), daemon=True)
    server.start()
    addresses = near.recv()
    with backend("embedded") as (service, *_):
        topic = topics.create(service.db, LOCAL, "news", {})
        sources.add(service.db, topic, dict.fromkeys(addresses))

        def poll() -> None:
            assert not gather(service.db, topic, Guard(), 300).notes

        first, unchanged = median_seconds(poll, 1), median_seconds(poll, 3)
        assert {each.polls for each in sources.all_of(service.db, topic)} == {4}
    serial = median_seconds(partial(one_by_one, addresses), 1)
    near.send(None)
    server.join()
    return [f"{serial:.1f}", f"{unchanged:.2f}", f"1/{serial / unchanged:.0f}", f"{first:.1f}"]


def idle_sweep(name: str) -> list[str]:
    """Two databases, timed by turns."""
    with backend(name) as (few, *_), backend(name) as (many, *_):
        for service, count in ((few, 100), (many, 100_000)):
            tenant = tenants.authenticate(service.db, service.add_tenant("desk"))
            values = {"last": count, "tenant": tenant.id, "soon": time.time() + 3_600}
            with service.db.write() as connection:
                for statement in (_MORE_TOPICS, _THEIR_SCHEDULES, "ANALYZE"):
                    connection.execute(text(statement), values)
        rounds = [[median_seconds(partial(sweep, each.db), 50) for each in (few, many)] for _ in range(10)]
    small, large = map(statistics.median, zip(*rounds, strict=True))
    return [f"{1000 * small:.2f}", f"{1000 * large:.2f}", f"{large / small:.2f}"]


def sweep(db: Database) -> None:
    """What the sweeper does each second."""
    queue.release_expired(db)
    assert not queue.has_claimable(db) and not queue_due(db)


def median_seconds(work: Callable[[], object], rounds: int) -> float:
    times = []
    for _ in range(rounds):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return statistics.median(times)


def main() -> None:
    print(machine(), end="\n\n")
    header = ["Hosts", "One by one, s", "Unchanged, s", "Ratio", "First poll, s"]
    print(table(header, [[hosts, *polling(hosts)] for hosts in (50, 1)]), flush=True)
    rows = [[name, *idle_sweep(name)] for name in ("embedded", "PostgreSQL")]
    print(table(["Database", "100 scheduled topics, ms", "100,000, ms", "Ratio"], rows))


if __name__ == "__main__":
    main()
