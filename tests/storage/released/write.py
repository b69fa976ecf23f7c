"""Writes the dumps in this folder, with the `surebrief` command of 0.1.0 (commit 9e94e84) and nothing else.

    python -m tests.storage.released.write PATH/TO/0.1.0/bin/surebrief

Beside each dump it keeps what that release answered, for the test to compare.
"""

import json
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import chdir, closing
from pathlib import Path

from tests.support.servers import Postgres, program
from tests.support.service import Service, outcome, submit

FOLDER = Path(__file__).parent
MODEL = FOLDER.parents[1] / "plugins" / "certainty" / "cues_format_1.json"
CLOSED = "Engineers closed the harbour bridge on Monday after inspectors found cracks in 12 steel beams."
FERRY = "The city opened a free ferry service for commuters on Tuesday morning."
LEFT_OUT = "A bakery near the quay handed out coffee to stranded drivers."
PENDING = "The mayor reopened two lanes to buses and ambulances on Friday."
ODD = "A nul \0, a lone \ud800 and a wave 🌊 came in today."
# More than a topic's window holds, so that the first brief is known through the index alone.
FILLER = [f"Ship {number} has arrived." for number in range(101)]
QUEUED = {"documents": [{"text": PENDING, "id": "lanes", "title": "Lanes", "date": "2026-03-05"}], "query": "lanes"}


def fill(service, release):
    def run(*arguments):
        return subprocess.check_output([release, *arguments], env=service.environment, text=True).strip()

    def serve(workers):
        server = service.launch([release, "serve", "--port", str(service.port), "--workers", str(workers)])
        service.wait_until_ready(server)
        return server

    def add(*documents):
        body = json.dumps({"documents": documents})
        desk.post(f"{topic}/articles", content=body, headers={"Content-Type": "application/json"}).raise_for_status()

    assert run("--version") == "0.1.0"
    for_ever = ("--keep-days", "1000000")
    keys = {
        "desk": run("tenant", "add", "desk", "--max-running", "3", *for_ever),
        "lab": run("tenant", "add", "lab", "--set", "cues.model=house-model.json", *for_ever),
    }
    keys["desk again"] = run("tenant", "rotate", "desk", "--keep-old")
    desk, lab = service.client(keys["desk"]), service.client(keys["lab"])
    server = serve(workers=1)
    for client, words in ((desk, 30), (desk, 2), (lab, 30)):
        outcome(client, submit(client, documents=[CLOSED, FERRY], words=words))
    topic = "/v1/topics/" + desk.post("/v1/topics", json={"name": "bridge", "sentences": 2}).json()["id"]
    for documents in ([f"{CLOSED} {FERRY} {LEFT_OUT}"], [*FILLER, ODD]):
        add(*documents)
        assert outcome(desk, desk.post(f"{topic}/briefs").json()["id"])["summary"]["sentences"]
    add(PENDING)
    server.terminate()
    server.wait()
    server = serve(workers=0)
    desk.post("/v1/jobs", json=QUEUED, headers={"Idempotency-Key": "once"}).raise_for_status()
    Path("news.txt").write_text(CLOSED)
    run("follow", "own", "news.txt")
    answers = {
        "keys": keys,
        "me": desk.get("/v1/me").json(),
        "jobs": [desk.get(f"/v1/jobs/{job['id']}").json() for job in desk.get("/v1/jobs").json()["items"]],
        "lab_job": lab.get(f"/v1/jobs/{lab.get('/v1/jobs').json()['items'][0]['id']}").json(),
        "export": desk.get(f"{topic}/export").json(),
        "own_export": json.loads(run("topics", "export", "own")),
    }
    server.terminate()
    server.wait()
    return json.dumps(answers) + "\n"


def dump_sqlite(service):
    with closing(sqlite3.connect(service.settings.home / "surebrief.db")) as connection:
        return list(connection.iterdump())


def dump_postgresql(service):
    command = [program("pg_dump"), "--no-owner", "--rows-per-insert=1000", service.settings.database_url]
    lines = subprocess.check_output(command, text=True).splitlines()
    return [line for line in lines if line and not line.startswith(("--", "\\"))]


def main(release):
    with Postgres() as postgres:
        for name, url, dump in (
            ("sqlite", None, dump_sqlite),
            ("postgresql", postgres.new_database(), dump_postgresql),
        ):
            with tempfile.TemporaryDirectory() as folder, chdir(folder), Service(folder, url) as service:
                shutil.copy(MODEL, "house-model.json")
                (FOLDER / f"{name}.json").write_text(fill(service, release))
                (FOLDER / f"{name}.sql").write_text("\n".join(dump(service)) + "\n")


if __name__ == "__main__":
    main(sys.argv[1])
