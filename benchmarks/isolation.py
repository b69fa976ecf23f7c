"""One tenant does its worst within the default limits, while another sends small jobs.

python -m benchmarks.isolation [--backend embedded|servers] [WORD...]

Each WORD selects the cases whose names hold it. Linux only: memory is read from /proc.
"""

import argparse
import http.client
import json
import re
import statistics
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

from benchmarks.generated import articles
from benchmarks.measuring import machine, table
from benchmarks.service import CORES, SMALL, backend
from surebrief_storage import erasing, tenants
from tests.support.processes import children
from tests.support.service import Service, outcome, submit

_PAUSE_SECONDS = 0.1
_RESTART_SECONDS = 8  # for the workers whose jobs were erased
_KEPT_BYTES = 2_000  # of an answer
_COLUMNS = ("Answers", "API's peak, MB", "Its renderer's, MB", "Small jobs", "Median, s", "Longest, s")


class Heavy:
    """The tenant that does its worst. It counts its answers by status, and keeps only their beginnings."""

    def __init__(self, service: Service, key: str) -> None:
        self.statuses: Counter[int] = Counter()
        self._port, self._headers = service.port, {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}

    def call(self, method: str, path: str, body: bytes | None = None, **headers: str) -> str:
        """Gives the first id in the answer."""
        with closing(http.client.HTTPConnection("127.0.0.1", self._port, timeout=600)) as connection:
            with suppress(ConnectionError):  # A refusal may come before the body has gone.
                connection.request(method, path, body, self._headers | headers)
            response = connection.getresponse()
            beginning = response.read(_KEPT_BYTES).decode(errors="replace")
            while response.read(1 << 20):
                pass
        self.statuses[response.status] += 1
        self.is_done = '"finished_at":null' not in beginning
        return "".join(re.findall(r'"id":"(\w+)"', beginning)[:1])

    def at_once(self, times: int, *request: Any) -> list[str]:
        with ThreadPoolExecutor(times) as pool:
            return list(pool.map(lambda _: self.call(*request), range(times)))

    def finish(self, job: str) -> str:
        self.is_done = False
        while not self.is_done:
            self.call("GET", f"/v1/jobs/{job}?wait=60")
        return job

    def topic(self) -> str:
        return "/v1/topics/" + self.call(
            "POST", "/v1/topics", body_of(name="all", sentences=20_000, recipe="grsum", use={"composer": "top"})
        )


def body_of(**request: Any) -> bytes:
    return json.dumps(request, ensure_ascii=False, separators=(",", ":")).encode()


@cache
def news(words: int, seed: int = 0) -> list[dict[str, Any]]:
    return [*map(asdict, articles(words, seed))]


def long_jobs(heavy: Heavy) -> None:
    body = body_of(documents=news(160_000), sentences=12_000)
    heavy.at_once(6, "POST", "/v1/jobs", body)
    time.sleep(10)


def cancelled_jobs(heavy: Heavy) -> None:
    body = body_of(documents=news(160_000), recipe="whusum", sentences=12_000)
    for job in heavy.at_once(8, "POST", "/v1/jobs", body):
        time.sleep(1)
        heavy.call("DELETE", f"/v1/jobs/{job}")


def long_ids(heavy: Heavy) -> None:
    text, quick = " ".join(each["text"] for each in news(160_000)), {"recipe": "grsum", "use": {"composer": "top"}}
    for length, sentences in ((200_000, 1_000), (4_000, 12_000), (4_000, 4_000)):
        body = body_of(documents=[{"id": "i" * length, "text": text}], sentences=sentences, **quick)
        if job := heavy.call("POST", "/v1/jobs", body):
            heavy.at_once(10, "GET", f"/v1/jobs/{heavy.finish(job)}")


def tiny_values(heavy: Heavy) -> None:
    for value, count in ((b'"a"', 4_900_000), (b"{}", 6_500_000), (b"{}", 490_000), (b'{"text":"a"}', 100_000)):
        heavy.at_once(4, "POST", "/v1/jobs", b'{"words":0,"documents":[' + b",".join([value] * count) + b"]}")


def many_documents(heavy: Heavy) -> None:
    documents = [{"text": f"Ship {number} has arrived.", "date": "5 March 2026"} for number in range(100_000)]
    heavy.finish(heavy.call("POST", "/v1/jobs", body_of(documents=documents)))


def large_posts(heavy: Heavy) -> None:
    heavy.at_once(20, "POST", "/v1/jobs", body_of(documents=news(2_750_000)))
    time.sleep(10)


