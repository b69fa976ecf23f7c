import json
import socket
from contextlib import ExitStack
from dataclasses import asdict
from urllib.parse import urljoin

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sqlalchemy import select

import surebrief
from benchmarks.generated import QUERY, articles
from surebrief_app.api import models
from surebrief_storage import schema
from tests.support.service import outcome, submit

PLAIN = {"documents": ["The bridge closed on Monday. Repairs may take a year."]}
JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize("recipe", surebrief.default_registry().recipes)
def test_a_job_gives_the_librarys_summary(client, recipe):
    documents, history = ([*map(asdict, articles(1_200, seed))] for seed in (1, 2))
    request = {"documents": documents, "history": history, "query": QUERY, "words": 80, "recipe": recipe}
    job = outcome(client, submit(client, **request))
    assert job["summary"] == surebrief.summarize(**request).to_dict()
    assert set(job) == set(models.Job.model_fields) and models.Job.model_validate(job).status == "succeeded"


def test_any_text_gives_the_librarys_answer(client):
    text = st.text(st.characters(codec=None) | st.sampled_from("\0\ud800 .a\\\"'%"), max_size=20)

    @settings(max_examples=20)
    @given(text, text)
    def check(odd, query):
        document = {"text": f"The bridge {odd} closed on Monday.", "id": odd, "title": odd, "url": odd}
        body = json.dumps({"documents": [document], "query": query})
        response = client.post("/v1/jobs", content=body, headers=JSON)
        assert response.status_code == 202
        assert outcome(client, response.json()["id"])["summary"] == surebrief.summarize(**json.loads(body)).to_dict()

    check()


BAD = [
    ({}, "documents"),
    ({"documents": []}, "empty"),
    ({"documents": [" "]}, "empty"),
    ({"documents": 7}, "list of documents"),
    ({"documents": [{"body": "x"}]}, "no 'text'"),
    ({"documents": [{"text": "x", "date": "03/04/2024"}]}, "ambiguous"),
    ({**PLAIN, "words": 0}, "words"),
    ({**PLAIN, "words": True}, "words"),
    ({**PLAIN, "words": 10**30}, "words"),
    ({**PLAIN, "words": 5, "sentences": 1}, "not both"),
    ({**PLAIN, "recipe": "best\ud800"}, "recipe"),
    ({**PLAIN, "language": "../x"}, "language"),
    ({**PLAIN, "use": {"reader": "html"}}, "Unknown kind"),
    ({**PLAIN, "use": {"ranker": "none"}}, "Unknown ranker"),
    ({**PLAIN, "options": {"pagerank": {"damping": 7}}}, "damping"),
    ({**PLAIN, "options": {"pagerank": {"damping": "\ud800"}}}, "pagerank"),
    ({**PLAIN, "options": {"pagerank": {"certainty_weight": float("nan")}}}, "certainty_weight"),
    ({**PLAIN, "options": {"grasshopper": {"damping": 0.5}}}, "not in use"),
    ({**PLAIN, "registry": "x"}, "registry"),
    ([PLAIN], "JSON object"),
    (b'{"documents": [', "not valid JSON"),
    (b"\xff\xfe\xfd", "JSON"),
    (b"[" * 100_000, "JSON"),
]


def test_bad_input_is_explained_and_nothing_is_queued(client):
    for body, cause in BAD:
        response = client.post("/v1/jobs", content=body if isinstance(body, bytes) else json.dumps(body), headers=JSON)
        assert response.status_code == 422 and cause in response.json()["detail"], (cause, response.text)
    response = client.post("/v1/jobs/batch", json={"jobs": [PLAIN, {"documents": []}]})
    assert response.status_code == 422 and response.json()["detail"].startswith("Job 2:")
    for query in ("?cursor=x", f"?cursor={10**30}", "?limit=0", "?status=lost", "/x?wait=nan", "/x?wait=-1"):
        assert client.get(f"/v1/jobs{query}").status_code == 422, query
    assert client.get("/v1/jobs").json() == {"items": [], "next": None}


def test_a_job_that_cannot_be_done_fails_with_the_librarys_message(client):
    with pytest.raises(surebrief.InputError) as raised:
        surebrief.summarize(**PLAIN, words=2)
    job = outcome(client, submit(client, **PLAIN, words=2))
    assert (job["status"], job["error"], job["attempts"]) == ("failed", str(raised.value), 1)


