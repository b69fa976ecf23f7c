"""A real disk that fills up: a small tmpfs."""

import os
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support.processes import eventually
from tests.support.servers import Postgres, postgres_folder
from tests.support.service import Service, outcome, submit

PLAIN = {"documents": ["The bridge closed on Monday."]}
AS_ROOT = [] if os.geteuid() == 0 else ["sudo", "-n"]


@pytest.fixture
def disk():
    # Not under pytest's folder, which PostgreSQL's user may not enter.
    with tempfile.TemporaryDirectory() as folder:
        if subprocess.run([*AS_ROOT, "mount", "-t", "tmpfs", "-o", "size=70m", "tmpfs", folder]).returncode:
            pytest.skip("mounting a tmpfs needs root")
        yield Path(folder)
        subprocess.run([*AS_ROOT, "umount", "--lazy", folder], check=True)


def fill(disk):
    with suppress(OSError), (disk / "filler").open("ab", buffering=0) as filler:
        while filler.write(bytes(4_096)):
            pass


def document(word, megabytes):
    return {"documents": [f"{word} resigned." + " " * (megabytes * 1_000_000) + f"{word} left."]}


def is_on(disk, word):
    return any(word.encode() in path.read_bytes() for path in disk.rglob("surebrief.db*"))


@pytest.fixture
def embedded(tmp_path, disk):
    with Service(tmp_path, f"sqlite:///{disk}/surebrief.db") as service:
        yield service


def test_a_disk_that_jobs_fill_is_not_ready_until_some_are_deleted(embedded):
    embedded.serve(workers=0)
    client, jobs = embedded.client(embedded.add_tenant("a")), []
    while (response := client.post("/v1/jobs", json=document("Zyxwort", 3))).status_code == 202:
        jobs.append(response.json()["id"])
    assert (response.status_code, client.get("/readyz").status_code) == (503, 503)
    assert "disk is full" in response.text and "disk is full" in embedded.log
    assert {client.delete(f"/v1/jobs/{job}").status_code for job in jobs[:4]} == {204}
    assert client.get("/readyz").status_code == 200 and submit(client, **document("Zyxwort", 3))


def test_on_a_disk_that_others_fill_deleted_text_really_goes(embedded, disk):
    embedded.serve(workers=0)
    client = embedded.client(embedded.add_tenant("a"))
    job, kept = submit(client, **document("Zyxwort", 12)), submit(client, **PLAIN)
    topic = "/v1/topics/" + client.post("/v1/topics", json={"name": "a"}).json()["id"]
    client.post(f"{topic}/articles", json=document("Quillby", 12)).raise_for_status()
    embedded.db.scrub()
    fill(disk)
    assert (client.get("/readyz").status_code, client.post("/v1/jobs", json=PLAIN).status_code) == (503, 503)
    for path, word in ((f"/v1/jobs/{job}", "Zyxwort"), (topic, "Quillby")):
        assert is_on(disk, word) and client.delete(path).status_code == 204
        eventually(lambda word=word: not is_on(disk, word))
    embedded.worker()
    assert outcome(client, kept)["status"] == "succeeded"


def test_the_command_line_can_delete_on_a_full_disk(embedded, disk):
    embedded.run("follow", "flood", "examples/story/first")
    fill(disk)
    assert is_on(disk, "levee") and embedded.run("topics", "delete", "flood").returncode == 0
    assert not is_on(disk, "levee")


def test_postgresql_is_not_ready_once_its_disk_has_refused_a_job(tmp_path, disk):
    with Postgres() as postgres:
        postgres.run(f"CREATE TABLESPACE small LOCATION '{postgres_folder(disk)}'")
        with Service(tmp_path, postgres.new_database("TABLESPACE small")) as service:
            service.serve(workers=0)
            client = service.client(service.add_tenant("a"))
            job = submit(client, **PLAIN)
            fill(disk)
            assert client.post("/v1/jobs", json=document("Zyxwort", 1)).status_code == 503
            assert [client.get("/readyz").status_code for _ in range(2)] == [503, 503]
            assert client.delete(f"/v1/jobs/{job}").status_code == 204
            (disk / "filler").unlink()
            assert client.get("/readyz").status_code == 200
