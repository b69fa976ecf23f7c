"""Breaking each part of a busy service in turn, then checking every job that it accepted."""

import os
import signal
import socket
import time
import uuid
from contextlib import suppress
from dataclasses import asdict, dataclass

import httpx
from sqlalchemy import func, select

import surebrief
from benchmarks.generated import QUERY, articles
from surebrief_storage import schema, usage
from surebrief_storage.errors import Unavailable
from tests.support.processes import children, eventually, kill_group
from tests.support.service import outcome

_WORDS = 6_000
_DISTINCT_INPUTS = 40


@dataclass
class Tally:
    faults: int
    accepted: int
    stored: int
    results: int
    equal_to_library: int
    retried: int


class Chaos:
    """Give `postgres` and `redis` unless the service is embedded."""

    def __init__(self, service, postgres=None, redis=None):
        self._service, self._postgres, self._redis = service, postgres, redis
        self._requests = [
            {"documents": [*map(asdict, articles(_WORDS, seed))], "query": QUERY} for seed in range(_DISTINCT_INPUTS)
        ]
        self._job_ids = []
        self._faults = [self._kill_child, self._kill_worker, self._kill_api_before_it_publishes]
        if redis:
            self._faults += [self._restart_redis, redis.flush, self._crash_postgres]

    def run(self, jobs, rounds=1):
        service, faults = self._service, self._faults * rounds
        service.serve(workers=0)
        self._worker = service.worker(2)
        self._client = service.client(service.add_tenant("chaos"))
        for left, fault in zip(range(len(faults), 0, -1), faults, strict=True):
            self._submit(max((jobs - len(self._job_ids)) // left, 1))
            eventually(lambda: self._load_is(lambda load: load.running or not load.queued))
            fault()
            eventually(lambda: self._load_is(lambda load: not load.queued + load.running), 180)
        return self._tally(len(faults))

    def _submit(self, count):
        numbers = range(len(self._job_ids), len(self._job_ids) + count)
        batch = {"jobs": [self._requests[number % _DISTINCT_INPUTS] for number in numbers]}
        once = {"Idempotency-Key": uuid.uuid4().hex}

        def accepted():
            with suppress(httpx.TransportError):
                response = self._client.post("/v1/jobs/batch", json=batch, headers=once)
                return response.status_code != 503 and response.raise_for_status().json()["jobs"]

        self._job_ids += [job["id"] for job in eventually(accepted)]

    def _load_is(self, wanted):
        with suppress(Unavailable):
            return wanted(usage.load(self._service.db))

    def _kill_child(self):
        os.kill(eventually(lambda: children(self._worker))[0], signal.SIGKILL)

    def _kill_worker(self):
        kill_group(self._worker)
        self._worker = self._service.worker(2)

    def _kill_api_before_it_publishes(self):
        kill_group(self._service.server)
        # A broker that never answers holds the API between its commit and its publish.
        with socket.create_server(("127.0.0.1", 0)) as silent:
            self._service.serve(0, SUREBRIEF_BROKER_URL=f"redis://127.0.0.1:{silent.getsockname()[1]}/0")
            self._submit(1)
            kill_group(self._service.server)
        self._service.serve(workers=0)

    def _restart_redis(self):
        self._redis.kill()
        self._submit(1)
        self._redis.start()

    def _crash_postgres(self):
        self._postgres.crash()
        time.sleep(1)
        self._postgres.start()

    def _tally(self, faults):
        expected = [surebrief.summarize(**request).to_dict() for request in self._requests]
        equal = retried = 0
        for number, job_id in enumerate(self._job_ids):
            job = outcome(self._client, job_id)
            equal += job["summary"] == expected[number % _DISTINCT_INPUTS]
            retried += job["attempts"] > 1
        with self._service.db.read() as connection:
            counts = [connection.scalar(select(func.count()).select_from(t)) for t in (schema.jobs, schema.results)]
        return Tally(faults, len(self._job_ids), *counts, equal, retried)