def wide_text(heavy: Heavy) -> None:
    """One emoji makes Python's string four bytes a character, and Cyrillic triples when it is stored."""
    for filler in ("ab " * 6_600_000, "жжжжжжжжж " * 1_040_000):
        body = body_of(documents=[f"The bridge closed on Monday 🌊.\n\n{filler}"], language="en")
        job = heavy.finish(heavy.call("POST", "/v1/jobs", body, **{"Idempotency-Key": filler[:1].encode().hex()}))
        heavy.at_once(6, "GET", f"/v1/jobs/{job}")
        heavy.at_once(2, "GET", f"/web/jobs/{job}/brief")
        heavy.call("DELETE", f"/v1/jobs/{job}")


def many_requests(heavy: Heavy) -> None:
    body = body_of(documents=news(60_000), words=0)
    for _ in range(3):
        heavy.at_once(300, "POST", "/v1/jobs", body)
    for _ in range(4):
        heavy.call("POST", "/v1/jobs/batch", body_of(jobs=[SMALL] * 1_000))


def large_briefs(heavy: Heavy) -> None:
    topic = heavy.topic()
    for number in range(20):
        text = f"Ship {number} has arrived." + " " * 9_900_000
        heavy.call("POST", f"{topic}/articles", body_of(documents=[text]))
        heavy.finish(heavy.call("POST", f"{topic}/briefs"))
    for path in (f"{topic}/briefs", f"{topic}/articles", f"{topic}/export", f"{topic.replace('v1', 'web')}/briefs"):
        heavy.at_once(4, "GET", path)
    heavy.call("DELETE", topic)


def large_topic(heavy: Heavy) -> None:
    topic = heavy.topic()
    heavy.call("POST", f"{topic}/articles", body_of(documents=news(2_750_000)))
    heavy.call("POST", f"{topic}/articles", body_of(documents=[f"Ship {number}." for number in range(100_000)]))
    job = heavy.finish(heavy.call("POST", f"{topic}/briefs"))
    heavy.at_once(2, "GET", f"/web/jobs/{job}/brief")
    heavy.call("DELETE", f"{topic}/articles?status=pending")
    heavy.call("DELETE", topic)


CASES: dict[str, Callable[[Heavy], None]] = {
    "Six 1 MB jobs for 12,000 sentences": long_jobs,
    "Long jobs, each deleted as it runs": cancelled_jobs,
    "Long ids, repeated for thousands of sentences": long_ids,
    "Bodies of millions of tiny values": tiny_values,
    "100,000 documents with spelled dates": many_documents,
    "Twenty 19 MB posts at once": large_posts,
    "20 MB of wide characters, posted and read back": wide_text,
    "300 requests at once, then 4,000 jobs": many_requests,
    "Twenty 10 MB briefs listed, exported and deleted": large_briefs,
    "A 20,000-sentence brief of a 35 MB backlog": large_topic,
}


def megabytes(pid: int, field: str) -> float:
    with suppress(OSError):
        return sum(map(int, re.findall(rf"{field}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text()))) * 1024 / 1e6
    return 0


def measure(service: Service, case: Callable[[Heavy], None]) -> list[str]:
    name, api = case.__name__, service.server
    heavy, other = Heavy(service, service.add_tenant(name)), service.client(service.add_tenant(f"beside {name}"))
    Path(f"/proc/{api.pid}/clear_refs").write_text("5")  # Forget the earlier peak.
    seconds, helpers = [], 0.0
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(case, heavy)
        while not running.done():
            start = time.perf_counter()
            assert outcome(other, submit(other, **SMALL))["summary"]
            seconds.append(time.perf_counter() - start)
            helpers = max(helpers, sum(megabytes(pid, "VmHWM") for pid in children(api)))
            time.sleep(_PAUSE_SECONDS)
        running.result()
    erasing.erase_tenant(service.db, tenants.named(service.db, name).id)
    time.sleep(_RESTART_SECONDS)
    answers = ", ".join(f"{count} × {status}" for status, count in sorted(heavy.statuses.items()))
    times = (f"{each:.2f}" for each in (statistics.median(seconds), max(seconds)))
    return [answers, f"{megabytes(api.pid, 'VmHWM'):.0f}", f"{helpers:.0f}", str(len(seconds)), *times]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*")
    parser.add_argument("--backend", choices=("embedded", "servers"), help="Both by default.")
    arguments = parser.parse_args()
    chosen = [title for title in CASES if any(word in title for word in arguments.words or [""])]
    news(2_750_000)  # Made now, so that making it does not slow the other tenant's client.
    print(machine(), end="\n\n")
    for name in [arguments.backend] if arguments.backend else ["embedded", "servers"]:
        with backend(name) as (service, *_):
            service.serve(workers=0)
            service.worker(CORES)
            warming = service.client(service.add_tenant("warming"))
            for job in [submit(warming, documents=news(12_000)) for _ in range(50 * CORES)]:
                outcome(warming, job)
            print(table([name.title(), *_COLUMNS], []), end="")
            for title in chosen:
                print("|", " | ".join([title, *measure(service, CASES[title])]), "|", flush=True)
        print()


if __name__ == "__main__":
    main()
