"""A database that 0.1.0 wrote opens whole. `released/write.py` made the dumps."""

import json
import sqlite3
from contextlib import closing

import psycopg
import pytest

from surebrief_storage import tenants, usage
from tests.storage.released.write import CLOSED, FERRY, FOLDER, LEFT_OUT, PENDING, QUEUED
from tests.support.service import Service, outcome
from tests.support.storing import recounted_bytes


@pytest.fixture
def released(settings, tmp_path):
    """The service on the dump, and what 0.1.0 answered."""
    name = "postgresql" if settings.database_url else "sqlite"
    dump = (FOLDER / f"{name}.sql").read_text()
    if settings.database_url:
        with psycopg.connect(settings.database_url) as connection:
            connection.execute(dump)
    else:
        with closing(sqlite3.connect(settings.private_home() / "surebrief.db")) as connection:
            connection.executescript(dump)
    with Service(tmp_path, settings.database_url) as service:
        service.serve(workers=0)
        yield service, json.loads((FOLDER / f"{name}.json").read_text())


def with_no_digests(export):
    return {**export, "briefs": [{**brief, "digest": None} for brief in export["briefs"]]}


def test_it_answers_as_the_release_did(released):
    service, then = released
    desk, again, lab = (service.client(then["keys"][name]) for name in ("desk", "desk again", "lab"))
    assert again.get("/v1/me").json() == {
        **then["me"],
        "limits": {**then["me"]["limits"], "max_stored_bytes": 5 * 10**9},
    }
    assert [job["id"] for job in desk.get("/v1/jobs").json()["items"]] == [job["id"] for job in then["jobs"]]
    for job in then["jobs"]:
        assert desk.get(f"/v1/jobs/{job['id']}").json() == {
            **job,
            "topic_name": job["topic_id"] and "bridge",
            "digest": None,
        }
        assert desk.get(f"/web/jobs/{job['id']}/brief").status_code == (200 if job["summary"] else 409)
    assert desk.get(f"/v1/topics/{then['export']['topic']['id']}/export").json() == with_no_digests(then["export"])
    assert json.loads(service.run("topics", "export", "own").stdout) == with_no_digests(then["own_export"])

    summary = then["lab_job"]["summary"]
    assert summary["options"]["cues"] == {"model": "house-model.json"}
    now = lab.get(f"/v1/jobs/{then['lab_job']['id']}").json()["summary"]
    assert now == {**summary, "options": {**summary["options"], "cues": {}}}
    for tenant in tenants.everyone(service.db):
        assert usage.of_tenant(service.db, tenant.id).stored_bytes == recounted_bytes(service.db, tenant.id) > 0


def test_its_queued_job_runs_and_its_topic_still_bars_what_it_showed(released):
    service, then = released
    desk, topic = service.client(then["keys"]["desk"]), f"/v1/topics/{then['export']['topic']['id']}"
    queued = then["jobs"][0]
    assert desk.post("/v1/jobs", json=QUEUED, headers={"Idempotency-Key": "once"}).json()["id"] == queued["id"]
    service.worker()
    assert (queued["status"], outcome(desk, queued["id"])["summary"]["text"]) == ("queued", PENDING)

    assert then["export"]["briefs"][0]["summary"]["text"].splitlines() == [CLOSED, FERRY]
    shortened = "Engineers closed the harbour bridge after inspectors found cracks in 12 steel beams."
    retold = [f"{CLOSED}\n{FERRY} {LEFT_OUT}", FERRY, shortened]
    assert desk.post(f"{topic}/articles", json={"documents": retold}).json() == {
        "added": 2,
        "duplicates": 1,
        "pending": 3,
    }
    desk.patch(topic, json={"sentences": 9})
    assert outcome(desk, desk.post(f"{topic}/briefs").json()["id"])["summary"]["text"] == PENDING
    assert [each["brief"] for each in desk.get(f"{topic}/export").json()["articles"]] == [1, *[2] * 102, 3, 3, 3]