def test_pages_hold_each_job_once_while_more_arrive(client):
    batch = client.post("/v1/jobs/batch", json={"jobs": [{**PLAIN, "query": f"q{n}"} for n in range(5)]})
    assert batch.status_code == 202
    seen, cursor = [], {}
    while cursor is not None:
        page = client.get("/v1/jobs", params={"limit": 2, **cursor}).json()
        seen += [job["query"] for job in page["items"]]
        cursor = page["next"] and {"cursor": page["next"]}
        failed = submit(client, **PLAIN, words=1)
    assert seen == ["q4", "q3", "q2", "q1", "q0"]
    outcome(client, failed)
    listed = client.get("/v1/jobs?status=failed").json()["items"]
    assert listed[0]["id"] == failed and {job["status"] for job in listed} == {"failed"}


def test_an_idempotency_key_returns_the_first_job(client):
    first, again, other = (
        client.post("/v1/jobs", json=body, headers={"Idempotency-Key": "once"})
        for body in (PLAIN, PLAIN, {**PLAIN, "words": 9})
    )
    assert (again.status_code, again.json()["id"], other.status_code) == (202, first.json()["id"], 409)
    assert client.get(first.headers["Location"]).json()["id"] == first.json()["id"]
    finished = outcome(client, first.json()["id"])
    assert client.post("/v1/jobs", json=PLAIN, headers={"Idempotency-Key": "once"}).json() == finished


def test_the_location_holds_under_a_proxys_prefix(client):
    topic = client.post("/v1/topics", json={"name": "a"}).json()["id"]
    for path, body in (("/v1/jobs", PLAIN), ("/v1/jobs/", PLAIN), (f"/v1/topics/{topic}/briefs", None)):
        response = client.post(path, json=body)
        location = urljoin(f"https://news.example/briefs{path}", response.headers["Location"])
        assert location == f"https://news.example/briefs/v1/jobs/{response.json()['id']}"


def test_a_cancelled_job_stays_cancelled(new_client, mischief, tag):
    client = new_client(max_running=1)
    running, queued = submit(client, **mischief.request(tag)), submit(client, **PLAIN)
    mischief.wait_for_run(tag)
    for job in (queued, running):
        assert client.post(f"/v1/jobs/{job}/cancel").json()["status"] == "cancelled"
    mischief.release(tag)
    assert outcome(client, submit(client, **PLAIN))["status"] == "succeeded"
    ends = [outcome(client, job) for job in (running, queued)]
    assert [(job["status"], job["attempts"], job["summary"]) for job in ends] == [
        ("cancelled", 1, None),
        ("cancelled", 0, None),
    ]


def test_deleted_documents_really_go(service, client):
    def stored():
        with service.db.read() as connection:
            rows = [connection.execute(select(table)).all() for table in schema.metadata.sorted_tables]
        cells = [str(cell).encode() for table in rows for row in table for cell in row]
        files = [path.read_bytes() for path in service.settings.home.glob("surebrief.db*")]
        return any(b"Zyxwort" in each for each in cells + files)

    documents = ["Zyxwort resigned from the harbour board on Monday. " * 400]
    job = submit(client, documents=documents, query="Zyxwort")
    topic = "/v1/topics/" + client.post("/v1/topics", json={"name": "board"}).json()["id"]
    client.post(f"{topic}/articles", json={"documents": documents})
    assert outcome(client, job)["summary"] and outcome(client, client.post(f"{topic}/briefs").json()["id"])["summary"]
    assert stored()
    assert [client.delete(path).status_code for path in (topic, *[f"/v1/jobs/{job}"] * 2)] == [204, 204, 404]
    assert not stored()


def test_many_waiting_clients_do_not_starve_the_others(service, client, new_client, mischief, tag):
    job = submit(client, **mischief.request(tag))
    request = f"GET /v1/jobs/{job}?wait=60 HTTP/1.0\r\nAuthorization: {client.headers['Authorization']}\r\n\r\n"
    with ExitStack() as stack:
        waiting = [stack.enter_context(socket.create_connection(("127.0.0.1", service.port))) for _ in range(150)]
        for connection in waiting:
            connection.sendall(request.encode())
        other = new_client()
        assert outcome(other, submit(other, **PLAIN))["status"] == "succeeded"
        assert client.get(f"/v1/jobs/{job}?wait=0.05").json()["status"] == "running"
        mischief.release(tag)
        assert all(b'"status":"succeeded"' in connection.makefile("rb").read() for connection in waiting)
